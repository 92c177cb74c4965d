import { softmax, triple, type Forecaster, type Triple } from './forecast.js';
import { NO_GUESS, rotate, type Move } from './moves.js';

const LEARNING_RATE = 0.007;
const KEEP = 0.995;

/** Lets all guessers vote, for a player whom no single one explains. */
export class Vote implements Forecaster {
  /** Three for each guesser: its votes for its guess, and for one and two steps up from it. */
  private readonly votes: Float64Array;
  private readonly chances = triple();

  constructor(private readonly guesses: readonly Move[]) {
    this.votes = new Float64Array(3 * guesses.length);
  }

  forecast(): Triple {
    const { guesses, votes } = this;
    const scores = this.chances.fill(0);
    for (let index = 0; index < guesses.length; index++) {
      const guess = guesses[index];
      if (guess === NO_GUESS) continue;
      for (let turn = 0; turn < 3; turn++) scores[rotate(guess, turn)] += votes[3 * index + turn];
    }
    return softmax(scores);
  }

  learn(thrown: Move): void {
    const { guesses, votes, chances } = this;
    for (let index = 0; index < guesses.length; index++) {
      const guess = guesses[index];
      if (guess === NO_GUESS) continue;
      for (let turn = 0; turn < 3; turn++) {
        const move = rotate(guess, turn);
        const surprise = Number(move === thrown) - chances[move];
        votes[3 * index + turn] = votes[3 * index + turn] * KEEP + LEARNING_RATE * surprise;
      }
    }
  }
}
