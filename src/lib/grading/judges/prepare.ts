/** Gives each exercise its judge: a game's own, or the judge of cases with the solution's answers. */
import { outputOf } from '../core/run.js';
import { type AnswerKey, makeKey } from '../engine/answer-key.js';
import { casesJudge } from '../engine/cases-judge.js';
import { checkAnswers, checkPrograms } from '../engine/check-folder.js';
import { Models } from '../engine/models.js';
import type { Judge, Terms } from '../engine/session.js';
import { type ExactCase, strictJudge } from '../engine/strict.js';
import { type Exercise, solutionOf } from '../exercise/exercise.js';
import { exactCasesOf } from './exact-cases.js';
import { codeOf } from './index.js';

/** By the exercise's name. A folder that cannot grade is refused here, before any student is run. */
export async function prepareJudges(
  exercises: readonly Exercise[],
  terms: Terms & { strict: boolean },
): Promise<Map<string, Judge>> {
  const models = new Models(terms.backend);
  const judges = new Map<string, Judge>();
  for (const exercise of exercises) {
    const { judge, key } = await prepareJudge(exercise, models);
    if (!exercise.isBuiltIn) {
      if (key) await checkAnswers(key);
      await checkPrograms(exercise, judge, { ...terms, backend: await terms.backend.forModels() });
    }
    judges.set(exercise.name, (terms.strict && (await strictJudgeOf(exercise, key))) || judge);
  }
  return judges;
}

export async function prepareJudge(
  exercise: Exercise,
  models: Models,
): Promise<{ judge: Judge; key?: AnswerKey }> {
  const code = codeOf(exercise);
  if (typeof code === 'function') return { judge: code };
  const key = await makeKey(exercise, code, models);
  return { judge: casesJudge(key), key };
}

/** Undefined for an exercise with no one right output. */
async function strictJudgeOf(exercise: Exercise, key?: AnswerKey): Promise<Judge | undefined> {
  const { code, inputs, edges } = exercise.plan;
  if (code !== undefined || key === undefined) {
    const casesFor = exactCasesOf(exercise);
    return casesFor && strictJudge(casesFor);
  }
  const cases: ExactCase[] = [];
  for (const tried of [...inputs, ...edges]) {
    // The solution's own prompts may be there, or not.
    const whole = outputOf(await key.models.run(solutionOf(exercise), tried));
    cases.push({ stdin: tried.stdin, outputs: [(await key.expected(tried)).text, whole] });
  }
  return strictJudge(() => cases);
}
