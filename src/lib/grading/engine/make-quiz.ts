/** Puts a quiz together from an exercise's folder, its right answers and any code that it names. */
import { KIND_OF } from '../answers/kinds.js';
import { labelsOf } from '../answers/label-names.js';
import { anyOf, type Printed, type Reader } from '../answers/reader.js';
import { type Exercise, mistakesOf, type Model } from '../exercise/exercise.js';
import type { Case, Plan } from '../exercise/plan.js';
import { roughFacts } from '../dialogue/facts.js';
import { OFFERS } from '../dialogue/phrases.js';
import { answerLines } from '../dialogue/replies.js';
import { shapesOf } from '../dialogue/shapes.js';
import { tellingWords } from '../dialogue/text.js';
import { crashOf } from './endings.js';
import { examine } from './examine.js';
import type { Models } from './models.js';
import { casesOf, type Code, type Key, type Mistake, type Quiz } from './quiz.js';
import type { Rubric } from './rubric.js';

export function keyFromRule({ inputs, edges }: Plan, { rule, needsChance }: Code): Key {
  return {
    printed: [...inputs, ...edges].map((question) => ({ question, text: rule(question) })),
    prompts: [],
    // In a promise, so that a value with no answer is a rejection.
    answer: (question) => Promise.resolve(question).then(rule),
    exactly: needsChance ? undefined : rule,
  };
}

export function quizRubric(
  exercise: Exercise,
  code: Partial<Code>,
  key: Key,
  models?: Models,
): Rubric {
  const { plan } = exercise;
  const reader = KIND_OF[plan.answer ?? 'text'](plan, key.printed);
  const labels = plan.answer === 'labelled' ? Object.keys(labelsOf(plan, key.printed)) : [];
  const cases = key.printed.map(({ question }) => question);
  const quiz: Quiz = {
    topic: topicOf(plan.title, labels),
    ...code,
    plan,
    easy: plan.code === undefined ? easyOf(key.printed, reader) : cases.slice(0, 2),
    labels,
    reader,
    shapes: (facts) => code.shapes ?? shapesOf(cases, key.prompts, plan.answer === 'list', facts),
    answer: key.answer,
    mistakes: models ? mistakesOf(exercise).map((model) => mistakeOf(model, models, code)) : [],
  };
  const { exactly } = key;
  const shown = cases.map((question) => question.join(' and ')).join('; ');
  return {
    checks: plan.checks.length > 0 ? plan.checks : [`${plan.title}, for ${shown}`],
    examine: (session) => examine(quiz, session),
    judgeCases:
      exactly &&
      ((random, count) =>
        casesOf(quiz, random, count).map((question) => ({
          input: `${question.join('\n')}\n`,
          answer: `${exactly(question)}\n`,
        }))),
  };
}

function mistakeOf(model: Model, models: Models, { asItGoes }: Partial<Code>): Mistake {
  return {
    hint: async () => (await models.docstring(model)) || undefined,
    async answer(question) {
      const run = await models.run(model, question);
      if (crashOf(run, roughFacts(''))) return undefined;
      return answerLines(run, { asItGoes, longestLine: Infinity }).join('\n');
    },
  };
}

/** "Celsius to Fahrenheit" fits a menu's entry with those words, in that order. */
function topicOf(title: string, labels: string[]): RegExp {
  if (labels.length > 0) return new RegExp(`${anyOf(labels)}|${OFFERS.work.source}`, 'iu');
  const stems = tellingWords(title).map((word) => word.slice(0, 4));
  return new RegExp(stems.join('.*') || '.', 'i');
}

/** The first case, and the first with another answer. */
function easyOf([first, ...others]: Printed[], { keyOf }: Reader): Case[] {
  const second = others.find((other) => keyOf(other) !== keyOf(first)) ?? others[0];
  return [first.question, second.question];
}
