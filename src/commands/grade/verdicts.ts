import type { InputError } from '../../lib/errors.js';
import { maxPointsOf } from '../../lib/grading/gradebook/book.js';
import type { Decision } from '../../lib/grading/gradebook/decision.js';
import { readDecisions } from '../../lib/grading/gradebook/verdicts-file.js';
import type { Io } from '../../lib/terminal/io.js';
import type { Course } from './course.js';

/** Where nothing `needsPoints`, that column may be a teacher's own, on another scale. */
export function readVerdicts(
  path: string | undefined,
  { exercises, assignment }: Course,
  needsPoints: boolean,
  io: Io,
): Decision[] {
  if (path === undefined) return [];
  return readDecisions(path, io.note, {
    exercises,
    maxPointsOf: (name) => maxPointsOf(name, assignment),
    onBadPoints(error: InputError) {
      if (needsPoints) throw error;
      io.note(`--verdicts: line ${error.line}: ${error.message}. The row holds without its points`);
    },
  });
}
