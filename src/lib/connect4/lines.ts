import type { BoardSize } from '../exercises/connect4.js';
import { cellAt } from './cells.js';
import { patternEffects, PLAYER_SHIFT, REACH, threatsOf, WALL } from './patterns.js';

// Where each kind of line is among the words. A diagonal goes by a row less, or plus, its column.
const ROWS = 0;
const RISING = 16;
const FALLING = 24;
const SEVEN_CELLS = (1 << PLAYER_SHIFT) - 1;

/** Each row and diagonal as one word, two bits to a cell, so that a shift cuts out a pattern. */
export class Lines {
  // What `look` found: the effect of a disc on each line through its cell.
  across = 0;
  rising = 0;
  falling = 0;
  private readonly words = new Int32Array(40).fill(~0);
  private readonly effects = patternEffects();

  constructor({ columns, rows }: BoardSize) {
    for (let column = 0; column < columns; column++) {
      for (let row = 0; row < rows; row++) this.toggle(column, row, WALL);
    }
  }

  /** Puts a disc in an empty cell, or takes it out again. */
  toggle(column: number, row: number, disc: number): void {
    const { words } = this;
    const bits = disc << (2 * (column + REACH));
    words[ROWS + row] ^= bits;
    words[RISING + row - column] ^= bits;
    words[FALLING + row + column] ^= bits;
  }

  look(column: number, row: number, player: number): void {
    const { words, effects } = this;
    const side = player << PLAYER_SHIFT;
    const shift = column << 1;
    this.across = effects[side | ((words[ROWS + row] >> shift) & SEVEN_CELLS)];
    this.rising = effects[side | ((words[RISING + row - column] >> shift) & SEVEN_CELLS)];
    this.falling = effects[side | ((words[FALLING + row + column] >> shift) & SEVEN_CELLS)];
  }

  /** The threats of the disc last looked at, a byte for each line. `threatCell` decodes each bit. */
  threats(): number {
    return threatsOf(this.falling) | (threatsOf(this.across) << 8) | (threatsOf(this.rising) << 16);
  }
}

export function threatCell(column: number, row: number, bit: number): number {
  const step = (bit & 7) - REACH;
  const rise = (bit >> 3) - 1;
  return cellAt(column + step, row + Math.imul(step, rise));
}
