/** All in a results folder that cannot be worked out again. Every later release must read it. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { InputError } from '../../errors.js';
import { EMPTY_LEDGER, type Ledger, REPLIES } from '../gradebook/ledger.js';
import type { RowMemory } from '../gradebook/sheets/typed.js';
import { OWN_FOLDER, shown, writeSafely } from './files.js';

const VERSION = 1;

const names = z.array(z.string());
export const DECISION = z.object({
  student: z.string(),
  exercise: z.string(),
  verdict: z.enum(['pass', 'fail', 'ignore']).optional(),
  points: z.number().optional(),
  comment: z.string().optional(),
  digest: z.string().optional(),
});
const ALL_REPLIES = z.record(z.string(), z.record(z.string(), z.enum(REPLIES)));
const STEP = z.object({
  id: z.int(),
  source: z.enum(['page', 'file']),
  text: z.string(),
  changes: z.array(z.object({ before: DECISION.optional(), after: DECISION.optional() })),
  replies: ALL_REPLIES.optional(),
});
const LEDGER: z.ZodType<Ledger> = z.object({
  decisions: z.array(DECISION),
  replies: ALL_REPLIES,
  steps: z.array(STEP),
  nextId: z.int(),
});
const CELLS = z.object({ mark: z.string(), comment: z.string() });
const ROW: z.ZodType<RowMemory> = z.object({
  written: CELLS.optional(),
  typed: CELLS.partial().optional(),
  over: CELLS.optional(),
  ourMarks: names,
  ourComments: names,
});
const STATE = z.object({
  version: z.literal(VERSION),
  /** What tells this class from another. */
  class: z.object({ students: names, exercises: names, paths: names, digests: names }),
  ledger: LEDGER,
  /** What each exercise was worth at the last run. */
  maxPoints: z.record(z.string(), z.number()),
  /** The course site's export, in base64, and the heading of the column for the marks. */
  sheet: z.object({ bytes: z.string(), column: z.string() }).optional(),
  sheetMemory: z.record(z.string(), ROW),
  /** The rows that verdicts.csv had when we last wrote or read it. */
  verdictRows: z.array(DECISION),
  /** Whether the files have yet to follow the ledger. */
  isBehind: z.boolean(),
  /** Our files. One whose bytes have none of these hashes is the teacher's. */
  files: z.array(z.object({ name: z.string(), hash: z.string(), source: z.string().optional() })),
});

export type State = z.infer<typeof STATE>;

export const EMPTY_STATE: State = {
  version: VERSION,
  class: { students: [], exercises: [], paths: [], digests: [] },
  ledger: EMPTY_LEDGER,
  maxPoints: {},
  sheetMemory: {},
  verdictRows: [],
  isBehind: false,
  files: [],
};

export function statePath(folder: string): string {
  return join(folder, OWN_FOLDER, 'state.json');
}

export function readState(folder: string): State | undefined {
  const path = statePath(folder);
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, 'utf8');
  try {
    return STATE.parse(JSON.parse(text));
  } catch {
    if (Number(/^\{"version":(\d+)/.exec(text)?.[1]) > VERSION)
      throw new InputError(`${shown(folder)} was written by a newer pyfinal: upgrade this one`);
    const cure = `grade into a new folder, with --verdicts ${join(folder, 'verdicts.csv')}`;
    throw new InputError(`${shown(path)} is damaged: ${cure}`);
  }
}

export function writeState(folder: string, state: State): void {
  writeSafely(statePath(folder), JSON.stringify(state));
}
