/** The class and its results, for `review` and for the next `grade`. Grading again makes them anew. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Likeness } from '../copying/likeness.js';
import type { Result } from '../core/result.js';
import type { Exercise } from '../exercise/exercise.js';
import type { Grading } from '../gradebook/book.js';
import type { Submission } from '../intake/hand-in.js';
import { OWN_FOLDER } from './files.js';

/** Raise this when `Grading` or `Result` changes in a way that the reports would misread. */
const VERSION = 1;

export const GRADING_FILE = `${OWN_FOLDER}/grading.jsonl`;

export interface SavedGrading extends Omit<Grading, 'matched' | 'replies'> {
  /** For each result, what it is good for. Null for one that must be worked out again. */
  keys: (string | null)[];
  /** For each exercise, by a hash of its programs. */
  likenesses?: Record<string, Likeness[]>;
}

/** A line for the exercises, one for the class, one for each program, and one for each result. */
export function* gradingLines(grading: SavedGrading): Generator<string> {
  const { exercises, results, handIn, ...rest } = grading;
  const line = (value: unknown): string => `${JSON.stringify(value, packed)}\n`;
  yield line({ version: VERSION, exercises });
  yield line({ ...rest, handIn: { ...handIn, submissions: [] } });
  for (const submission of handIn.submissions) yield line(submission);
  for (const result of results) yield `${JSON.stringify(result)}\n`;
}

/** Undefined if there is none that this release can read. */
export function readGrading(folder: string): SavedGrading | undefined {
  try {
    const lines = linesOf(readFileSync(join(folder, GRADING_FILE)));
    const nextLine = (): string => String(lines.next().value);
    const next = (exercises: Exercise[]): unknown =>
      JSON.parse(nextLine(), (_, value) => unpacked(value, exercises));
    const { version, exercises } = next([]) as { version: number; exercises: Exercise[] };
    if (version !== VERSION) return undefined;
    const { handIn, keys, ...rest } = next(exercises) as SavedGrading;
    const submissions = keys.map(() => next(exercises) as Submission);
    const results = keys.map(() => JSON.parse(nextLine()) as Result);
    return { ...rest, exercises, keys, results, handIn: { ...handIn, submissions } };
  } catch {
    return undefined;
  }
}

function* linesOf(bytes: Buffer): Generator<string, void> {
  for (let start = 0, end; (end = bytes.indexOf('\n', start)) !== -1; start = end + 1)
    yield bytes.toString('utf8', start, end);
}

/** Bytes become base64, and a reference to an exercise becomes its name. */
function packed(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  if (original instanceof Uint8Array) return { $bytes: Buffer.from(original).toString('base64') };
  const isExercise = key === 'exercise' && typeof value === 'object';
  return isExercise ? { $exercise: (value as Exercise).name } : value;
}

function unpacked(value: unknown, exercises: Exercise[]): unknown {
  const { $bytes, $exercise } = (value ?? {}) as { $bytes?: string; $exercise?: string };
  if ($bytes !== undefined) return Buffer.from($bytes, 'base64');
  return $exercise === undefined ? value : exercises.find(({ name }) => name === $exercise);
}
