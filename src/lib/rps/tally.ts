import type { Context } from './contexts.js';
import { stepsUp, type Move } from './moves.js';

/** Counts what one side threw in each situation of a context. */
export class Tally {
  /** The counts of rock, paper and scissors in the present situation. */
  rock = 0;
  paper = 0;
  scissors = 0;
  total = 0;
  private readonly counts: Float32Array;
  private row = 0;
  private anchor = 0;

  /** `keep` is the share of its counts that a situation keeps each time that it comes up. */
  constructor(
    context: Context,
    private readonly keep: number,
  ) {
    this.counts = new Float32Array(3 * context.size);
  }

  lookUp(situation: number, anchor: Move): void {
    const row = (this.row = 3 * situation);
    this.anchor = anchor;
    this.rock = this.counts[row + stepsUp(anchor, 0)];
    this.paper = this.counts[row + stepsUp(anchor, 1)];
    this.scissors = this.counts[row + stepsUp(anchor, 2)];
    this.total = this.rock + this.paper + this.scissors;
  }

  /** Counts a throw in the situation that was last looked up. */
  add(move: Move): void {
    for (let steps = 0; steps < 3; steps++) this.counts[this.row + steps] *= this.keep;
    this.counts[this.row + stepsUp(this.anchor, move)]++;
  }
}
