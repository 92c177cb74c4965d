import type { Move } from './moves.js';

/** A number for each of rock, paper and scissors. */
export type Triple = Float64Array;

export function triple(): Triple {
  return new Float64Array(3);
}

/** Foresees the player's throws. Each round it is asked first, and told the throw afterwards. */
export interface Forecaster {
  /** The chance of each throw. The array is used again in the next round. */
  forecast(): Triple;
  learn(thrown: Move): void;
}

/** Turns scores into chances, in place: each point more makes a move e times as likely. */
export function softmax(scores: Triple): Triple {
  const top = Math.max(scores[0], scores[1], scores[2]);
  for (let move = 0; move < 3; move++) scores[move] = Math.exp(scores[move] - top);
  const total = scores[0] + scores[1] + scores[2];
  for (let move = 0; move < 3; move++) scores[move] /= total;
  return scores;
}
