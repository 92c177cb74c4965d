/**
 * A set of cells, as three 32-bit words. A word holds three columns of nine bits each: eight rows,
 * and a guard bit that stops a carry or a shift from running on into the next column.
 */
export class Cells {
  left = 0;
  middle = 0;
  right = 0;

  /** The word that holds a cell. Masks pick it, as a processor could not predict an `if` here. */
  wordOf(cell: number): number {
    return (
      (this.left & inLeft(cell)) | (this.middle & inMiddle(cell)) | (this.right & inRight(cell))
    );
  }

  column(column: number): number {
    const bottom = cellAt(column, 0);
    return (this.wordOf(bottom) >> bottom) & 0xff;
  }

  add(cell: number): void {
    const bit = 1 << cell;
    this.left |= bit & inLeft(cell);
    this.middle |= bit & inMiddle(cell);
    this.right |= bit & inRight(cell);
  }

  set(left: number, middle: number, right: number): void {
    this.left = left;
    this.middle = middle;
    this.right = right;
  }
}

export const MAX_COLUMNS = 9;
export const MAX_CELLS = 72;
const COLUMN_BITS = 9;
const WORD_BITS = 27;

export const BOTTOM_ROW = 0b000000001_000000001_000000001;
/** Rows 1, 3, 5 and 7, as players count them. */
export const ODD_ROWS = 0b001010101_001010101_001010101;
export const EVEN_ROWS = ODD_ROWS << 1;
const ALL_ROWS = ODD_ROWS | EVEN_ROWS;
const GUARD_ROW = BOTTOM_ROW << 8;

/** A cell's number: 32 for each word before its own, plus its bit. `1 << cell` drops the 32s. */
export function cellAt(column: number, row: number): number {
  return column * COLUMN_BITS + ((column / 3) | 0) * (32 - WORD_BITS) + row;
}

// Each gives all ones for a cell in that word, and all zeros for any other.
export const inLeft = (cell: number): number => (cell - 32) >> 31;
export const inMiddle = (cell: number): number => (cell << 26) >> 31;
export const inRight = (cell: number): number => (cell << 25) >> 31;

/** The columns that hold any of these cells, as a set of bits with bit 0 for the leftmost. */
export function columnsOf(left: number, middle: number, right: number): number {
  // Adding a full column to one that is not empty carries into its guard bit.
  const carries =
    (((left + ALL_ROWS) & GUARD_ROW) >> 8) |
    (((middle + ALL_ROWS) & GUARD_ROW) >> 5) |
    (((right + ALL_ROWS) & GUARD_ROW) >> 2);
  return (carries | (carries >> 8) | (carries >> 16)) & 0b111_111_111;
}

/** In each column of a word, the lowest of the cells and all that lies above it. */
export function fromLowestUp(word: number): number {
  return ALL_ROWS & (word | ~((word | GUARD_ROW) - BOTTOM_ROW));
}

/**
 * The cells of `word` that start a four to the right, which runs on into the `next` word. Each step
 * climbs `rise` rows: -1, 0 or 1.
 */
export function startsOfFours(word: number, next: number, rise: number): number {
  const step = COLUMN_BITS + rise;
  const second = (word >> step) | (next << (WORD_BITS - step));
  const third = (word >> (2 * step)) | (next << (WORD_BITS - 2 * step));
  const fourth = (next << 3) >> (3 + 3 * rise);
  return word & second & third & fourth;
}

export function startsOfUprightFours(word: number): number {
  const pairs = word & (word >> 1);
  return pairs & (pairs >> 2);
}
