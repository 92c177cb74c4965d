/** Grades every submission, several at a time. Nothing that one of them does stops the others. */
import { resolve } from 'node:path';
import { InputError, systemReason } from '../errors.js';
import { quote } from '../text.js';
import { type Marking, markProgram, runnerFor, type Terms } from './marking/mark-program.js';
import type { Result } from './marking/result.js';
import type { Program, Runner } from './backends/run.js';
import { PATH_LENGTH, type Submission } from './submissions/find.js';
import { readProgram } from './submissions/program.js';

export interface Job extends Terms {
  jobs: number;
  signal: AbortSignal;
  onGraded(): void;
}

/** The results, in the order of the submissions. After an abort they are incomplete. */
export async function gradeClass(submissions: Submission[], job: Job): Promise<Result[]> {
  const programs = readPrograms(submissions);
  const results: Result[] = [];
  const open = new Set<Runner>();
  job.signal.addEventListener('abort', () =>
    open.forEach((runner) => void runner.close().catch(() => {})),
  );

  const mark = async (program: Program, { exercise }: Submission): Promise<Marking> => {
    const runner = runnerFor(program, job);
    open.add(runner);
    try {
      return await markProgram(program, runner, exercise.rubric, job);
    } finally {
      open.delete(runner);
      await runner.close();
    }
  };
  const queue = submissions.entries();

  const work = async (): Promise<void> => {
    for (const [index, submission] of queue) {
      if (job.signal.aborted) return;
      const program = programs[index];
      const marking =
        typeof program === 'string'
          ? unmarked(`cannot be read: ${program}`)
          : await mark(program, submission).catch((error) =>
              unmarked(`could not be graded: ${systemReason(error)}`),
            );
      results[index] = { ...submission, exercise: submission.exercise.name, ...marking };
      job.onGraded();
    }
  };
  await Promise.all(Array.from({ length: Math.min(job.jobs, submissions.length) }, work));
  return results;
}

/** Each program, or why it cannot be read. */
function readPrograms(submissions: Submission[]): (Program | string)[] {
  const owners = new Map(submissions.map(({ file, student }) => [resolve(file), student]));
  const programs = submissions.map(({ file, student }) => {
    try {
      return readProgram(file, (path) => (owners.get(resolve(path)) ?? student) === student);
    } catch (error) {
      return systemReason(error);
    }
  });
  if (programs.every((program) => typeof program === 'string')) {
    throw new InputError(`cannot read ${quote(submissions[0].file, PATH_LENGTH)}: ${programs[0]}`);
  }
  return programs;
}

function unmarked(summary: string): Marking {
  return { verdict: 'review', summary, marks: [], notes: [] };
}
