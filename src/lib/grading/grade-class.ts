/** Grades every submission, several at a time. Nothing that one of them does stops the others. */
import { InputError, systemReason } from '../errors.js';
import { markProgram, type Terms, unmarked } from './engine/mark-program.js';
import type { Result } from './engine/result.js';
import type { Rubric } from './engine/rubric.js';
import { prepareRubrics } from './rubrics.js';
import type { Submission } from './intake/hand-in.js';

export interface Job extends Terms {
  jobs: number;
  /** A teacher's exercises, which are checked even if nobody handed them in. */
  own?: Submission['exercise'][];
  signal: AbortSignal;
  onGraded(): void;
}

/** False where the grader itself broke down, which may not happen another time. */
export function wasGraded({ marks }: Result): boolean {
  return marks.length > 0;
}

/** The results, in the order of the submissions. After an abort they are incomplete. */
export async function gradeClass(submissions: Submission[], job: Job): Promise<Result[]> {
  const results: Result[] = [];
  job.signal.addEventListener('abort', () => void job.backend.close().catch(() => {}));
  const rubrics = await prepareRubrics(
    [...new Set([...(job.own ?? []), ...submissions.map(({ exercise }) => exercise)])],
    job,
  );
  const queue = submissions.entries();

  const work = async (): Promise<void> => {
    for (const [index, submission] of queue) {
      if (job.signal.aborted) return;
      const { student, file, exercise, program } = submission;
      const marking =
        typeof program === 'string'
          ? unmarked(`cannot be read: ${program}`)
          : await markProgram(program, rubrics.get(exercise.name) as Rubric, job).catch((error) => {
              // The machine's fault is no student's.
              if (error instanceof InputError) throw error;
              return unmarked(`could not be graded: ${systemReason(error)}`);
            });
      results[index] = { student, file, exercise: exercise.name, ...marking };
      job.onGraded();
    }
  };
  await Promise.all(Array.from({ length: Math.min(job.jobs, submissions.length) }, work));
  return results;
}
