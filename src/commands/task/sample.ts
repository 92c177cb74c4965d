/** A teacher need not write a sample run, or a statement at all: the solution can show one. */
import type { Case } from '../../lib/grading/core/case.js';
import { transcriptOf } from '../../lib/grading/core/run.js';
import { callsForm } from '../../lib/grading/course/calls-form.js';
import { nameOfRule } from '../../lib/grading/course/rules.js';
import { answerOf } from '../../lib/grading/engine/answer-key.js';
import type { Models } from '../../lib/grading/engine/models.js';
import { dataOf, type Exercise, requiredCases } from '../../lib/grading/exercise/exercise.js';
import { solutionOf, statementOf } from '../../lib/grading/exercise/exercise.js';
import type { Io } from '../../lib/terminal/io.js';
import { listOf } from '../../lib/text.js';
import { withModels } from '../shared/models.js';
import { fileNameOf } from './handout.js';
import { codeOf, outlineOf, sentenceOf } from './outline.js';

export interface Brief {
  statement: string;
  /** What a student starts from. */
  starter: string;
}

const HAS_SAMPLE = /^( {4}|\t|```)/m;
const SAMPLE_CALLS = 2;

export async function briefOf(exercise: Exercise, io: Io): Promise<Brief> {
  const written = statementOf(exercise)?.trimEnd() ?? '';
  const hasSample = HAS_SAMPLE.test(written);
  const { calls, require } = exercise.plan;
  const learn = async (models: Models) =>
    [await outlineOf(exercise, models), hasSample ? [] : await sampleOf(exercise, models)] as const;
  const needsPython = !hasSample || calls.length + require.length > 0;
  const [stubs, sample] = needsPython ? await withModels(exercise, io, learn) : [[], []];
  const paragraphs = [written || sentenceOf(stubs), rulesOf(exercise), ...sample];
  const program = calls.length > 0 && stubs.length > 0 ? '' : '# Write your program here.\n';
  return {
    statement: paragraphs.filter(Boolean).join('\n\n'),
    starter: [codeOf(stubs), program].filter(Boolean).join('\n\n'),
  };
}

function rulesOf(exercise: Exercise): string {
  const { require, forbid } = exercise.plan;
  const data = Object.keys(dataOf(exercise));
  return [
    require.length > 0 && `You must use ${listOf(require.map(nameOfRule), 'and')}.`,
    forbid.length > 0 && `You may not use ${listOf(forbid.map(nameOfRule))}.`,
    data.length > 0 && `Your program will find ${listOf(data, 'and')} in its own folder.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Paragraphs. */
async function sampleOf(exercise: Exercise, models: Models): Promise<string[]> {
  const cases = requiredCases(exercise);
  const [first] = cases;
  if (first.call !== undefined) {
    const form = await callsForm(exercise, models);
    const shown = cases.filter(({ role }) => role === 'ordinary').slice(0, SAMPLE_CALLS);
    const answers = await Promise.all(shown.map((tried) => form.answer(tried)));
    const lines = shown.map((tried, at) => `${inShell(tried)}\n${answers[at].text}`);
    return [...shown.flatMap(filesIn), 'For example:', indented(lines.join('\n'))];
  }
  const solution = solutionOf(exercise);
  const run = await models.run(solution, first);
  answerOf(solution, first, run, {});
  const words = first.args?.map((word) => (/^[\w./=+-]+$/.test(word) ? word : `"${word}"`));
  const command = words ? `python ${fileNameOf(exercise)} ${words.join(' ')}\n` : '';
  const screen = (command + transcriptOf(run)).trimEnd();
  const written = Object.entries(run.files).flatMap(([name, text]) => [
    `Afterwards ${name} holds:`,
    indented(text),
  ]);
  return [...filesIn(first), ...(screen ? ['A sample run:', indented(screen)] : []), ...written];
}

function inShell({ call = '' }: Case): string {
  return call.replace(/^(?=\S)/gm, '>>> ').replace(/^(?= )/gm, '... ');
}

function filesIn({ files = {} }: Case): string[] {
  return Object.entries(files).flatMap(([name, text]) => [
    `Say that ${name} holds:`,
    indented(text),
  ]);
}

function indented(text: string): string {
  return text.trimEnd().replace(/^(?=.)/gm, '    ');
}
