import { hasSeveral } from './bits.js';
import { BOTTOM_ROW, Cells, columnsOf, inLeft, inMiddle, inRight } from './cells.js';

/** The board after some number of moves, as the player to move sees it. */
export class Position {
  readonly filled = new Cells();
  readonly mine = new Cells();
  /** Where a disc would land. */
  readonly playable = new Cells();
  /** The empty cells where a disc would make four. */
  readonly myThreats = new Cells();
  readonly theirThreats = new Cells();
  /** The column of the move that led here. */
  column = 0;

  /** Becomes the position after a disc in `cell`, but for the threats that it makes. */
  follow(before: Position, cell: number, area: Cells): void {
    const { filled, mine, myThreats, theirThreats } = before;
    const left = filled.left | ((1 << cell) & inLeft(cell));
    const middle = filled.middle | ((1 << cell) & inMiddle(cell));
    const right = filled.right | ((1 << cell) & inRight(cell));
    this.filled.set(left, middle, right);
    this.mine.set(filled.left ^ mine.left, filled.middle ^ mine.middle, filled.right ^ mine.right);
    // Adding 1 to a column's discs carries up to its first empty cell.
    this.playable.set(
      (left + BOTTOM_ROW) & area.left,
      (middle + BOTTOM_ROW) & area.middle,
      (right + BOTTOM_ROW) & area.right,
    );
    this.myThreats.set(
      theirThreats.left & ~left,
      theirThreats.middle & ~middle,
      theirThreats.right & ~right,
    );
    this.theirThreats.set(
      myThreats.left & ~left,
      myThreats.middle & ~middle,
      myThreats.right & ~right,
    );
  }

  openColumns(): number {
    return columnsOf(this.playable.left, this.playable.middle, this.playable.right);
  }

  /** The columns where a disc would land on one of `cells`, or so many rows below one. */
  columnsAt(cells: Cells, rowsBelow: number): number {
    const { left, middle, right } = this.playable;
    return columnsOf(
      left & (cells.left >> rowsBelow),
      middle & (cells.middle >> rowsBelow),
      right & (cells.right >> rowsBelow),
    );
  }

  /** The columns after which the opponent cannot win at once. */
  safeColumns(): number {
    const toBlock = this.columnsAt(this.theirThreats, 0);
    if (hasSeveral(toBlock)) return 0;
    return (toBlock || this.openColumns()) & ~this.columnsAt(this.theirThreats, 1);
  }
}
