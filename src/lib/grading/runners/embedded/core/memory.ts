/**
 * Saves Python's memory and puts it back. That and its files are all of its state. From the
 * bottom up it holds constants, variables, the stack, the heap, and room for the heap to grow.
 */
import type { Emscripten } from './emscripten.js';
import type { Platform } from './kit.js';

/** The variables and the heap of a Python that is at rest. */
export interface Image {
  variables: Uint8Array;
  heap: Uint8Array;
}

export interface Snapshot {
  constants: Uint8Array;
  fresh: Image;
  /** The same, with the modules of harness/tools loaded. */
  tools: Image;
}

const BLANK = new Uint8Array(2 ** 18);

export class Memory {
  /** The linker puts all constants below all variables, and this one is among the last. */
  private readonly variablesStart: number;
  private readonly stackStart: number;
  private readonly heapStart: number;
  private readonly stackPointer: number;

  constructor(
    private readonly python: Emscripten,
    private readonly isEqual: Platform['isEqual'],
  ) {
    this.variablesStart = python._in6addr_any;
    this.stackStart = python._emscripten_stack_get_end();
    this.heapStart = python._emscripten_stack_get_base();
    this.stackPointer = python.stackSave();
  }

  get size(): number {
    return this.python.HEAPU8.length;
  }

  save(): Image {
    const { HEAPU8 } = this.python;
    return {
      variables: HEAPU8.slice(this.variablesStart, this.stackStart),
      heap: HEAPU8.slice(this.heapStart, this.python._sbrk(0)),
    };
  }

  /** Puts back all that Python reads. The unused memory keeps what was there. */
  restore({ variables, heap }: Image): void {
    this.python.HEAPU8.set(variables, this.variablesStart);
    this.python.HEAPU8.set(heap, this.heapStart);
    this.python.stackRestore(this.stackPointer);
  }

  constants(): Uint8Array {
    return this.python.HEAPU8.slice(0, this.variablesStart);
  }

  /** Puts back every byte, so that nothing is left of an earlier program. */
  restoreAll(constants: Uint8Array, image: Image): void {
    this.python.HEAPU8.set(constants);
    this.clear(this.stackStart, this.heapStart);
    this.clear(this.heapStart + image.heap.length, this.size);
    this.restore(image);
  }

  /** Most of it is never touched. Reading that is quicker than writing it, and takes no room. */
  private clear(start: number, end: number): void {
    for (let at = start; at < end; at += BLANK.length) {
      const piece = this.python.HEAPU8.subarray(at, Math.min(end, at + BLANK.length));
      if (!this.isEqual?.(piece, BLANK)) piece.fill(0);
    }
  }
}
