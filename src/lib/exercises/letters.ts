import { normalized } from '../unicode.js';

// \p{L} is a letter of any script, \p{M} an accent, and \p{Nd} a digit.
const LETTER_OR_DIGIT = /(\p{L}\p{M}{0,100})|\p{Nd}/gu;

export interface LetterCount {
  letters: number;
  digits: number;
  /** How often each letter occurs, ignoring case. */
  each: Map<string, number>;
}

/** Counts the letters and the digits of a text. A letter with its accents is one. */
export function countLetters(text: string): LetterCount {
  const count: LetterCount = { letters: 0, digits: 0, each: new Map() };
  for (const [, letter] of normalized(text, 'NFC').matchAll(LETTER_OR_DIGIT)) {
    if (letter === undefined) {
      count.digits++;
    } else {
      const lower = lowerCase(letter);
      count.letters++;
      count.each.set(lower, (count.each.get(lower) ?? 0) + 1);
    }
  }
  return count;
}

/** Greek has a second small sigma for the end of a word, but it is the same letter. */
function lowerCase(letter: string): string {
  return letter === 'ς' ? 'σ' : letter.toLowerCase();
}
