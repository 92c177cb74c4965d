import { NO_GUESS, rotate, stepsUp, type Move } from './moves.js';

/** What acting on each turn earns, when the throw was 0, 1 or 2 steps up from the guess. */
// prettier-ignore
const GAINS = [
  1, -1, 0,
  0, 1, -1,
  -1, 0, 1,
  0, 0, 0,
];
const NO_GAINS = 9;

/**
 * Follows the guesser, turned by 0, 1 or 2 steps, that has scored best. The strongest programs choose
 * in this way, so a leader among guesses at the AI's own throws shows what they expect of it.
 */
export class Leader {
  /** Three for each guesser: one for each turn. */
  private readonly scores: Float64Array;
  private best = 0;

  /** It follows `guesses` from index `first` up to `end`. Each round a score keeps `keep` of itself. */
  constructor(
    private readonly guesses: readonly Move[],
    private readonly first: number,
    end: number,
    private readonly keep: number,
  ) {
    this.scores = new Float64Array(3 * (end - first));
  }

  guess(): Move {
    const guess = this.guesses[this.first + Math.floor(this.best / 3)];
    return guess === NO_GUESS ? NO_GUESS : rotate(guess, this.best % 3);
  }

  learn(thrown: Move): void {
    const { scores, guesses, keep } = this;
    let top = -Infinity;
    for (let row = 0, index = this.first; row < scores.length; row += 3, index++) {
      const guess = guesses[index];
      const gains = guess === NO_GUESS ? NO_GAINS : 3 * stepsUp(guess, thrown);
      for (let turn = 0; turn < 3; turn++) {
        const score = (scores[row + turn] = scores[row + turn] * keep + GAINS[gains + turn]);
        if (score > top) {
          top = score;
          this.best = row + turn;
        }
      }
    }
  }
}
