/** The right answers of an exercise, which come from its solution.py, and how to read a student's. */
import type { Random } from '../../random.js';
import { quote } from '../../text.js';
import { KIND_OF } from '../answers/kinds.js';
import { labelsOf } from '../answers/label-names.js';
import {
  anyOf,
  type IsMessage,
  type Printed,
  type Reader,
  type Sample,
} from '../answers/reader.js';
import type { Reading } from '../answers/reading.js';
import { tolerant } from '../answers/tolerant.js';
import { type Case, describeCase, isTyped } from '../core/case.js';
import type { Check } from '../core/check.js';
import type { Run } from '../core/run.js';
import { type Facts, roughFacts } from '../dialogue/facts.js';
import { OFFERS } from '../dialogue/phrases.js';
import { questionOf } from '../dialogue/prompts.js';
import { answerLines } from '../dialogue/replies.js';
import { type Shape, shapesOf } from '../dialogue/shapes.js';
import type { Script } from '../dialogue/speaker.js';
import { tellingWords } from '../dialogue/text.js';
import { type Exercise, requiredCases, solutionOf } from '../exercise/exercise.js';
import { KINDS } from '../exercise/plan.js';
import { faultIn, type TextFile } from '../exercise/yaml.js';
import { crashOf, isOverLimit } from './endings.js';
import type { Models } from './models.js';

/** What the `code` of a built-in exercise adds to its folder, where data cannot say it. */
export interface Hooks extends Partial<Pick<Script, 'topic' | 'isData'>> {
  /** A random case, so that a program cannot know them all. */
  draw?: (random: Random) => string[];
  /** How many to draw, if not the usual few. */
  drawn?: number;
  shapes?: Shape[];
  /** Replies to questions that this exercise's programs are known to ask. */
  replyTo?: (question: string, isAfterCase: boolean, example: Printed) => string | undefined;
  /** For a hard answer. `usual` is the reader of the exercise's kind of answer. */
  read?: (sample: Sample, usual: (sample: Sample) => Reading, facts: Facts) => Reading;
  isMessage?: IsMessage;
  givesAnswer?: (printed: Printed) => boolean;
  /** Whether each line of a case may be answered before the next is read. */
  asItGoes?: boolean;
  /** Whether a right program draws random numbers. */
  needsChance?: boolean;
  /** For what shows only across the right answers of all the runs. */
  finish?: (samples: Sample[], facts: Facts) => Check[];
}

export interface AnswerKey {
  exercise: Exercise;
  hooks: Hooks;
  models: Models;
  /** What the solution prints for the exercise's inputs, and then for its edges. */
  examples: Printed[];
  /** Two cases with different answers, on which a program's way of taking input is found out. */
  easy: Case[];
  /** Picks the exercise from a menu. */
  topic: RegExp;
  /** The labels of a labelled answer. */
  labels: string[];
  reader: Reader;
  shapes(facts: Facts): Shape[];
  /** What the solution prints. It throws an `InputError` if the solution cannot answer. */
  expected(tried: Case, seed?: number): Promise<Printed>;
}

const LONGEST_NAME = 120;

export async function makeKey(
  exercise: Exercise,
  hooks: Hooks,
  models: Models,
): Promise<AnswerKey> {
  const { plan, fault } = exercise;
  if (plan.answer === undefined || plan.answer === 'lines')
    throw fault([], `answer is missing: use ${KINDS.join(', ')}`);
  const solution = solutionOf(exercise);
  const expected = async (tried: Case, seed = tried.seed): Promise<Printed> =>
    answerOf(solution, tried, await models.run(solution, tried, seed), hooks);

  const cases = requiredCases(exercise);
  const examples: Printed[] = [];
  for (const tried of cases) examples.push(await expected(tried));
  const prompts = (await models.run(solution, cases[0])).turns.map(questionOf);
  const kind = KIND_OF[plan.answer];
  const reader = (exercise.isBuiltIn ? kind : tolerant(kind))(plan, examples, hooks.isMessage);
  const labels = plan.answer === 'labelled' ? Object.keys(labelsOf(plan, examples)) : [];
  const answers = examples.map((example) => (hooks.read ? example.text : reader.keyOf(example)));
  // Silence, or a complaint, shows little of how a program takes its input.
  const isBlank = (at: number): number => Number(reader.isBlank?.(examples[at]) ?? false);
  const [first, ...others] = [...cases.keys()].sort((a, b) => isBlank(a) - isBlank(b));
  const other = others.find((at) => answers[at] !== answers[first]) ?? others.at(0) ?? first;
  const inputs = cases.map(({ stdin }) => stdin);
  return {
    exercise,
    hooks,
    models,
    examples,
    easy: [cases[first], cases[other]],
    topic: hooks.topic ?? topicOf(plan.title, labels),
    labels,
    reader,
    // A shape that changes a case needs the solution's answer to the changed one.
    shapes: (facts) =>
      (hooks.shapes ?? shapesOf(inputs, prompts, plan.answer === 'list', facts)).filter(
        (shape) => models.canRun || !('fit' in shape),
      ),
    expected,
  };
}

export function quoteCase(stdin: string[]): string {
  return stdin.map((line) => quote(line)).join(' and ');
}

export function nameCase(tried: Case): string {
  return isTyped(tried) ? quoteCase(tried.stdin) : quote(describeCase(tried), LONGEST_NAME);
}

/** It throws an `InputError` if the solution's run is no answer to the case. */
export function answerOf({ file }: TextFile, tried: Case, run: Run, { asItGoes }: Hooks): Printed {
  const { stdin, args = [] } = tried;
  const { ending, turns } = run;
  const line = 'location' in ending ? ending.location?.line : undefined;
  const refuse = (cause: string): Error =>
    faultIn(file, line, `for ${nameCase(tried)} it ${cause}`);
  const taken = turns.filter(({ role }) => role === 'data').length;
  const text = answerLines(run, { asItGoes, longestLine: Infinity }).join('\n');
  if (stdin.length === 0 && ending.kind === 'starved' && text === '')
    throw refuse('asks for input: list what to type under inputs');
  if (text === '' && taken < turns.length && ending.kind !== 'done') {
    throw refuse('asks for more: write a case of several lines as a list, such as [3, 4]');
  }
  if (ending.kind === 'crash' && crashOf(run, roughFacts(''))) {
    throw refuse(`crashes with ${ending.error}: ${ending.message}`);
  }
  if (isOverLimit(run)) throw refuse('never ends, or goes over a limit');
  if (taken < stdin.length) throw refuse(`reads ${taken} of the case's ${stdin.length} lines`);
  return { input: [...args, ...stdin], text };
}

/** "Celsius to Fahrenheit" fits a menu's entry with those words, in that order. */
function topicOf(title: string, labels: string[]): RegExp {
  if (labels.length > 0) return new RegExp(`${anyOf(labels)}|${OFFERS.work.source}`, 'iu');
  const stems = tellingWords(title).map((word) => word.slice(0, 4));
  return new RegExp(stems.join('.*') || '.', 'i');
}
