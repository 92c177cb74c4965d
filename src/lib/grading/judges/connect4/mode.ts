/** Learns how a program names its columns and draws its board, by watching where first moves land. */
import type { BoardSize } from '../../../exercises/connect4.js';
import { withoutColours as plain } from '../../core/output.js';
import { questionOf } from '../../dialogue/prompts.js';
import type { Session } from '../../engine/session.js';
import { probe } from '../duel/opening.js';
import { type Opening, type Player, typing } from '../duel/play.js';
import { type Cut, CUTS, discsIn, type Drawing, GridReader } from './grid.js';
import { hasFloatingDisc, linesOf } from './grid.js';
import { ASKS_FOR_ROW, LETTERED_COLUMNS } from './phrases.js';

/** What to type for a column that holds `height` discs. */
type Notation = (column: number, height: number) => string;

/** One game that a program offers. Its columns are counted from 0. */
export interface Mode {
  opening: Opening;
  keyOf: Notation;
  reader: GridReader;
  size: BoardSize;
  hasComputer: boolean;
  /** Whether a move names a row too, and the disc stays there with nothing under it. */
  floats?: boolean;
}

/** A sign that moves along a line by even steps, as the first move goes from column to column. */
interface Trail {
  cut: Cut;
  disc: string;
  empty: string;
  /** Where column 1 puts it. */
  spot: number;
  step: number;
}

/** The screen that follows the last of these moves. */
type After = (...columns: number[]) => Promise<string>;

const MOST_COLUMNS = 20;
const WIDEST_CELL = 12;
const FEWEST_ROWS = 3;

export function typingColumns(keyOf: Notation, columns: number[]): Player {
  const heightAt = (at: number): number =>
    columns.slice(0, at).filter((one) => one === columns[at]).length;
  return typing(columns.map((column, at) => keyOf(column, heightAt(at))));
}

