import { gradeClass, type Job } from '../../lib/grading/grade-class.js';
import type { Result } from '../../lib/grading/core/result.js';
import { untilInterrupted } from '../../lib/grading/runners/interruption.js';
import type { Submission } from '../../lib/grading/intake/hand-in.js';
import { Interrupted } from '../../lib/terminal/dialogue.js';
import type { Io } from '../../lib/terminal/io.js';

const REDRAW_MILLISECONDS = 100;

/** Grades under a progress bar, which also shows while a slow program holds things up. */
export async function gradeWithProgress(
  submissions: Submission[],
  io: Io,
  job: Omit<Job, 'signal' | 'onGraded'>,
): Promise<Result[]> {
  const total = submissions.length;
  let done = 0;
  const draw = (): void => io.progress.update(`Graded ${done} of ${total}`, done / total);
  const timer = setInterval(draw, REDRAW_MILLISECONDS);
  const results = await untilInterrupted((signal) =>
    gradeClass(submissions, { ...job, signal, onGraded: () => done++ }),
  ).finally(() => clearInterval(timer));
  if (results === undefined) throw new Interrupted();
  return results;
}
