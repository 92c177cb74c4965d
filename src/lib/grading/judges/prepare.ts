/** Gives each exercise its judge: a game's own, or one that has the solution's answers. */
import { isTyped } from '../core/case.js';
import { outputOf } from '../core/run.js';
import { type OwnExercise, prepareOwn } from '../course/own-exercise.js';
import { withRules } from '../course/rules.js';
import { type AnswerKey, makeKey } from '../engine/answer-key.js';
import { casesJudge } from '../engine/cases-judge.js';
import { checkAnswers, checkPrograms } from '../engine/check-folder.js';
import { Models } from '../engine/models.js';
import type { Judge, Terms } from '../engine/session.js';
import { type ExactCase, strictJudge } from '../engine/strict.js';
import { dataOf, type Exercise, requiredCases } from '../exercise/exercise.js';
import { exactCasesOf } from './exact-cases.js';
import { codeOf } from './index.js';

export interface Prepared {
  judge: Judge;
  key?: AnswerKey;
  /** For a teacher's own exercise. */
  own?: OwnExercise;
}

/** By the exercise's name. A folder that cannot grade is refused here, before any student is run. */
export async function prepareJudges(
  exercises: readonly Exercise[],
  terms: Terms & { strict: boolean },
): Promise<Map<string, Judge>> {
  const models = new Models(terms.backend);
  const judges = new Map<string, Judge>();
  for (const exercise of exercises) {
    const { judge, own } = await prepareChecked(exercise, models, terms);
    judges.set(exercise.name, (terms.strict && (await strictJudgeOf(exercise, own))) || judge);
  }
  return judges;
}

export async function prepareChecked(
  exercise: Exercise,
  models: Models,
  terms: Terms,
): Promise<Prepared> {
  const prepared = await prepareJudge(exercise, models, terms.seed);
  const { judge, key, own } = prepared;
  if (exercise.isBuiltIn) return prepared;
  if (key && !own?.hasChance) await checkAnswers(key);
  const backend = await terms.backend.forModels();
  await checkPrograms(exercise, own?.plainJudge ?? judge, { ...terms, backend });
  return prepared;
}

export async function prepareJudge(
  exercise: Exercise,
  models: Models,
  seed = 0,
): Promise<Prepared> {
  const code = codeOf(exercise);
  if (typeof code === 'function') return { judge: code };
  if (exercise.plan.code === undefined && !exercise.isBuiltIn) {
    const own = await prepareOwn(exercise, models, seed);
    return { judge: own.judge, key: own.key, own };
  }
  const hooks = exercise.plan.grow ? code : { ...code, draw: undefined };
  const key = await makeKey(exercise, hooks, models);
  return { judge: withRules(casesJudge(key), exercise.plan), key };
}

/** Undefined for an exercise with no one right output, and for one that is more than input and output. */
async function strictJudgeOf(exercise: Exercise, own?: OwnExercise): Promise<Judge | undefined> {
  if (own === undefined) {
    const casesFor = exactCasesOf(exercise);
    return casesFor && strictJudge(casesFor);
  }
  const cases: ExactCase[] = [];
  for (const tried of requiredCases(exercise)) {
    const { run, text } = await own.form.answer(tried);
    const isPlain = isTyped(tried) || exercise.plan.inputs.length === 0;
    if (own.hasChance || !isPlain || Object.keys(run.files).length > 0) return undefined;
    // The solution's own prompts may be there, or not.
    const unprompted = run.turns.map(({ said }) => said).join('') + run.closing;
    cases.push({
      stdin: tried.stdin,
      files: dataOf(exercise),
      outputs: [text, outputOf(run), unprompted],
    });
  }
  return withRules(
    strictJudge(() => cases),
    exercise.plan,
  );
}
