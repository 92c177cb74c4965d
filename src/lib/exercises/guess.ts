import { parseWholeBetween } from '../numbers.js';

export const LOWEST = 1;
export const HIGHEST = 50;

export interface GuessHint {
  /** From "scalding hot" to "icy freezing miserably cold". */
  temperature: string;
  direction: 'too low' | 'too high';
}

/** The hint for a guess at a secret from 1 to 50, or null if the guess is right. */
export function guessHint(secret: number, guess: number): GuessHint | null {
  const error = parseGuess(guess) - parseGuess(secret);
  if (error === 0) return null;
  return {
    temperature: temperature(Math.abs(error)),
    direction: error < 0 ? 'too low' : 'too high',
  };
}

export function temperature(distance: number): string {
  if (distance <= 1) return 'scalding hot';
  if (distance <= 2) return 'extremely warm';
  if (distance <= 3) return 'very warm';
  if (distance <= 5) return 'warm';
  if (distance <= 8) return 'cold';
  if (distance <= 13) return 'very cold';
  if (distance <= 20) return 'extremely cold';
  return 'icy freezing miserably cold';
}

export function closingRemark(tries: number): string {
  if (tries === 1) return 'That was lucky!';
  if (tries <= 4) return 'That was amazing!';
  if (tries <= 6) return 'That was okay.';
  if (tries === 7) return 'Meh.';
  if (tries <= 9) return 'This is not your game.';
  return "You are the worst guesser I've ever seen.";
}

export function parseGuess(value: string | number): number {
  return parseWholeBetween(value, LOWEST, HIGHEST, 'a number in the game');
}
