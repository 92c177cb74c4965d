/** What passes between the page and the worker that runs Python. */
import type { Grade, Piece } from '../core/result.js';
import type { Ending, Run, RunOptions } from '../core/run.js';
import type { Snapshot } from '../runners/embedded/core/memory.js';
import type { Contents, Parts, Task } from './contents.js';
import type { Replay } from './replay.js';

/** The worker's first message. */
export interface Setup extends Pick<Contents, 'python' | 'seed' | 'timeoutSeconds'> {
  parts: Omit<Parts, 'worker'>;
  /** From an earlier worker. With it, Python starts at once. */
  snapshot?: Snapshot;
}

/** How far a check has got: the number of its run, and the replies typed in it. */
export interface Progress {
  run: number;
  turns: number;
}

/** A line that the student typed, and the time of day when they did, in milliseconds. */
export interface Typed {
  line: string | null;
  at: number;
}

/** What a run does that a person at the console would notice. */
export type Happening = Piece | { kind: 'pause'; seconds: number };

export interface Jobs {
  /** `stuck` are the runs in which an earlier worker had to be ended. */
  check: { exercise: string; data: Task['data']; stuck: Progress[] };
  run: { options: RunOptions; startedAt: number; typed: Typed[] };
  trace: { replay: Replay };
}

export interface Outcomes {
  check: { grade: Grade; replay?: Replay };
  run: { isWaiting: true } | { isWaiting: false; ending: Ending; files: Run['files'] };
  trace: Run;
}

export type Kind = keyof Jobs;
export type Job<K extends Kind = Kind> = {
  [One in K]: { kind: One; file: string; source: string } & Jobs[One];
}[K];

export type Report =
  | { kind: 'started'; snapshot: Snapshot }
  | { kind: 'alive'; progress: Progress }
  | { kind: 'happened'; happenings: Happening[] }
  /** A worker whose memory has grown is spent, since WebAssembly never gives any back. */
  | { kind: 'done'; outcome: Outcomes[Kind]; isSpent: boolean }
  | { kind: 'failed'; reason: string };
