import { badValue } from '../errors.js';
import { type Random, shuffled } from '../random.js';

export const CODE_LENGTH = 4;

export interface Hint {
  /** Digits that are right and in place. */
  exact: number;
  /** Digits that are right but elsewhere. */
  misplaced: number;
}

/** A secret or a guess is four different digits. It is text, because a leading zero counts. */
export function parseCode(text: string): string {
  if (!/^\d{4}$/.test(text)) throw badValue(text, 'is not a code: use four digits, such as 0472');
  if (new Set(text).size < CODE_LENGTH) {
    throw badValue(text, 'repeats a digit: use four different digits');
  }
  return text;
}

export function mastermindHint(secret: string, guess: string): Hint {
  const secretDigits = [...parseCode(secret)];
  const guessDigits = [...parseCode(guess)];
  const exact = guessDigits.filter((digit, place) => digit === secretDigits[place]).length;
  const shared = guessDigits.filter((digit) => secretDigits.includes(digit)).length;
  return { exact, misplaced: shared - exact };
}

export function formatHint({ exact, misplaced }: Hint): string {
  return `${exact}-${misplaced}`;
}

export function drawSecret(random: Random): string {
  const digits = shuffled([...'0123456789'], random);
  return digits.slice(0, CODE_LENGTH).join('');
}
