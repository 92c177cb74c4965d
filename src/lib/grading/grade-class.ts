/** Grades every submission, several at a time. Nothing that one of them does stops the others. */
import { InputError, systemReason } from '../errors.js';
import { doubt } from './core/finding.js';
import { type Result, ungraded } from './core/result.js';
import { gradeProgram } from './engine/grade.js';
import type { Judge, Terms } from './engine/session.js';
import { prepareJudges } from './judges/prepare.js';
import type { Submission } from './intake/hand-in.js';

export interface Job extends Terms {
  strict: boolean;
  jobs: number;
  /** A teacher's exercises, which are checked even if nobody handed them in. */
  own?: Submission['exercise'][];
  signal: AbortSignal;
  onGraded(): void;
}

/** False where the grader itself broke down, which may not happen another time. */
export function wasGraded({ finding }: Result): boolean {
  return finding.code !== 'grader-failed';
}

/** The results, in the order of the submissions. After an abort they are incomplete. */
export async function gradeClass(submissions: Submission[], job: Job): Promise<Result[]> {
  const results: Result[] = [];
  job.signal.addEventListener('abort', () => void job.backend.close().catch(() => {}));
  const judges = await prepareJudges(
    [...new Set([...(job.own ?? []), ...submissions.map(({ exercise }) => exercise)])],
    job,
  );
  const queue = submissions.entries();

  const work = async (): Promise<void> => {
    for (const [index, submission] of queue) {
      if (job.signal.aborted) return;
      const { student, file, exercise, program } = submission;
      const start = performance.now();
      const grade =
        typeof program === 'string'
          ? ungraded(doubt('unreadable', { why: program }))
          : await gradeProgram(program, judges.get(exercise.name) as Judge, job).catch((error) => {
              // The machine's fault is no student's.
              if (error instanceof InputError) throw error;
              return ungraded(doubt('grader-failed', { why: systemReason(error) }));
            });
      const seconds = (performance.now() - start) / 1000;
      results[index] = { student, file, exercise: exercise.name, seconds, ...grade };
      job.onGraded();
    }
  };
  await Promise.all(Array.from({ length: Math.min(job.jobs, submissions.length) }, work));
  return results;
}
