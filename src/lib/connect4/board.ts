import type { BoardSize } from '../exercises/connect4.js';
import { lowestBit } from './bits.js';
import { cellAt, Cells, EVEN_ROWS, MAX_CELLS, MAX_COLUMNS, ODD_ROWS } from './cells.js';
import { Lines, threatCell } from './lines.js';
import { Position } from './position.js';

/** With more discs than this, symmetry is too rare to look for. */
const SYMMETRY_DISCS = 12;

/**
 * The board that the searches play on. It trusts them to make legal moves only, and to stop short
 * of a win. Columns and rows count from 0; player 0 is X.
 */
export class Board {
  readonly lines: Lines;
  readonly area = new Cells();
  readonly heights = new Int32Array(MAX_COLUMNS);
  /** One position for each number of discs, made once, so that no move allocates. */
  private readonly history = Array.from({ length: MAX_CELLS + 1 }, () => new Position());
  now = this.history[0];
  /** The number of discs played. */
  count = 0;
  emptyCells = 0;

  constructor(readonly size: BoardSize) {
    this.lines = new Lines(size);
    this.emptyCells = size.columns * size.rows;
    for (let column = 0; column < size.columns; column++) {
      this.now.playable.add(cellAt(column, 0));
      for (let row = 0; row < size.rows; row++) this.area.add(cellAt(column, row));
    }
  }

  /** Sets up the position after these moves, which are numbered from 1. */
  load(moves: string): void {
    while (this.count > 0) this.undo();
    for (const move of moves) this.play(Number(move) - 1);
  }

  play(column: number): void {
    const { lines, now } = this;
    const player = this.count & 1;
    const row = this.heights[column]++;
    const next = this.history[++this.count];
    next.follow(now, cellAt(column, row), this.area);
    next.column = column;
    if (this.makesUprightThreat(column, row)) next.theirThreats.add(cellAt(column, row + 1));
    lines.look(column, row, player);
    for (let made = lines.threats(); made !== 0; made &= made - 1) {
      next.theirThreats.add(threatCell(column, row, lowestBit(made)));
    }
    lines.toggle(column, row, 1 + player);
    this.now = next;
    this.emptyCells--;
  }

  undo(): void {
    const { column } = this.now;
    this.now = this.history[--this.count];
    this.emptyCells++;
    this.lines.toggle(column, --this.heights[column], 1 + (this.count & 1));
  }

  makesThreat(column: number): boolean {
    const row = this.heights[column];
    this.lines.look(column, row, this.count & 1);
    return this.lines.threats() !== 0 || this.makesUprightThreat(column, row);
  }

  /** Whether the next disc, landing here, makes three in its column with room for a fourth. */
  makesUprightThreat(column: number, row: number): boolean {
    const cell = cellAt(column, row);
    const mine = this.now.mine.wordOf(cell);
    return ((mine << 1) & (mine << 2) & (1 << cell)) !== 0 && row + 1 < this.size.rows;
  }

  /** Drops the right half of a set of columns, if the position is its own mirror image. */
  withoutMirrorImages(columns: number): number {
    if (this.count > SYMMETRY_DISCS) return columns;
    const { mine } = this.now;
    const width = this.size.columns;
    for (let left = 0, right = width - 1; left < right; left++, right--) {
      if (this.heights[left] !== this.heights[right]) return columns;
      if (mine.column(left) !== mine.column(right)) return columns;
    }
    return columns & ((1 << ((width + 1) >> 1)) - 1);
  }

  /** The rows that the player to move would get in a column, once all the others were full. */
  favouredRows(): number {
    return ((this.emptyCells - this.size.rows) & 1) === 0 ? ODD_ROWS : EVEN_ROWS;
  }
}
