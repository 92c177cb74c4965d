/** Alpha-beta search to a limited depth, for positions that are too far from the end to solve. */
import { hasSeveral, lowestBit } from './bits.js';
import type { Board } from './board.js';
import type { Effort } from './effort.js';
import type { Evaluation } from './evaluation.js';
import { FollowUp, NO_PROOF, WIN } from './follow-up.js';
import { MoveLists } from './ordering.js';
import { COST_SHIFT, NOT_FOUND, Table } from './table.js';

/** A win is worth this plus its exact score. No estimate comes near it. */
const CERTAIN = 10_000;
export const UNBOUNDED = 16_000;

export function isCertain(value: number): boolean {
  return Math.abs(value) >= CERTAIN;
}

/** Moves from this rank on are seldom best, so they get a shallower look first. */
const LATE_RANK = 2;
const LATE_SAVING = 2;

// The notes on a position are its value (16 bits), its best column, these two flags and the depth.
const COLUMN_SHIFT = 16;
const AT_LEAST = 1 << 20;
const AT_MOST = 1 << 21;

export class Lookahead {
  private readonly table = new Table(8);
  private readonly moves: MoveLists;
  private readonly followUp: FollowUp;

  constructor(
    private readonly board: Board,
    private readonly effort: Effort,
    private readonly evaluation: Evaluation,
  ) {
    this.moves = new MoveLists(board);
    this.followUp = new FollowUp(board);
  }

  /** Call it for each new position, as values may be measured from where a search began. */
  forget(nodesToCome: number): void {
    this.table.clear();
    this.table.growTo(nodesToCome / 8);
  }

  /**
   * The value of a safe move for the player who makes it: exact between `alpha` and `beta`, and a
   * bound outside. `lead` is the player's gains so far, less the opponent's.
   */
  valueOf(column: number, depth: number, alpha: number, beta: number, lead: number): number {
    const { board, evaluation } = this;
    board.play(column);
    const gain = evaluation.lastMoveGain();
    const value = 0 - this.value(depth - 1, 0 - beta, 0 - alpha, 0 - lead - gain);
    evaluation.takeBack();
    board.undo();
    return value;
  }

  private value(depth: number, alpha: number, beta: number, lead: number): number {
    this.effort.visit();
    const { now, emptyCells } = this.board;
    const safe = now.safeColumns();
    if (safe === 0 && emptyCells > 0) return 0 - CERTAIN - (emptyCells >> 1);
    if (emptyCells <= 2) return 0;
    // A forced move costs no depth, so a chain of threats is followed to its end.
    if (!hasSeveral(safe)) return this.valueOf(lowestBit(safe), depth + 1, alpha, beta, lead);

    const sure = this.followUp.outcome(0);
    const floor = sure === NO_PROOF ? 0 - UNBOUNDED : sure >= WIN ? CERTAIN + sure : 0;
    if (floor >= beta) return floor;
    if (depth <= 0) return Math.max(floor, lead + this.evaluation.threatsWorth());
    return Math.max(floor, this.search(safe, depth, Math.max(alpha, floor), beta, lead));
  }

  private search(safe: number, depth: number, alpha: number, beta: number, lead: number): number {
    const { moves, table } = this;
    const { now } = this.board;
    const notes = table.find(now);
    if (notes !== NOT_FOUND && notes >> COST_SHIFT >= depth) {
      const value = (notes & 0xffff) - UNBOUNDED;
      const isHighEnough = (notes & AT_LEAST) !== 0 && value >= beta;
      if (isHighEnough || ((notes & AT_MOST) !== 0 && value <= alpha)) return value;
    }

    const count = moves.sort(safe, notes === NOT_FOUND ? -1 : (notes >> COLUMN_SHIFT) & 0xf);
    let best = 0 - UNBOUNDED;
    let bestColumn = moves.column(0);
    for (let rank = 0; rank < count && best < beta; rank++) {
      const column = moves.column(rank);
      const toBeat = Math.max(alpha, best);
      let value = UNBOUNDED;
      if (rank >= LATE_RANK && depth > LATE_SAVING) {
        value = this.valueOf(column, depth - LATE_SAVING, toBeat, toBeat + 1, lead);
      }
      if (value > toBeat) value = this.valueOf(column, depth, toBeat, beta, lead);
      if (value > toBeat) bestColumn = column;
      best = Math.max(best, value);
    }
    const kind = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    table.store(
      now,
      (best + UNBOUNDED) | (bestColumn << COLUMN_SHIFT) | kind | (depth << COST_SHIFT),
    );
    return best;
  }
}
