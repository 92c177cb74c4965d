/** What passes between the grader and the embedded Python's process, which can read no file. */
import type { Ask, ProgramFile, Run, RunOptions } from '../../core/run.js';
import type { Kit } from './core/kit.js';

/** It comes first, serialised. Given the harness, the process prints a snapshot and ends. */
export interface Parts extends Pick<Kit, 'wasm' | 'library'> {
  /** The harness, or a serialised snapshot. */
  start: ProgramFile[] | Uint8Array;
  /** `pyodide.asm.mjs`. */
  script: string;
  timeoutSeconds: number;
}

/** After that, each order, report and `Reply` is a line of JSON. */
export type Order =
  /** Each file is a name and its bytes in base 64. */
  | { kind: 'open'; id: number; files: [string, string][] }
  | { kind: 'run'; id: number; options: RunOptions }
  | { kind: 'close'; id: number };

export type Report =
  | { kind: 'started' | 'busy' }
  | { kind: 'ask'; ask: Ask }
  /** Its turns are left out, since the grader has them. */
  | { kind: 'end'; run: Run; isSpent: boolean };
