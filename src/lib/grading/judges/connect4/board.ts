/** The checks of the board itself: its size, its columns' numbers, and a column that is full. */
import { type BoardSize, formatSize } from '../../../exercises/connect4.js';
import type { Check } from '../../core/check.js';
import { doubt, type Finding, remark, wrong } from '../../core/finding.js';
import { questionOf } from '../../dialogue/prompts.js';
import { numbersIn, plainLines } from '../../dialogue/text.js';
import type { Session } from '../../engine/session.js';
import { boardIn } from './findings.js';
import { type Mode, playColumns } from './mode.js';
import { DASH, RANGE } from './phrases.js';

/** What is amiss with a mode's board, and the column of the one move that shows it. */
type Fault = [finding: Finding, column: number, expected?: string];

const FIRST_LABELS = ['-1', '0', '1', '2'];

/** `others` are all the modes that were found. */
export async function* checkBoard(
  session: Session,
  mode: Mode,
  others: Mode[],
  wanted: BoardSize,
): AsyncGenerator<Check> {
  const fault = sizeFault(mode, others, wanted) ?? numberingFault(mode) ?? drawingDoubt(mode);
  if (fault === undefined) return;
  const [finding, column, expected] = fault;
  const { run, screens, turns, hasEnded } = await playColumns(session, mode, [column]);
  const hasCrashed = hasEnded && run.ending.kind === 'crash';
  const output = hasCrashed
    ? undefined
    : boardIn({ run, screen: screens[1], turn: turns[1] }, mode);
  yield { run, expected, finding: { ...finding, output } };
}

export function hasSize({ size }: Mode, wanted: BoardSize): boolean {
  return formatSize(size) === formatSize(wanted);
}

function sizeFault(mode: Mode, others: Mode[], wanted: BoardSize): Fault | undefined {
  if (mode.floats) return [wrong('disc-floats'), 1, 'a disc in the lowest empty place'];
  if (hasSize(mode, wanted)) return undefined;
  const { size, hasComputer, reader } = mode;
  const { columns, rows } = wanted;
  const isAdjustable = others.some((other) => !hasSize(other, size));
  // Against a computer no column can be filled, to tell a row of dashes from a border.
  const mayBeBorder =
    hasComputer && hasSize(mode, { columns, rows: rows + 1 }) && DASH.test(reader.drawing.signs[0]);
  const isSwapped = hasSize(mode, { columns: rows, rows: columns });
  const finding =
    isAdjustable || mayBeBorder
      ? doubt('size-unsure', { ...size })
      : wrong('wrong-size', { ...size }, isSwapped ? { code: 'size-swapped' } : undefined);
  // A column that is missing shows best when it is asked for.
  const column = size.columns < columns ? size.columns : 1;
  return [finding, column, `${columns} columns and ${rows} rows`];
}

/** The numbers on offer are the question's range, or else the labels on the board. */
function numberingFault({ opening: { ask }, size, keyOf }: Mode): Fault | undefined {
  const [, from, to] = RANGE.exec(questionOf(ask)) ?? [];
  const labels = plainLines(ask.said).map((line) => numbersIn(line).join(''));
  const first = keyOf(0, 0);
  const labelsFrom = (start: string): string =>
    Array.from({ length: size.columns }, (_, at) => Number(start) + at).join('');
  const offered =
    from ?? [first, ...FIRST_LABELS].find((start) => labels.includes(labelsFrom(start)));
  const isWhole = to === undefined || Number(to) - Number(from) + 1 === size.columns;
  if (offered === undefined || !isWhole || !/^\d$/.test(first) || offered === first)
    return undefined;
  const finding = wrong('columns-misnumbered', { offered, first });
  const label = Math.max(Number(offered), 1);
  return [finding, label - Number(first), `a disc in the column that is numbered ${label}`];
}

function drawingDoubt({ opening, reader }: Mode): Fault | undefined {
  const { stride, signs } = reader.drawing;
  if (opening.view) return [doubt('board-sideways'), 1];
  if (stride < 0) return [doubt('board-upside-down'), 1];
  return signs[1] === signs[2] ? [doubt('discs-alike'), 1] : undefined;
}

/** The task only recommends refusing a full column. */
export async function* overfill(session: Session, mode: Mode): AsyncGenerator<Check> {
  const full = Array<number>(mode.size.rows).fill(1);
  const tried = await playColumns(session, mode, [...full, 1, 2]);
  const skipped = await playColumns(session, mode, [...full, 2]);
  const [board, wanted] = [tried, skipped].map(({ screens }) =>
    String(mode.reader.read(screens[screens.length - 1])),
  );
  const hasCrashed = tried.hasEnded && tried.run.ending.kind === 'crash';
  if (board !== wanted)
    yield { finding: remark(hasCrashed ? 'full-column-crash' : 'full-column-taken') };
}
