/** Puts a position's moves in order, by looking one move deeper each time until the nodes run out. */
import type { Random } from '../random.js';
import type { Board } from './board.js';
import { attempt, type Effort } from './effort.js';
import type { Evaluation } from './evaluation.js';
import { isCertain, Lookahead, UNBOUNDED } from './lookahead.js';

/** How far to look. `whim` is the most that chance adds to a move's value. */
export interface Sight {
  depth: number;
  nodes: number;
  whim: number;
}

export interface Ranking {
  ranked: number[];
  /** Of the first move, with its whim. */
  value: number;
}

export class Ranker {
  private readonly lookahead: Lookahead;

  constructor(
    private readonly board: Board,
    private readonly effort: Effort,
    private readonly evaluation: Evaluation,
    private readonly random: Random,
  ) {
    this.lookahead = new Lookahead(board, effort, evaluation);
  }

  /** A move that proves better goes to the front, so the order stands if a round is cut short. */
  rank(safe: number[], sight: Sight): Ranking {
    const { board, lookahead } = this;
    const ranked = [...safe];
    const whims = Array.from(board.heights, () => this.random.between(0, sight.whim));
    const deepest = Math.min(sight.depth, board.emptyCells);
    const lead = this.evaluation.start();
    let value = 0;
    lookahead.forget(sight.nodes);
    attempt(board, this.effort, sight.nodes, () => {
      for (let depth = 1; depth <= deepest; depth++) {
        let best = -UNBOUNDED;
        for (const column of [...ranked]) {
          const found = lookahead.valueOf(column, depth, best - whims[column], UNBOUNDED, lead);
          const liking = isCertain(found) ? found : found + whims[column];
          if (liking <= best) continue;
          best = liking;
          ranked.unshift(...ranked.splice(ranked.indexOf(column), 1));
        }
        value = best;
      }
    });
    return { ranked, value };
  }
}
