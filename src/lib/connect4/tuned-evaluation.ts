/** The estimate for the standard board: a tuned weight for each open four and each kind of threat. */
import type { Board } from './board.js';
import type { Evaluation } from './evaluation.js';
import { FILLINGS, listFours, OPEN_FILLINGS } from './fours.js';
import { listThreatKinds, MOST_KINDS_AT_ONCE } from './threats.js';

/** Each is a worth to X, in points. A lead of 8 is about a 51% chance of winning. */
export interface Weights {
  fours: number[];
  threats: number[];
}

export class TunedEvaluation implements Evaluation {
  private readonly fours = listFours();
  /** The worth of each filling of each four. */
  private readonly worths = new Int16Array(this.fours.length * FILLINGS);
  /** Where in `worths` each four now stands. */
  private readonly entries = new Int32Array(this.fours.length);
  /** For each cell, pairs of numbers: a four through it, and the cell's place value in that four. */
  private readonly foursThrough: number[][];
  private readonly threatWorths: Int16Array;
  private readonly kinds = new Int32Array(MOST_KINDS_AT_ONCE);

  constructor(
    private readonly board: Board,
    weights: Weights,
  ) {
    this.threatWorths = Int16Array.from(weights.threats);
    this.foursThrough = Array.from({ length: board.size.columns * board.size.rows }, () => []);
    this.fours.forEach(({ cells, firstWeight }, four) => {
      cells.forEach((cell, place) => this.foursThrough[cell].push(four, (3 ** place) | 0));
      OPEN_FILLINGS.forEach((filling, index) => {
        this.worths[four * FILLINGS + filling] = weights.fours[firstWeight + index];
      });
    });
  }

  start(): number {
    const { board, entries } = this;
    const mover = board.count & 1;
    let worth = 0;
    for (let four = 0; four < entries.length; four++) {
      entries[four] = four * FILLINGS;
      worth += this.worths[entries[four]];
    }
    for (let column = 0; column < board.size.columns; column++) {
      const mine = board.now.mine.column(column);
      for (let row = 0; row < board.heights[column]; row++) {
        const player = ((mine >> row) & 1) === 1 ? mover : 1 - mover;
        worth += this.change(column * board.size.rows + row, 1 + player);
      }
    }
    return mover === 0 ? worth : 0 - worth;
  }

  lastMoveGain(): number {
    const player = (this.board.count - 1) & 1;
    const gain = this.change(this.lastCell(), 1 + player);
    return player === 0 ? gain : 0 - gain;
  }

  takeBack(): void {
    this.change(this.lastCell(), -1 - ((this.board.count - 1) & 1));
  }

  threatsWorth(): number {
    const { board, kinds } = this;
    let worth = 0;
    for (let index = listThreatKinds(board, kinds) - 1; index >= 0; index--) {
      worth += this.threatWorths[kinds[index]];
    }
    return (board.count & 1) === 0 ? worth : 0 - worth;
  }

  /** For tuning: the weights of the fours that are open, as of `start` and the moves since. */
  openFours(): number[] {
    const open: number[] = [];
    this.fours.forEach(({ firstWeight }, four) => {
      const index = OPEN_FILLINGS.indexOf(this.entries[four] % FILLINGS);
      if (index >= 0) open.push(firstWeight + index);
    });
    return open;
  }

  private lastCell(): number {
    const { now, heights, size } = this.board;
    return now.column * size.rows + heights[now.column] - 1;
  }

  /** Adds to a cell's digit in each four through it, and gives what X gains by that. */
  private change(cell: number, digit: number): number {
    const { entries, worths } = this;
    const through = this.foursThrough[cell];
    let gain = 0;
    for (let at = 0; at < through.length; at += 2) {
      const before = entries[through[at]];
      const after = before + digit * through[at + 1];
      entries[through[at]] = after;
      gain += worths[after] - worths[before];
    }
    return gain;
  }
}
