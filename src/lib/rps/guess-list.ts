import type { Move } from './moves.js';

/** A guess from each guesser, in the same order every round. Each is a move or `NO_GUESS`. */
export class GuessList {
  /** It is written over, not emptied: making a new list each round is slow. */
  readonly moves: Move[] = [];
  count = 0;

  restart(): void {
    this.count = 0;
  }

  add(guess: Move): void {
    this.moves[this.count++] = guess;
  }
}
