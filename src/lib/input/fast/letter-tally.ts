import { isAscii } from 'node:buffer';
import { countLetters, type LetterCount } from '../../exercises/letters.js';

/** The rule `countLetters`, added up over a stream of text. */
export function tallyLetters(pieces: Iterable<{ bytes: Buffer }>): LetterCount {
  const total: LetterCount = { letters: 0, digits: 0, each: new Map() };
  const add = ({ letters, digits, each }: LetterCount, times: number): void => {
    total.letters += letters * times;
    total.digits += digits * times;
    for (const [letter, count] of each) {
      total.each.set(letter, (total.each.get(letter) ?? 0) + count * times);
    }
  };

  // No ASCII character changes the one before it, so the rule need see each only once.
  const asciiCounts = new Float64Array(0x80);
  for (const { bytes } of pieces) {
    if (!isAscii(bytes)) add(countLetters(bytes.toString()), 1);
    else for (let at = 0; at < bytes.length; at++) asciiCounts[bytes[at]]++;
  }
  asciiCounts.forEach((times, code) => {
    if (times > 0) add(countLetters(String.fromCharCode(code)), times);
  });
  return total;
}
