import { stepsUp, type Move } from './moves.js';

/** How many rounds are kept. It bounds the work of a round, however long the game. */
export const MEMORY = 1024;

/** One side's latest throws. Before the first round they read as rock. */
export class Throws {
  count = 0;
  private readonly ring = new Uint8Array(MEMORY);

  add(move: Move): void {
    this.ring[this.count++ & (MEMORY - 1)] = move;
  }

  /** `ago(1)` is the latest throw. */
  ago(rounds: number): Move {
    return this.ring[(this.count - rounds) & (MEMORY - 1)];
  }

  /** How that throw differed from the one before it: 0 the same, 1 up, 2 down. */
  step(rounds: number): number {
    return stepsUp(this.ago(rounds + 1), this.ago(rounds));
  }
}

/** The game as one side sees it. */
export interface Seat {
  own: Throws;
  other: Throws;
}
