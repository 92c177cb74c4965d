/** What the hints so far say about the secret. */
import { badValue } from '../errors.js';
import { CODE_LENGTH, type Hint } from '../exercises/mastermind.js';
import { ALL_CODES, type Code, codeOf, reply, replyOf } from './codes.js';

export interface Clue {
  guess: string;
  hint: Hint;
}

/** Reads `1-2`, with any dash, a comma or just a space between the numbers. */
export function parseHint(text: string): Hint {
  const match = /^(\d)\s{0,99}[\s,\p{Dash}]\s*(\d)$/u.exec(text);
  if (match === null) {
    throw badValue(text, 'is not a hint: use X-Y for X digits in place and Y elsewhere, as in 1-2');
  }
  const [exact, misplaced] = [Number(match[1]), Number(match[2])];
  if (exact + misplaced > CODE_LENGTH) {
    throw badValue(text, 'counts more than four digits: count each digit once, in X or in Y');
  }
  if (exact === CODE_LENGTH - 1 && misplaced === 1) {
    throw badValue(text, 'is impossible, as three in place leave no other place: count again');
  }
  return { exact, misplaced };
}

export function secretsLeft(clues: readonly Clue[]): readonly Code[] {
  return clues.reduce((secrets, { guess, hint }) => {
    const [code, expected] = [codeOf(guess), replyOf(hint)];
    return secrets.filter((secret) => reply(secret, code) === expected);
  }, ALL_CODES);
}

/** Clues that no secret fits, with none to spare, or undefined if a secret fits them all. */
export function contradiction(clues: readonly Clue[]): readonly Clue[] | undefined {
  if (secretsLeft(clues).length > 0) return undefined;
  return clues.reduce((needed, clue) => {
    const others = needed.filter((other) => other !== clue);
    return secretsLeft(others).length === 0 ? others : needed;
  }, clues);
}
