/** What passes between the grader and the embedded Python's process, which can read no file. */

/** Its loops take two to three times as long as CPython's, so a run has that much more time. */
export const SLOWNESS = 3;

/** The pages of Python's memory that are not blank, by their address. */
export type Snapshot = Map<number, Uint8Array>;

export interface Kit {
  /** Pyodide's JavaScript, its WebAssembly, and its standard library as a zip. */
  script: string;
  wasm: Uint8Array<ArrayBuffer>;
  library: Uint8Array;
  environment: Record<string, string>;
  /** With the harness, the process starts Python, prints a serialised snapshot, and ends. */
  harness?: { name: string; bytes: Uint8Array }[];
  /** With this, it serves runs. */
  snapshot?: Uint8Array;
}
