/**
 * A transposition table: what has been found out about positions, so that one reached again by
 * another order of moves is not searched again. It keeps whole keys, so it never mixes two up.
 */
import { inLeft, inMiddle, inRight } from './cells.js';
import type { Position } from './position.js';

/** An entry is the three words of a key and one of notes. A bucket is two entries. */
const ENTRY = 4;
const BUCKET = 2 * ENTRY;
const NOTES = 3;
const FIRST_BUCKETS = 1 << 12;

/** Notes must not be 0. From this bit up they say how costly they were to find. */
export const COST_SHIFT = 24;
export const NOT_FOUND = 0;

export class Table {
  private readonly words: Int32Array;
  private mask = FIRST_BUCKETS - 1;

  /** The system hands over memory only when it is touched, so a table costs what it has grown to. */
  constructor(mebibytes: number) {
    this.words = new Int32Array((mebibytes << 20) / Int32Array.BYTES_PER_ELEMENT);
  }

  /** A position's key is the sum of its filled cells and the mover's, which no other shares. */
  find({ filled, mine }: Position): number {
    return this.findKey(
      filled.left + mine.left,
      filled.middle + mine.middle,
      filled.right + mine.right,
    );
  }

  /** The notes on the position after a disc in `cell`, without playing it. */
  findAfter({ filled, mine }: Position, cell: number): number {
    const bit = 1 << cell;
    return this.findKey(
      filled.left + (filled.left ^ mine.left) + (bit & inLeft(cell)),
      filled.middle + (filled.middle ^ mine.middle) + (bit & inMiddle(cell)),
      filled.right + (filled.right ^ mine.right) + (bit & inRight(cell)),
    );
  }

  /** A bucket's first entry keeps the costliest position, and its second the latest. */
  store({ filled, mine }: Position, notes: number): void {
    const left = filled.left + mine.left;
    const middle = filled.middle + mine.middle;
    const right = filled.right + mine.right;
    const { words } = this;
    let at = this.bucketOf(left, middle, right);
    if (!this.holds(at, left, middle, right)) {
      if (notes >> COST_SHIFT < words[at + NOTES] >> COST_SHIFT) at += ENTRY;
      else for (let word = at; word < at + ENTRY; word++) words[word + ENTRY] = words[word];
    }
    words[at] = left;
    words[at + 1] = middle;
    words[at + 2] = right;
    words[at + NOTES] = notes;
  }

  /** Doubles until it has this many buckets, or all that it may. A small table is a faster one. */
  growTo(buckets: number): void {
    const { words } = this;
    for (
      let used = (this.mask + 1) * BUCKET;
      this.mask < buckets && used < words.length;
      used *= 2
    ) {
      this.mask = 2 * this.mask + 1;
      for (let at = 0; at < used; at += ENTRY) {
        if (this.bucketOf(words[at], words[at + 1], words[at + 2]) < used) continue;
        for (let word = at; word < at + ENTRY; word++) {
          words[word + used] = words[word];
          words[word] = 0;
        }
      }
    }
  }

  clear(): void {
    this.words.fill(0, 0, (this.mask + 1) * BUCKET);
    this.mask = FIRST_BUCKETS - 1;
  }

  private findKey(left: number, middle: number, right: number): number {
    const { words } = this;
    const at = this.bucketOf(left, middle, right);
    if (this.holds(at, left, middle, right)) return words[at + NOTES];
    return this.holds(at + ENTRY, left, middle, right) ? words[at + ENTRY + NOTES] : NOT_FOUND;
  }

  private holds(at: number, left: number, middle: number, right: number): boolean {
    const { words } = this;
    return words[at + 1] === middle && words[at] === left && words[at + 2] === right;
  }

  /** Multiplying by large odd numbers stirs the key's bits. */
  private bucketOf(left: number, middle: number, right: number): number {
    const sum =
      Math.imul(left, 0x9e3779b1) ^ Math.imul(middle, 0x85ebca6b) ^ Math.imul(right, 0xc2b2ae35);
    return ((Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d) >>> 10) & this.mask) * BUCKET;
  }
}
