/** Takes a teacher's answers from solution.py, and refuses a folder that cannot grade. */
import { quote } from '../../text.js';
import { KIND_OF } from '../answers/kinds.js';
import type { Printed } from '../answers/reader.js';
import type { Run } from '../core/run.js';
import { type Exercise, mistakesOf, type Model, solutionOf } from '../exercise/exercise.js';
import { faultIn } from '../exercise/files.js';
import { type Case, KINDS } from '../exercise/plan.js';
import { crashOf, overLimit } from './endings.js';
import { markProgram, type Terms } from './mark-program.js';
import type { Models } from './models.js';
import type { Code, Key } from './quiz.js';
import type { Marking } from './result.js';
import type { Rubric } from './rubric.js';
import { roughFacts } from '../dialogue/facts.js';
import { questionOf } from '../dialogue/prompts.js';
import { answerLines } from '../dialogue/replies.js';

const OTHER_SEEDS = [1, 2];
const HOW_TO_READ = {
  number: 'print one number, or say what it is called with `about`',
  text: 'print it after the last question',
  'yes-no': 'print one of two answers, or name their words with `about` and `opposite`',
  list: 'print its items in a row',
  labelled: 'print each number after its name, as in "area: 12"',
};

export async function keyFromSolution(
  exercise: Exercise,
  models: Models,
  { needsChance, asItGoes }: Partial<Code> = {},
): Promise<Key> {
  const { plan, fault } = exercise;
  if (plan.answer === undefined) throw fault([], `answer is missing: use ${KINDS.join(', ')}`);
  const cases = [...plan.inputs, ...plan.edges];
  if (plan.inputs.length < 2) throw fault(['inputs'], 'inputs must have two cases or more');
  const solution = solutionOf(exercise);
  const answer = async (question: Case, seed = 0): Promise<string> =>
    answerOf(solution, question, await models.run(solution, question, seed), asItGoes);

  const printed: Printed[] = [];
  for (const question of cases) printed.push({ question, text: await answer(question) });
  for (const question of plan.optional) await answer(question);
  const { turns } = await models.run(solution, cases[0]);
  const texts = new Map(printed.map(({ question, text }) => [question, text]));
  const exactly =
    plan.code === undefined ? (question: Case) => texts.get(question) ?? '' : undefined;
  const key = { printed, prompts: turns.map(questionOf), answer, exactly };
  if (needsChance) return key;

  const { keyOf } = KIND_OF[plan.answer](plan, printed);
  if (new Set(printed.map(({ text }) => text)).size > 1) {
    for (const model of printed) {
      const about = `for ${shown(model.question)}`;
      for (const seed of OTHER_SEEDS) {
        const text = await answer(model.question, seed);
        if (keyOf({ ...model, text }) === keyOf(model)) continue;
        throw faultIn(
          solution.file,
          undefined,
          `its answer ${about} varies: ${quote(model.text)}, then ${quote(text)}`,
        );
      }
      if (keyOf(model) !== undefined) continue;
      throw faultIn(
        solution.file,
        undefined,
        `its ${plan.answer} answer ${about} cannot be read in ${quote(model.text)}: ${HOW_TO_READ[plan.answer]}`,
      );
    }
  }
  if (new Set(printed.map(keyOf)).size > 1) return key;
  throw fault(
    ['inputs'],
    `all cases have one answer, ${quote(printed[0].text)}, so a program that always prints it would pass`,
  );
}

function shown(question: Case): string {
  return question.map((line) => quote(line)).join(' and ');
}

function answerOf({ file }: Model, question: Case, run: Run, asItGoes?: boolean): string {
  const { ending, turns } = run;
  const refuse = (cause: string): Error =>
    faultIn(
      file,
      'location' in ending ? ending.location?.line : undefined,
      `for ${shown(question)} it ${cause}`,
    );
  const taken = turns.filter(({ role }) => role === 'data').length;
  const text = answerLines(run, { asItGoes, longestLine: Infinity }).join('\n');
  if (text === '' && taken < turns.length) {
    throw refuse('asks for more: write a case of several lines as a list, such as [3, 4]');
  }
  if (ending.kind === 'crash' && crashOf(run, roughFacts(''))) {
    throw refuse(`crashes with ${ending.error}: ${ending.message}`);
  }
  if (overLimit(run, 0)) throw refuse('never ends, or goes over a limit');
  if (taken < question.length)
    throw refuse(`reads ${taken} of the case's ${question.length} lines`);
  return text;
}

/** The solution must pass as a student's program would, and no mistake may. */
export async function checkPrograms(
  exercise: Exercise,
  rubric: Rubric,
  terms: Terms,
): Promise<void> {
  const mark = ({ source }: Model): Promise<Marking> =>
    markProgram([{ name: 'solution.py', bytes: Buffer.from(source) }], rubric, terms);
  const solution = solutionOf(exercise);
  const { evidence } = await mark(solution);
  if (evidence !== undefined) {
    const cause = `it does not pass its own exercise: for ${quote(evidence.input.trimEnd())} it ${evidence.problem}`;
    throw faultIn(solution.file, evidence.line, cause);
  }
  for (const mistake of mistakesOf(exercise)) {
    if ((await mark(mistake)).verdict !== 'pass') continue;
    throw faultIn(
      mistake.file,
      undefined,
      'this mistake passes: add a case that shows it to inputs or edges',
    );
  }
}
