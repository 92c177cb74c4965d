/** Refuses a teacher's folder that cannot grade, before any student is run. */
import { quote } from '../../text.js';
import type { Grade } from '../core/result.js';
import { type Exercise, mistakesOf, requiredCases, solutionOf } from '../exercise/exercise.js';
import { faultIn, type TextFile } from '../exercise/yaml.js';
import { wordFinding } from '../wording/index.js';
import { type AnswerKey, nameCase, quoteCase } from './answer-key.js';
import { gradeProgram } from './grade.js';
import type { Judge, Terms } from './session.js';

const OTHER_SEEDS = [1, 2];
const HOW_TO_READ = {
  number: 'print one number, or say what it is called with `about`',
  text: 'print it after the last question',
  'yes-no': 'print one of two answers, or name their words with `about` and `opposite`',
  list: 'print its items in a row',
  lines: 'print something',
  labelled: 'print each number after its name, as in "area: 12"',
};

/** Each of the solution's answers must be steady and readable, and they must not all be one. */
export async function checkAnswers(key: AnswerKey): Promise<void> {
  const { exercise, examples, reader, hooks } = key;
  const { answer: kind = 'text', optional } = exercise.plan;
  for (const tried of optional) await key.expected(tried);
  if (hooks.needsChance) return;
  const refuse = (cause: string): Error => faultIn(solutionOf(exercise).file, undefined, cause);
  const isAllAlike = examples.every(({ text }) => text === examples[0].text);
  for (const tried of isAllAlike && examples.length > 1 ? [] : requiredCases(exercise)) {
    const example = await key.expected(tried);
    const [about, text] = [`for ${nameCase(tried)}`, quote(example.text)];
    for (const seed of OTHER_SEEDS) {
      const again = await key.expected(tried, seed);
      if (reader.keyOf(again) !== reader.keyOf(example))
        throw refuse(`its answer ${about} varies: ${text}, then ${quote(again.text)}`);
    }
    if (reader.keyOf(example) === undefined)
      throw refuse(`its ${kind} answer ${about} cannot be read in ${text}: ${HOW_TO_READ[kind]}`);
  }
  if (examples.length === 1 || new Set(examples.map(reader.keyOf)).size > 1) return;
  throw exercise.fault(
    ['inputs'],
    `all cases have one answer, ${quote(examples[0].text)}, so a program that always prints it would pass`,
  );
}

/** The solution must pass as a student's program would, and no mistake may. */
export async function checkPrograms(exercise: Exercise, judge: Judge, terms: Terms): Promise<void> {
  const grade = ({ text }: TextFile): Promise<Grade> =>
    gradeProgram([{ name: 'solution.py', bytes: new TextEncoder().encode(text) }], judge, terms);
  const solution = solutionOf(exercise);
  const { verdict, finding, evidence, where: place } = await grade(solution);
  if (verdict !== 'pass') {
    const typed = quoteCase(evidence?.typed.map(({ line }) => line) ?? []);
    const cause = `it does not pass its own exercise: ${typed && `for ${typed} `}it ${wordFinding(finding)}`;
    throw faultIn(solution.file, place?.location?.line, cause);
  }
  for (const mistake of mistakesOf(exercise)) {
    if ((await grade(mistake)).verdict !== 'pass') continue;
    const cause = 'this mistake passes: add a case that shows it to inputs or edges';
    throw faultIn(mistake.file, undefined, cause);
  }
}
