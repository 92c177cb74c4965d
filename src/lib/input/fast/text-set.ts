import { TypedList } from '../typed-list.js';

const FIRST_SLOTS = 8;
const FIRST_BYTES = 64;

/**
 * A set of texts, kept as bytes outside the JavaScript heap. A `Set` of strings is several times
 * slower, and throws past 2^24 entries.
 */
export class TextSet {
  private bytes = Buffer.allocUnsafe(FIRST_BYTES);
  /** Text number i runs from `offsets[i]` to `offsets[i + 1]` in `bytes`. */
  private readonly offsets = new TypedList(Int32Array);
  /** An open-addressed hash table. A slot is a hash, then its text's number plus 1, or 0 if empty. */
  private slots = new Int32Array(2 * FIRST_SLOTS);
  // A new hash function each run, so that no input is slow on purpose. It never shows in a result.
  private readonly salt = (Math.random() * 2 ** 32) | 0;
  size = 0;

  constructor() {
    this.offsets.push(0);
  }

  /** Adds a text if it is new, and gives its number, counting from 0 in the order of adding. */
  add(text: string): number {
    const start = this.reserve(Buffer.byteLength(text));
    return this.settle(start, start + this.bytes.write(text, start));
  }

  addBytes(source: Buffer, from: number, to: number): number {
    const start = this.reserve(to - from);
    const { bytes } = this;
    for (let at = from; at < to; at++) bytes[start + at - from] = source[at];
    return this.settle(start, start + to - from);
  }

  textAt(index: number): string {
    return this.bytes.toString('utf8', this.offsets.at(index), this.offsets.at(index + 1));
  }

  /** Makes room for a candidate after the last text, and says where that is. */
  private reserve(length: number): number {
    const start = this.offsets.at(this.size);
    if (start + length > this.bytes.length) {
      const larger = Buffer.allocUnsafe(2 * (start + length));
      this.bytes.copy(larger, 0, 0, start);
      this.bytes = larger;
    }
    return start;
  }

  /** Finds the candidate's twin, or keeps the candidate. */
  private settle(start: number, end: number): number {
    const { bytes, slots } = this;
    let hash = this.salt;
    for (let at = start; at < end; at++) {
      hash = Math.imul(hash ^ bytes[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 1;
    let slot = (2 * hash) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const index = slots[slot + 1] - 1;
      if (slots[slot] === hash && this.holds(index, start, end)) return index;
    }
    slots[slot] = hash;
    slots[slot + 1] = ++this.size;
    this.offsets.push(end);
    if (4 * this.size > slots.length) this.growTable();
    return this.size - 1;
  }

  private holds(index: number, start: number, end: number): boolean {
    const { bytes } = this;
    const from = this.offsets.at(index);
    if (this.offsets.at(index + 1) - from !== end - start) return false;
    for (let at = 0; at < end - start; at++)
      if (bytes[from + at] !== bytes[start + at]) return false;
    return true;
  }

  private growTable(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 * old.length));
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (2 * old[from]) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
