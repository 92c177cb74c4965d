/** Gives a teacher's own exercise its judge, by the kind of its cases. */
import type { Printed } from '../answers/reader.js';
import { type Case, isTyped } from '../core/case.js';
import { type AnswerKey, makeKey, nameCase } from '../engine/answer-key.js';
import { casesJudge } from '../engine/cases-judge.js';
import type { Models } from '../engine/models.js';
import type { Judge } from '../engine/session.js';
import { dataOf, type Exercise, requiredCases, solutionOf } from '../exercise/exercise.js';
import { KINDS } from '../exercise/plan.js';
import { faultIn } from '../exercise/yaml.js';
import { grow, type Growth, NO_GROWTH } from '../growing/grow.js';
import { askingSequel } from './asking.js';
import { callsForm } from './calls-form.js';
import { examineByChance, withSeeds } from './chance.js';
import { type Form, type Grown, judgeOfForm } from './form.js';
import { withQuestions } from './questions.js';
import { withRules } from './rules.js';
import { runsForm } from './runs-form.js';
import { isMessage, vocabularyOf } from './vocabulary.js';

export interface OwnExercise {
  judge: Judge;
  /** On the folder's own cases, and no grown ones. */
  plainJudge: Judge;
  form: Form;
  /** Only for an answer of one of the kinds that are read, and not compared whole. */
  key?: AnswerKey;
  hasChance: boolean;
  grown: Grown;
}

const OTHER_SEEDS = [1, 2, 3];

export async function prepareOwn(
  exercise: Exercise,
  models: Models,
  seed: number,
): Promise<OwnExercise> {
  const { plan } = exercise;
  const required = requiredCases(exercise);
  const hasCalls = required[0].call !== undefined;
  checkPlan(exercise, hasCalls);
  const isRead = !hasCalls && plan.answer !== undefined && plan.answer !== 'lines';
  const vocabulary = await vocabularyOf(solutionOf(exercise), models, []);
  const hooks = { isMessage: (printed: Printed) => isMessage(printed, vocabulary) };
  const key = isRead ? await makeKey(exercise, hooks, models) : undefined;
  const form = hasCalls ? await callsForm(exercise, models) : await runsForm(exercise, models, key);
  const hasChance = await variesBySeed(exercise, models, form, key);
  if (!hasCalls && key === undefined) await checkOutput(exercise, form);

  let growth: Promise<Growth> | undefined;
  const grown: Grown = () =>
    (growth ??= plan.grow
      ? answerable(grow(exercise, models, seed), form, key)
      : Promise.resolve(NO_GROWTH));
  // With a data file, its name may be all that there is to type.
  const isOneFile = required.length === 1 && Object.keys(dataOf(exercise)).length > 0;
  const asks = key !== undefined && !hasChance && !isOneFile && required.every(isTyped);
  if (asks && plan.inputs.length < 2)
    throw exercise.fault(['inputs'], 'inputs must have two cases or more');
  if (!asks && plan.refused.length > 0)
    throw exercise.fault(
      ['refused'],
      'refused is only for a program that asks and gives one answer: list these under edges',
    );

  async function judgeWith(more: Grown): Promise<Judge> {
    const cases = [...required, ...plan.optional];
    const judge = asks
      ? casesJudge(key, await askingSequel(key, more))
      : judgeOfForm(
          exercise,
          models,
          (session) =>
            hasChance
              ? examineByChance(form, session, withSeeds(cases))
              : form.examine(session, cases),
          more,
        );
    return withRules(withQuestions(judge, plan), plan);
  }
  const plainJudge = await judgeWith(() => Promise.resolve(NO_GROWTH));
  return { judge: await judgeWith(grown), plainJudge, form, key, hasChance, grown };
}

function checkPlan({ plan, fault }: Exercise, hasCalls: boolean): void {
  for (const name of ['inputs', 'edges', 'optional'] as const) {
    const odd = plan[name].findIndex(({ call }) => (call !== undefined) !== hasCalls);
    const cause = hasCalls
      ? `with calls, each case must be a call: write it as { call: "f(1)" }`
      : `${name} has a call, but the exercise has no calls`;
    if (odd !== -1) throw fault([name, name === 'inputs' ? odd - plan.calls.length : odd], cause);
  }
}

/** Whether the solution's answers depend on its draws. A greeting that is drawn does not count. */
async function variesBySeed(
  exercise: Exercise,
  models: Models,
  form: Form,
  key?: AnswerKey,
): Promise<boolean> {
  const { file, text } = solutionOf(exercise);
  if (!(await models.remember([file, 'draws'], () => /\b(random|secrets)\b/.test(text))))
    return false;
  const answerTo = async (tried: Case, seed: number): Promise<unknown> =>
    key
      ? key.reader.keyOf(await key.expected(tried, seed))
      : (await form.answer({ ...tried, seed })).text;
  for (const tried of withSeeds(requiredCases(exercise)))
    for (const seed of OTHER_SEEDS)
      if ((await answerTo(tried, seed + (tried.seed ?? 0))) !== (await answerTo(tried, 0)))
        return true;
  return false;
}

/** With no `answer`, only a program that asks nothing, or that prints nothing, says what to compare. */
async function checkOutput(exercise: Exercise, form: Form): Promise<void> {
  const { plan, fault } = exercise;
  const cases = requiredCases(exercise);
  const answers = await Promise.all(cases.map((tried) => form.answer(tried)));
  const writes = answers.some(({ run }) => Object.keys(run.files).length > 0);
  if (plan.answer === undefined && plan.inputs.length > 0 && !writes)
    throw fault([], `answer is missing: use ${KINDS.join(', ')}`);
  if (answers.every(({ text }) => text === ''))
    throw faultIn(
      solutionOf(exercise).file,
      undefined,
      `for ${nameCase(cases[0])} it prints nothing and writes no file: if it only defines functions, list calls of them under calls`,
    );
}

/** Without the cases on which the solution's own run gives nothing that could be compared. */
async function answerable(growing: Promise<Growth>, form: Form, key?: AnswerKey): Promise<Growth> {
  const growth = await growing;
  if (growth.cases.some(({ call }) => call !== undefined)) return growth;
  const cases: Case[] = [];
  for (const tried of growth.cases) {
    const isAnswered = await form.answer(tried).then(
      async () => key === undefined || key.reader.keyOf(await key.expected(tried)) !== undefined,
      () => false,
    );
    if (isAnswered) cases.push(tried);
  }
  return { ...growth, cases };
}
