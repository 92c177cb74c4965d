/** Gives each exercise of a grading its rubric: a game's own, or one that is made from its folder. */
import type { Exercise } from './exercise/exercise.js';
import { CODES } from './judges/calculators/index.js';
import { keyFromRule, quizRubric } from './engine/make-quiz.js';
import type { Terms } from './engine/mark-program.js';
import { Models } from './engine/models.js';
import { checkPrograms, keyFromSolution } from './engine/own-exercise.js';
import type { Code } from './engine/quiz.js';
import type { Rubric } from './engine/rubric.js';

/** By the exercise's name. A folder that cannot grade is refused here, before any student is run. */
export async function prepareRubrics(
  exercises: readonly Exercise[],
  terms: Terms,
): Promise<Map<string, Rubric>> {
  const models = new Models(terms.backend);
  const rubrics = new Map<string, Rubric>();
  for (const exercise of exercises) {
    const rubric = exercise.isBuiltIn
      ? rubricOf(exercise, models)
      : await ownRubric(exercise, models, terms);
    rubrics.set(exercise.name, rubric);
  }
  return rubrics;
}

/** Of an exercise that names its code. It needs no Python, and without `models` it gives no hints. */
export function rubricOf(exercise: Exercise, models?: Models): Rubric {
  const code = codeOf(exercise);
  if ('examine' in code) return { checks: exercise.plan.checks, ...code };
  return quizRubric(exercise, code, keyFromRule(exercise.plan, code), models);
}

async function ownRubric(exercise: Exercise, models: Models, terms: Terms): Promise<Rubric> {
  const code = exercise.plan.code === undefined ? {} : codeOf(exercise);
  const rubric =
    'examine' in code
      ? rubricOf(exercise)
      : quizRubric(exercise, code, await keyFromSolution(exercise, models, code), models);
  const backend = await terms.backend.forModels();
  await checkPrograms(exercise, rubric, { ...terms, backend, strict: false });
  return rubric;
}

function codeOf({ plan, settings, fault }: Exercise): Code | Rubric {
  const code = CODES.get(plan.code ?? '');
  if (code === undefined) throw fault(['code'], 'code names nothing that is built in');
  return code(settings);
}
