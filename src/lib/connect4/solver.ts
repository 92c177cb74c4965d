/**
 * Exact scores. A score is for the player to move: 0 for a draw, and for a win 1 plus the discs that
 * the winner has left over. `0 - score` turns it round for the opponent; `-score` could make a
 * negative zero, which JavaScript has to allocate.
 */
import { hasSeveral, lowestBit } from './bits.js';
import type { Board } from './board.js';
import { cellAt } from './cells.js';
import type { Effort } from './effort.js';
import { FollowUp } from './follow-up.js';
import { MoveLists } from './ordering.js';
import { COST_SHIFT, NOT_FOUND, Table } from './table.js';

/** Positions with so few empty cells are many and cheap, and get a table that fits the cache. */
const LATE_CELLS = 14;
const NODES_PER_BUCKET = 16;
/** A search of 2 to this power nodes, or more, is followed by a look at the table's size. */
const GROWTH_COST = 12;

// The notes on a position are the lowest and the highest that its score can be, a byte each.
const NO_SCORE = 64;
const lowestOf = (notes: number): number => (notes & 0xff) - NO_SCORE;
const highestOf = (notes: number): number => ((notes >> 8) & 0xff) - NO_SCORE;

export class Solver {
  private readonly earlyTable = new Table(128);
  private readonly lateTable = new Table(1);
  private readonly moves: MoveLists;
  private readonly followUp: FollowUp;

  constructor(
    private readonly board: Board,
    private readonly effort: Effort,
  ) {
    this.moves = new MoveLists(board);
    this.followUp = new FollowUp(board);
  }

  /** Closes in on the score from both ends, as a quick win is cheap to find or to rule out. */
  score(): number {
    const { now, emptyCells } = this.board;
    let lowest = 0 - (emptyCells >> 1);
    let highest = (emptyCells + 1) >> 1;
    if (now.columnsAt(now.myThreats, 0) !== 0) return highest;
    while (lowest < highest) {
      const target =
        highest + lowest > 0 ? Math.max(highest - 1, lowest + 1) : Math.min(lowest + 2, highest);
      const bound = this.bound(target);
      if (bound >= target) lowest = bound;
      else highest = bound;
    }
    return lowest;
  }

  /** Cheaper than the exact score. The player to move must have no win at once. */
  scoresAtLeast(target: number): boolean {
    return this.bound(target) >= target;
  }

  /** Whether a safe move scores at least `target`. */
  reaches(column: number, target: number): boolean {
    return this.boundAfter(column, target) >= target;
  }

  private boundAfter(column: number, target: number): number {
    this.board.play(column);
    const bound = 0 - this.bound(1 - target);
    this.board.undo();
    return bound;
  }

  /**
   * Is the score at least `target`? If so, this gives a lower bound that is; if not, an upper bound
   * that is not. The player to move must have no win at once, which safe moves see to.
   */
  private bound(target: number): number {
    this.effort.visit();
    const { now, emptyCells } = this.board;
    const safe = now.safeColumns();
    if (safe === 0) return 0 - (emptyCells >> 1);
    if (emptyCells <= 2) return 0;

    const lowest = 1 - (emptyCells >> 1);
    const highest = (emptyCells - 1) >> 1;
    if (lowest >= target) return lowest;
    if (highest < target) return highest;
    if (!hasSeveral(safe)) return this.boundAfter(lowestBit(safe), target);
    const sure = this.followUp.outcome(target);
    if (sure >= target) return sure;
    const columns = this.board.withoutMirrorImages(
      target === highest ? this.sharpColumns(safe) : safe,
    );
    return columns === 0 ? highest - 1 : this.search(columns, target, lowest, highest);
  }

  /** Tries the moves, unless the table knows the answer for this position or for theirs. */
  private search(columns: number, target: number, lowest: number, highest: number): number {
    const { board, moves, effort } = this;
    const { now, emptyCells } = board;
    // No move that `sharpColumns` left out can score more than this.
    let best = target === highest ? highest - 1 : lowest;
    const table = this.tableFor(emptyCells);
    const notes = table.find(now);
    if (notes !== NOT_FOUND) {
      lowest = lowestOf(notes);
      highest = highestOf(notes);
      if (lowest >= target) return lowest;
      if (highest < target) return highest;
    }

    const nextTable = this.tableFor(emptyCells - 1);
    for (let rest = columns; rest !== 0; rest &= rest - 1) {
      const column = lowestBit(rest);
      const after = nextTable.findAfter(now, cellAt(column, board.heights[column]));
      if (after === NOT_FOUND) continue;
      if (0 - highestOf(after) >= target) return 0 - highestOf(after);
      if (0 - lowestOf(after) >= target) continue;
      best = Math.max(best, 0 - lowestOf(after));
      columns ^= 1 << column;
    }

    const nodesBefore = effort.nodes;
    const count = moves.sort(columns);
    for (let rank = 0; rank < count && best < target; rank++) {
      best = Math.max(best, this.boundAfter(moves.column(rank), target));
    }
    if (best >= target) lowest = best;
    else highest = best;
    const cost = 32 - Math.clz32(effort.nodes - nodesBefore);
    if (cost > GROWTH_COST) table.growTo(effort.nodes / NODES_PER_BUCKET);
    table.store(now, (lowest + NO_SCORE) | ((highest + NO_SCORE) << 8) | (cost << COST_SHIFT));
    return best;
  }

  /** Leaves out the moves that cannot lead to a win on the very next turn. */
  private sharpColumns(safe: number): number {
    const { board } = this;
    const { now } = board;
    const quiet = safe & ~now.columnsAt(now.myThreats, 1);
    // With one quiet column left, filling it may force the opponent to play below a threat.
    if (!hasSeveral(quiet)) return safe;
    let sharp = safe;
    for (let rest = quiet; rest !== 0; rest &= rest - 1) {
      const column = lowestBit(rest);
      if (!board.makesThreat(column)) sharp ^= 1 << column;
    }
    return sharp;
  }

  private tableFor(emptyCells: number): Table {
    return emptyCells <= LATE_CELLS ? this.lateTable : this.earlyTable;
  }
}
