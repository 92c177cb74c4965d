/** All the numbers of an input, for a command that holds it whole. */
import { atLine, InputError } from '../errors.js';
import type { Note } from './blocks.js';
import { NumberPile } from './fast/number-pile.js';
import { plainStyle } from './fast/plain-numbers.js';
import { isTakenBy, type Shortcut } from './lines.js';
import { MarkSurvey } from './mark-survey.js';
import type { CommaReading } from './marks.js';
import type { NumberRow } from './number-list.js';
import { NumberReader } from './number-reader.js';

/** The rows of an input, less those that the shortcut takes. They can be gone through twice. */
export type Rows = (shortcut?: Shortcut) => Iterable<NumberRow>;

const MOST_ROWS_KEPT = 20_000;

export function pileUp(rows: Rows, comma: CommaReading | undefined, note: Note): NumberPile {
  const reader = new NumberReader(comma, note);
  const started = comma === 'separator' ? undefined : settleMarks(rows, reader);
  const pile = started?.pile ?? new NumberPile();
  for (const row of started?.left ?? rows(reader.guard(pile.addPlain))) {
    atLine(row.number, () => reader.read(row, pile.add));
  }
  reader.finish();
  if (pile.count === 0) throw new InputError('there are no numbers: give some, such as 7 7 4 4 9');
  return pile;
}

/**
 * Plain numbers that tell nothing new are piled up on the way, and the other rows kept, so that there
 * is mostly no second pass. It gives undefined if those were too many, or 1.250 was not plain after all.
 */
function settleMarks(
  rows: Rows,
  reader: NumberReader,
): { pile: NumberPile; left: NumberRow[] } | undefined {
  const survey = new MarkSurvey();
  const pile = new NumberPile();
  const left: NumberRow[] = [];
  const takesPlain: Shortcut = reader.guard((bytes, start, end) => {
    // The survey must see a second row, since a single line has a rule of its own.
    if (left.length < 2) return false;
    const style = survey.hasDecimalPoint ? undefined : plainStyle(bytes, start, end);
    if (style !== undefined && !survey.examples.has(style)) return false;
    return pile.addPlain(bytes, start, end);
  });
  for (const row of rows(takesPlain)) {
    if (isTakenBy(takesPlain, row.text)) continue;
    reader.show(row, survey);
    if (left.length <= MOST_ROWS_KEPT) left.push(row);
  }
  const { point } = reader.settle(survey);
  return left.length <= MOST_ROWS_KEPT && point === 'decimal' ? { pile, left } : undefined;
}