export async function modeAt(
  session: Session,
  opening: Opening,
  { rows }: BoardSize,
): Promise<Mode | undefined> {
  const asksForRow = opening.steps.some(({ ask }) => ASKS_FOR_ROW.test(questionOf(ask)));
  for (const notation of notationsFor(opening, rows)) {
    const known = new Map<string, string>();
    const after: After = async (...columns) => {
      if (!known.has(columns.join())) {
        const { screens } = await probe(session, opening, typingColumns(notation, columns));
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
      if (found === undefined) continue;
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

/** A number or a letter, or a place such as A5. The first of those has nothing under it. */
function notationsFor({ ask }: Opening, rows: number): Notation[] {
  const letter = (column: number): string => String.fromCharCode(64 + column);
  const places: Notation[] = [
    (column) => `${letter(column)}3`,
    (column, height) => `${letter(column)}${rows - height - 1}`,
    (column, height) => `${letter(column)}${rows - height}`,
    (column, height) => `${letter(column)}${height + 1}`,
  ];
  const plainKeys: Notation[] = [(one) => `${one}`, letter, (one) => letter(one).toLowerCase()];
  return [...plainKeys, ...(LETTERED_COLUMNS.test(ask.said + ask.prompt) ? places : [])];
}

function spotOf({ spot, step }: Trail, column: number): number {
  return spot + (column - 1) * step;
}

function trailsIn(screens: string[], cut: Cut): Trail[] {
  const all = screens.map(linesOf);
  const [ones, twos, threes] = all.map((lines) => {
    const own = lines.filter((line) => all.some((others) => !others.includes(line)));
    return [...new Set(own)].slice(-20).map(cut);
  });
  const trails = new Map<string, Trail>();
  for (const one of ones) {
    for (const [spot, disc] of one.entries()) {
      for (let step = 1; step <= WIDEST_CELL; step++) {
        const cells = (pieces: string[]): string[] => [0, 1, 2].map((k) => pieces[spot + k * step]);
        const hasDiscAt = (place: number, pieces: string[]): boolean =>
          cells(pieces).every((cell, k) => cell !== undefined && (cell === disc) === (k === place));
        const two = hasDiscAt(0, one) && twos.find((pieces) => hasDiscAt(1, pieces));
        const three = two && threes.find((pieces) => hasDiscAt(2, pieces));
        if (!three) continue;
        for (const empty of [one, two, three].flatMap(cells).filter((cell) => cell !== disc)) {
          trails.set([spot, step, disc, empty].join(), { cut, disc, empty, spot, step });
        }
      }
    }
  }
  return [...trails.values()];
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

type Drawn = Pick<Mode, 'reader' | 'hasComputer' | 'floats'>;

/** The drawing under which one move, and then another in the same column, make sense. */
function drawingOf(
  trail: Trail,
  spots: number[],
  once: string,
  twice: string,
  mayFloat: boolean,
): Drawn | undefined {
  const { cut, disc, empty } = trail;
  const lines = linesOf(twice).map((line) => cut(line).filter((_, spot) => spots.includes(spot)));
  const cells = lines.filter((line) => line.includes(empty)).flat();
  const seconds = new Set(cells.filter((cell) => cell !== empty && cell !== disc));
  let faulty: Drawn | undefined;
  for (const second of [...seconds, disc].slice(-40)) {
    for (const stride of [1, 2, 3, 4, -1, -2]) {
      const drawing: Drawing = { cut, spots, stride, signs: [empty, disc, second], rows: 3 };
      const reader = new GridReader({ ...drawing, rows: heightOf(new GridReader(drawing), once) });
      const first = reader.drawing.rows < FEWEST_ROWS ? undefined : reader.read(once);
      const next = reader.read(twice) ?? first;
      if (!first || !next || hasFloatingDisc(next)) continue;
      const counts = `${discsIn(first)} ${discsIn(next)}`;
      const hasSecond = next.join().includes('2');
      const isStacked = discsIn([next[1]]) > 0 && (hasSecond || second === disc);
      // A computer answers each move, and may have had the first.
      if (isStacked && ['2 4', '3 5'].includes(counts)) return { reader, hasComputer: true };
      if (isStacked && counts === '1 2') return { reader, hasComputer: false };
      // A disc that replaces the one below, or fills its column, is a fault that the games will show.
      const isReplaced = counts === '1 1' && hasSecond && !first.join().includes('2');
      const isFilled =
        second === disc && first.length > FEWEST_ROWS && first.every((row) => discsIn([row]) === 1);
      if (stride === 1 && (isReplaced || isFilled)) faulty ??= { reader, hasComputer: false };
    }
  }
  return (mayFloat ? floatingIn(once, trail, spots) : undefined) ?? faulty;
}

/** A border can pass for an empty row, but its frame differs. So can the foot of an earlier board. */
function heightOf(reader: GridReader, screen: string): number {
  const lines = reader.fromTheBottom(screen);
  const frameOf = (line: string): string =>
    plain(line).replace(/[\p{L}\d\s[\],]/gu, '') + plain(line).replace(/\P{L}/gu, '').slice(2, -2);
  const rows = lines.map((line) => reader.rowOf(line));
  const isAbove = (line: string, up: number): boolean =>
    frameOf(line) !== frameOf(lines[2]) || discsIn([rows[up]]) > discsIn([rows[up - 1]]);
  const height = lines.findIndex((line, up) => up > 2 && isAbove(line, up));
  return height === -1 ? lines.length : height;
}

/** Where an empty cell is a dash, the top row may be a border. Filling a column tells. */
async function withoutLid(reader: GridReader, after: After): Promise<GridReader> {
  const { rows, signs } = reader.drawing;
  if (!/^[-_=]$/.test(signs[0])) return reader;
  const isRow = discsIn(reader.read(await after(...Array<number>(rows).fill(2)))) === rows;
  return isRow ? reader : new GridReader({ ...reader.drawing, rows: rows - 1 });
}

function floatingIn(screen: string, trail: Trail, spots: number[]): Drawn | undefined {
  const { cut, disc, empty } = trail;
  const reader = new GridReader({ cut, spots, signs: [empty, disc, disc], stride: 1, rows: 1 });
  const rows = linesOf(screen).flatMap((line) => reader.rowOf(line) || []);
  const rowsBelow = rows.toReversed().findIndex((row) => row.includes('1'));
  return rowsBelow > 1 ? { reader, hasComputer: false, floats: true } : undefined;
}
