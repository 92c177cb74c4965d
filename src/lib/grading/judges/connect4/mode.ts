/** Learns how a program names its columns and draws its board, by watching where first moves land. */
import type { BoardSize } from '../../../exercises/connect4.js';
import { questionOf } from '../../dialogue/prompts.js';
import type { Session } from '../../engine/session.js';
import { probe } from '../duel/opening.js';
import { gistOf, type Opening, play, type Played, typing } from '../duel/play.js';
import { drawingOf, type Drawn, FEWEST_ROWS, spotOf, type Trail, trailsIn } from './drawing.js';
import { CUTS, discsIn, GridReader, linesOf } from './grid.js';
import { ASKS_FOR_ROW, DASH, LETTERED_COLUMNS } from './phrases.js';

/** What to type for a column that holds `height` discs. */
type Notation = (column: number, height: number) => string;

/** One game that a program offers. Its columns are counted from 0. */
export interface Mode extends Drawn {
  opening: Opening;
  keyOf: Notation;
  size: BoardSize;
}

/** The screen that follows the last of these moves. */
type After = (...columns: number[]) => Promise<string>;

const MOST_COLUMNS = 20;

export function playColumns(session: Session, mode: Mode, columns: number[]): Promise<Played> {
  return play(session, mode.opening, typing(keysFor(columns, mode.keyOf)), { isGuess: true });
}

function keysFor(columns: number[], keyOf: Notation): string[] {
  return columns.map((column, at) =>
    keyOf(column, columns.slice(0, at).filter((one) => one === column).length),
  );
}

export async function modeAt(
  session: Session,
  opening: Opening,
  { rows }: BoardSize,
): Promise<Mode | undefined> {
  const asksForRow = opening.steps.some(({ ask }) => ASKS_FOR_ROW.test(questionOf(ask)));
  // If the opening has answered this question once, the board may not be empty.
  const hasMoved = opening.steps.some(({ ask }) => gistOf(ask) === gistOf(opening.ask));
  for (const notation of notationsFor(opening, rows)) {
    const known = new Map<string, string>();
    const after: After = async (...columns) => {
      if (!known.has(columns.join())) {
        const { screens } = await probe(session, opening, typing(keysFor(columns, notation)));
        known.set(columns.join(), screens.at(columns.length) ?? '');
      }
      return known.get(columns.join()) ?? '';
    };
    if (linesOf(await after(2)).length <= FEWEST_ROWS) continue;
    const screens = [await after(1), await after(2), await after(3)];
    const modes: Mode[] = [];
    for (const trail of CUTS.flatMap((cut) => trailsIn(screens, cut).slice(0, 4))) {
      const columns = await columnsOf(trail, after);
      const spots = columns.map((column) => spotOf(trail, column));
      const mayFloat = asksForRow || notation(1, 0).length > 1;
      // A place's name depends on what lies under it, and a computer may have played there.
      const found =
        drawingOf(trail, spots, await after(2), await after(2, 2), mayFloat) ??
        drawingOf(trail, spots, await after(3), await after(3, 3), mayFloat);
      if (found === undefined || (hasMoved && !found.floats)) continue;
      const keyOf: Notation = (column, height) => notation(columns[0] + column, height);
      const reader = found.hasComputer ? found.reader : await withoutLid(found.reader, after);
      const { rows, signs } = reader.drawing;
      const mode = { ...found, reader, opening, keyOf, size: { columns: columns.length, rows } };
      // Discs that look alike may differ in colour, which a later cut shows.
      if (signs[1] !== signs[2]) return mode;
      modes.push(mode);
    }
    if (modes.length > 0) return modes[0];
  }
  return undefined;
}

/** A number or a letter, a place such as A5, or a row and a column. Row 3 has nothing under it. */
function notationsFor({ ask }: Opening, rows: number): Notation[] {
  const letter = (column: number): string => String.fromCharCode(64 + column);
  const places: Notation[] = [
    (column) => `${letter(column)}3`,
    (column, height) => `${letter(column)}${rows - height - 1}`,
    (column, height) => `${letter(column)}${rows - height}`,
    (column, height) => `${letter(column)}${height + 1}`,
  ];
  const plainKeys: Notation[] = [(one) => `${one}`, letter, (one) => letter(one).toLowerCase()];
  const pairs = [' ', ','].flatMap((gap): Notation[] => [
    (one) => `3${gap}${one}`,
    (one) => `${one}${gap}3`,
  ]);
  return [
    ...plainKeys,
    ...(LETTERED_COLUMNS.test(ask.said + ask.prompt) ? places : []),
    ...(ASKS_FOR_ROW.test(questionOf(ask)) ? pairs : []),
  ];
}

/** The columns that take a disc, by the program's own numbers. */
async function columnsOf(trail: Trail, after: After): Promise<number[]> {
  const { cut, disc, empty } = trail;
  const old = linesOf(await after(2));
  const lands = async (column: number): Promise<boolean> =>
    linesOf(await after(column)).some((line) => {
      const pieces = cut(line);
      const isRow = [1, 2, 3].some((other) => pieces[spotOf(trail, other)] === empty);
      return isRow && pieces[spotOf(trail, column)] === disc && !old.includes(line);
    });
  const columns = (await lands(0)) ? [0, 1, 2, 3] : [1, 2, 3];
  for (let next = 4; next < MOST_COLUMNS && (await lands(next)); next++) columns.push(next);
  return columns;
}

/** Where an empty cell is a dash, the top row may be a border. Filling a column tells. */
async function withoutLid(reader: GridReader, after: After): Promise<GridReader> {
  const { rows, signs } = reader.drawing;
  if (!DASH.test(signs[0])) return reader;
  const isRow = discsIn(reader.read(await after(...Array<number>(rows).fill(2)))) === rows;
  return isRow ? reader : new GridReader({ ...reader.drawing, rows: rows - 1 });
}
