/** What `pyfinal task --page` writes into the page, for its script to read. */
import type { Case } from '../core/case.js';

export interface Task {
  exercise: string;
  title: string;
  /** The name to hand it in under. */
  file: string;
  /** As in "5 points". */
  worth?: string;
  /** In Markdown. */
  statement: string;
  /** Whether the page has only some of the cases that the teacher's grading tries. */
  isTeachers: boolean;
  /** What the editor holds at first: the outline of a function or a class, or nothing. */
  starter: string;
  /** The files that lie beside every run, by name. */
  data: Record<string, string>;
  /** What Run gives the program besides: the first case's arguments and files. */
  example: Pick<Case, 'args' | 'files'>;
  /** Changes whenever Check might, so that an old pass is not shown as a new one. */
  digest: string;
}

export interface Section {
  title?: string;
  /** As in "Choose 1 of these 2." */
  rule?: string;
  tasks: Task[];
}

export interface Contents {
  /** A student's work is stored under it. */
  id: string;
  title: string;
  /** What the assignment says about partial credit. */
  note?: string;
  sections: Section[];
  /** As reports name it. */
  python: string;
  seed: number;
  timeoutSeconds: number;
}

/** The large parts. Each is gzipped, in base 64, in an element with its name as the id. */
export const PARTS = ['worker', 'wasm', 'library', 'harness', 'exercises'] as const;
export type Parts = Record<(typeof PARTS)[number], Uint8Array<ArrayBuffer>>;

/** The texts of the harness's files, by name. */
export type Harness = Record<string, string>;
