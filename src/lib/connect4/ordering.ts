/** A search is quick only if it tries the best move first. This guesses which that is. */
import { lowestBit } from './bits.js';
import type { Board } from './board.js';
import { MAX_CELLS, MAX_COLUMNS } from './cells.js';
import { threatCell } from './lines.js';
import { promiseOf } from './patterns.js';

// Points for each new threat that a move makes. Like the rest, they were tuned by counting nodes.
const FORCES_A_REPLY = 210;
const ON_FAVOURED_ROW = 140;
const ON_OTHER_ROW = 100;
const OUT_OF_REACH = 20;

// Points for the move itself.
const WASTES_A_THREAT = -105;
const PER_ROW = 8;
const PER_HALF_COLUMN_OFF_CENTRE = -6;
/** For the move that was best in an earlier search. */
const FAVOURITE = 10_000;

const COLUMN_BITS = 4;

/** A sorted list of moves for each number of discs on the board, so that no search allocates one. */
export class MoveLists {
  private readonly entries = new Int32Array(MAX_CELLS * MAX_COLUMNS);

  constructor(private readonly board: Board) {}

  /** Sorts a set of columns, the most promising first, and says how many there are. */
  sort(columns: number, favourite = -1): number {
    const { board, entries } = this;
    const wasteful = board.now.columnsAt(board.now.myThreats, 1);
    const first = board.count * MAX_COLUMNS;
    let end = first;
    for (let rest = columns; rest !== 0; rest &= rest - 1) {
      const column = lowestBit(rest);
      const points = this.pointsFor(column) + Math.imul((wasteful >> column) & 1, WASTES_A_THREAT);
      const entry = ((column === favourite ? FAVOURITE : points) << COLUMN_BITS) | column;
      let at = end++;
      for (; at > first && entries[at - 1] < entry; at--) entries[at] = entries[at - 1];
      entries[at] = entry;
    }
    return end - first;
  }

  column(rank: number): number {
    return this.entries[this.board.count * MAX_COLUMNS + rank] & ((1 << COLUMN_BITS) - 1);
  }

  private pointsFor(column: number): number {
    const { board } = this;
    const { lines } = board;
    const row = board.heights[column];
    const offCentre = Math.abs(2 * column + 1 - board.size.columns);
    lines.look(column, row, board.count & 1);
    let points = promiseOf(lines.across) + promiseOf(lines.rising) + promiseOf(lines.falling);
    points += PER_ROW * row + Math.imul(PER_HALF_COLUMN_OFF_CENTRE, offCentre);
    if (board.makesUprightThreat(column, row)) points += FORCES_A_REPLY;
    for (let made = lines.threats(); made !== 0; made &= made - 1) {
      points += this.pointsForThreat(threatCell(column, row, lowestBit(made)));
    }
    return points;
  }

  private pointsForThreat(cell: number): number {
    const { now } = this.board;
    const bit = 1 << cell;
    if ((now.myThreats.wordOf(cell) & bit) !== 0) return 0;
    if ((now.playable.wordOf(cell) & bit) !== 0) return FORCES_A_REPLY;
    if (((now.theirThreats.wordOf(cell) << 1) & bit) !== 0) return OUT_OF_REACH;
    return (this.board.favouredRows() & bit) === 0 ? ON_OTHER_ROW : ON_FAVOURED_ROW;
  }
}
