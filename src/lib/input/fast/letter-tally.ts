import { isAscii } from 'node:buffer';
import { countLetters, type LetterCount } from '../../exercises/letters.js';
import { InputError } from '../../errors.js';
import { withCommas } from '../../text.js';
import { inPieces } from '../long-lines.js';

const MOST_LISTED = 1_000_000;
const START_OF_CHARACTER = /[^\p{M}\u1160-\u11ff]/u;

/** The rule `countLetters`, added up over a stream of text. `each` stays empty unless it is wanted. */
export function tallyLetters(pieces: Iterable<{ bytes: Buffer }>, wantsEach = true): LetterCount {
  const total: LetterCount = { letters: 0, digits: 0, each: new Map() };
  const add = ({ letters, digits, each }: LetterCount, times: number): void => {
    total.letters += letters * times;
    total.digits += digits * times;
    for (const [letter, count] of wantsEach ? each : []) {
      total.each.set(letter, (total.each.get(letter) ?? 0) + count * times);
    }
    if (total.each.size > MOST_LISTED) {
      const limit = `--each lists at most ${withCommas(MOST_LISTED)} different letters`;
      throw new InputError(`${limit}: leave it out`);
    }
  };

  // No ASCII character changes the one before it, so the rule need see each only once.
  const asciiCounts = new Float64Array(0x80);
  for (const { bytes } of pieces) {
    if (isAscii(bytes)) for (let at = 0; at < bytes.length; at++) asciiCounts[bytes[at]]++;
    else for (const text of inPieces(String(bytes), START_OF_CHARACTER)) add(countLetters(text), 1);
  }
  asciiCounts.forEach((times, code) => {
    if (times > 0) add(countLetters(String.fromCharCode(code)), times);
  });
  return total;
}
