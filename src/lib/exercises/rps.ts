import { badValue } from '../errors.js';

export const THROWS = ['rock', 'paper', 'scissors'] as const;
export type Throw = (typeof THROWS)[number];
export type Outcome = 'win' | 'lose' | 'draw';

const BEATS: Record<Throw, Throw> = { rock: 'scissors', scissors: 'paper', paper: 'rock' };

/** How a round ends for the player who threw `yours`. */
export function rpsOutcome(yours: Throw, theirs: Throw): Outcome {
  for (const thrown of [yours, theirs]) {
    if (!THROWS.includes(thrown)) {
      throw badValue(thrown, 'is not a throw: use rock, paper or scissors');
    }
  }
  if (yours === theirs) return 'draw';
  return BEATS[yours] === theirs ? 'win' : 'lose';
}
