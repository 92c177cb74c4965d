/**
 * Saves Python's memory and puts it back. That and its files are all of its state. From the
 * bottom up it holds constants, variables, the stack, the heap, and room for the heap to grow.
 */
import type { Emscripten } from './emscripten.js';
import type { Platform } from './kit.js';

/** The variables and the heap of a Python that is at rest, in the order of their addresses. */
export type Image = { at: number; bytes: Uint8Array }[];

export interface Snapshot {
  constants: Uint8Array;
  /** See `LEAN` and `FULL` in harness/embedded.py. */
  lean: Image;
  full: Image;
}

const BLANK = new Uint8Array(2 ** 18);
const SMALLEST_HOLE = 2 ** 15;
/** The allocator keeps its records at both ends of a free block. */
const MARGIN = 64;

export class Memory {
  private readonly stackPointer: number;

  constructor(
    private readonly python: Emscripten,
    private readonly isEqual: Platform['isEqual'],
  ) {
    this.stackPointer = python.stackSave();
  }

  get size(): number {
    return this.python.HEAPU8.length;
  }

  /** The linker puts all constants below all variables, and this one is among the last. */
  private get endOfConstants(): number {
    return this.python._in6addr_any;
  }

  constants(): Uint8Array {
    return this.python.HEAPU8.slice(0, this.endOfConstants);
  }

  /** Copying is most of what a run costs, so an image leaves out the stack and large free blocks. */
  save(): Image {
    const { python } = this;
    const end = python._sbrk(0);
    const before = python.HEAPU8.slice(0, end);
    const stack = [python._emscripten_stack_get_end(), python._emscripten_stack_get_base()];
    const edges = [this.endOfConstants, ...stack, ...this.holesBelow(end).flat(), end];
    const image = edges.flatMap((at, index) =>
      index % 2 === 0 ? { at, bytes: before.slice(at, edges[index + 1]) } : [],
    );
    this.restore(image);
    return image;
  }

  /** Puts back all that Python reads. The unused memory keeps what was there. */
  restore(image: Image): void {
    for (const { at, bytes } of image) this.python.HEAPU8.set(bytes, at);
    this.python.stackRestore(this.stackPointer);
  }

  /** Puts back every byte, so that nothing is left of an earlier program. */
  restoreAll(constants: Uint8Array, image: Image): void {
    const { HEAPU8 } = this.python;
    if (!this.isEqual?.(HEAPU8.subarray(0, constants.length), constants)) HEAPU8.set(constants);
    image.forEach(({ at, bytes }, index) => {
      this.clear(at + bytes.length, image.at(index + 1)?.at ?? this.size);
    });
    this.restore(image);
  }

  /** Finds them by allocating them all. */
  private holesBelow(end: number): [number, number][] {
    const holes: [number, number][] = [];
    for (;;) {
      const start = this.python._malloc(SMALLEST_HOLE);
      if (start + SMALLEST_HOLE > end) return holes.sort(([a], [b]) => a - b);
      holes.push([start + MARGIN, start + SMALLEST_HOLE - MARGIN]);
    }
  }

  /** Most of it is never touched. Reading that is quicker than writing it, and takes no room. */
  private clear(start: number, end: number): void {
    for (let at = start; at < end; at += BLANK.length) {
      const piece = this.python.HEAPU8.subarray(at, Math.min(end, at + BLANK.length));
      if (!this.isEqual?.(piece, BLANK.subarray(0, piece.length))) piece.fill(0);
    }
  }
}
