/** Gives each exercise of a grading its rubric: a game's own, or one that is made from its folder. */
import { KIND_OF } from './answers/kinds.js';
import { labelsOf } from './answers/labelled.js';
import { anyOf, type Printed } from './answers/reader.js';
import type { Case } from './course/plan.js';
import { type Exercise, mistakesOf } from './course/exercise.js';
import { CODES } from './exercises/index.js';
import { examine } from './marking/examine.js';
import { crashOf } from './marking/endings.js';
import type { Terms } from './marking/mark-program.js';
import { Models } from './marking/models.js';
import { casesOf, type Code, type Mistake, type Quiz } from './marking/quiz.js';
import type { Rubric } from './marking/rubric.js';
import { checkPrograms, type Key, keyFromSolution } from './own-exercise.js';
import { roughFacts } from './talking/facts.js';
import { OFFERS } from './talking/phrases.js';
import { answerLines } from './talking/replies.js';
import { shapesOf } from './talking/shapes.js';
import { tellingWords } from './talking/text.js';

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

/** Of a built-in exercise. It needs no Python, and without `models` it gives no hints. */
export function rubricOf(exercise: Exercise, models?: Models): Rubric {
  const code = codeOf(exercise);
  if (code === undefined || 'examine' in code)
    return { checks: exercise.plan.checks, ...(code as Rubric) };
  const { inputs, edges } = exercise.plan;
  const key: Key = {
    printed: [...inputs, ...edges].map((question) => ({ question, text: code.rule(question) })),
    prompts: [],
    // In a promise, so that a value with no answer is a rejection.
    answer: (question) => Promise.resolve(question).then(code.rule),
  };
  const quiz = quizOf(exercise, code, key, models);
  return rubricFor(quiz, code.needsChance ? undefined : code.rule);
}

async function ownRubric(exercise: Exercise, models: Models, terms: Terms): Promise<Rubric> {
  const code = codeOf(exercise);
  let rubric: Rubric;
  if (code !== undefined && 'examine' in code) rubric = rubricOf(exercise);
  else {
    const key = await keyFromSolution(exercise, models, code);
    const answers = new Map(key.printed.map(({ question, text }) => [question, text]));
    const quiz = quizOf(exercise, code ?? {}, key, models);
    rubric = rubricFor(quiz, code ? undefined : (question) => answers.get(question) ?? '');
  }
  await checkPrograms(exercise, rubric, {
    ...terms,
    strict: false,
    backend: await terms.backend.forModels(),
  });
  return rubric;
}

function codeOf({ plan, settings, fault }: Exercise): Code | Rubric | undefined {
  if (plan.code === undefined) return undefined;
  const code = CODES.get(plan.code);
  if (code === undefined) throw fault(['code'], 'code names nothing that is built in');
  return code(settings);
}

function rubricFor(quiz: Quiz, rule?: (question: Case) => string): Rubric {
  const { checks, inputs, edges } = quiz.plan;
  const shown = [...inputs, ...edges].map((question) => question.join(' and '));
  return {
    checks: checks.length > 0 ? checks : [`the answers for ${shown.join(', ')}`],
    examine: (session) => examine(quiz, session),
    judgeCases:
      rule &&
      ((random, count) =>
        casesOf(quiz, random, count).map((question) => ({
          input: `${question.join('\n')}\n`,
          answer: `${rule(question)}\n`,
        }))),
  };
}

function quizOf(exercise: Exercise, code: Partial<Code>, key: Key, models?: Models): Quiz {
  const { plan } = exercise;
  const reader = KIND_OF[plan.answer ?? 'text'](plan, key.printed);
  const labels = plan.answer === 'labelled' ? Object.keys(labelsOf(plan, key.printed)) : [];
  const cases = key.printed.map(({ question }) => question);
  return {
    topic:
      labels.length > 0
        ? new RegExp(`${anyOf(labels)}|${OFFERS.work.source}`, 'iu')
        : topicOf(plan.title),
    ...code,
    plan,
    easy: exercise.isBuiltIn || code.read ? cases.slice(0, 2) : easyOf(key.printed, reader.keyOf),
    labels,
    reader,
    shapes: (facts) => code.shapes ?? shapesOf(cases, key.prompts, plan.answer === 'list', facts),
    answer: key.answer,
    mistakes: models
      ? mistakesOf(exercise).map((model): Mistake => ({
          hint: async () => (await models.docstring(model)) || undefined,
          async answer(question) {
            const run = await models.run(model, question);
            return crashOf(run, roughFacts(''))
              ? undefined
              : answerLines(run, { asItGoes: code.asItGoes, longestLine: Infinity }).join('\n');
          },
        }))
      : [],
  };
}

/** "Celsius to Fahrenheit" fits a menu's entry with those words, in that order. */
function topicOf(title: string): RegExp {
  return new RegExp(
    tellingWords(title)
      .map((word) => word.slice(0, 4))
      .join('.*') || '.',
    'i',
  );
}

/** The first case, and the first with another answer. */
function easyOf(
  [first, ...others]: Printed[],
  keyOf: (model: Printed) => string | undefined,
): Case[] {
  const second = others.find((other) => keyOf(other) !== keyOf(first)) ?? others[0];
  return [first.question, second.question];
}
