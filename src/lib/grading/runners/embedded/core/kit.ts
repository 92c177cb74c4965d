/** What the embedded Python is made from. Nothing in this folder uses Node, or reads a file. */
import type { ProgramFile } from '../../../core/run.js';
import type { Emscripten, WebAssemblyApi } from './emscripten.js';
import type { Snapshot } from './memory.js';

/** Its loops take two to three times as long as CPython's, so a run has that much more time. */
export const SLOWNESS = 3;

export interface Kit {
  /** The default export of Pyodide's `pyodide.asm.mjs`. */
  createModule(settings: object): Promise<Emscripten>;
  /** The one that `createModule` sees. */
  WebAssembly: WebAssemblyApi;
  /** `pyodide.asm.wasm`. */
  wasm: Uint8Array;
  /** `python_stdlib.zip`. */
  library: Uint8Array;
  /** The harness's files, or else the snapshot of a Python that was started with them. */
  start: ProgramFile[] | Snapshot;
}

/** What Node does better than a browser. */
export interface Platform {
  /** Whether the grader is another process, whose replies cost this one no processor time. */
  isGraderApart?: boolean;
  /** What a run is charged for, in milliseconds from any start. */
  processorTime(): number;
  /** Called ten times a second while a run computes. */
  onBusy?(): void;
  /** Only if it is much quicker than a loop. */
  isEqual?: (a: Uint8Array, b: Uint8Array) => boolean;
}

/** A person who watches a run as it goes. They can stop it, so it has no time limit. */
export interface Viewer {
  print(text: string, stream: 'closing' | 'stderr'): void;
  /** The harness has skipped a pause, and moved the program's clocks on. */
  pause(seconds: number): void;
  /** The time of day for the program, in milliseconds, less the pauses. */
  now(): number;
}
