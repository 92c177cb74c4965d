/** Gives each exercise of a grading its rubric. */
import type { Exercise } from './course/exercise.js';
import { CODES } from './exercises/index.js';
import type { Terms } from './marking/mark-program.js';
import type { Rubric } from './marking/rubric.js';

export function rubricOf({ plan, settings, fault }: Exercise): Rubric {
  const code = CODES.get(plan.code ?? '');
  if (code === undefined) throw fault(['code'], 'code names nothing that is built in');
  return { checks: plan.checks, ...code(settings) };
}

/** By the exercise's name. A folder that cannot grade is refused here, before any student is run. */
export function prepareRubrics(
  exercises: readonly Exercise[],
  terms: Terms,
): Promise<Map<string, Rubric>> {
  void terms;
  return Promise.resolve(new Map(exercises.map((one) => [one.name, rubricOf(one)])));
}
