/** All the numbers of an input, for a command that holds it whole. */
import { atLine, InputError } from '../errors.js';
import type { Note } from './blocks.js';
import { NumberPile } from './fast/number-pile.js';
import type { CommaReading } from './marks.js';
import { NumberReader, type Rows } from './number-reader.js';

/** The rows are gone through twice: first for their marks, then for their numbers. */
export function pileUp(rows: Rows, comma: CommaReading | undefined, note: Note): NumberPile {
  const reader = new NumberReader(comma, note);
  reader.settle(rows);
  const pile = new NumberPile();
  for (const row of rows(reader.guard(pile.addPlain))) {
    atLine(row.number, () => reader.read(row, pile.add));
  }
  reader.finish();
  if (pile.count === 0) throw new InputError('there are no numbers: give some, such as 7 7 4 4 9');
  return pile;
}
