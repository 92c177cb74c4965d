/**
 * Saves Python's memory and puts it back. That and its files are all of its state. From the
 * bottom up it holds constants, variables, the stack, the heap, and room for the heap to grow.
 */
import type { Emscripten } from './emscripten.js';

/** The variables and the heap of a Python that is at rest. */
export interface Image {
  variables: Uint8Array;
  heap: Uint8Array;
}

export class Memory {
  /** The linker puts all constants below all variables, and this one is among the last. */
  private readonly variablesStart: number;
  private readonly stackStart: number;
  private readonly heapStart: number;
  private readonly stackPointer: number;

  constructor(private readonly python: Emscripten) {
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

  /** Everything but the stack and the unused memory, in one piece. */
  snapshot(): Uint8Array {
    const { heap } = this.save();
    const bytes = new Uint8Array(this.stackStart + heap.length);
    bytes.set(this.python.HEAPU8.subarray(0, this.stackStart));
    bytes.set(heap, this.stackStart);
    return bytes;
  }

  imageIn(snapshot: Uint8Array): Image {
    return {
      variables: snapshot.subarray(this.variablesStart, this.stackStart),
      heap: snapshot.subarray(this.stackStart),
    };
  }

  /** With a `restore` after it, this leaves no byte of an earlier program. */
  wipe(snapshot: Uint8Array): void {
    const { HEAPU8 } = this.python;
    HEAPU8.set(snapshot.subarray(0, this.variablesStart));
    HEAPU8.fill(0, this.stackStart, this.heapStart);
    HEAPU8.fill(0, this.heapStart + snapshot.length - this.stackStart);
  }
}
