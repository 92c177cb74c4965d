/** `cases FOLDER`: what the grader grows for a teacher's own exercise, and a way to keep it. */
import { readFileSync } from 'node:fs';
import { InputError } from '../../lib/errors.js';
import { type Case, describeCase, inputKey } from '../../lib/grading/core/case.js';
import { withCases } from '../../lib/grading/exercise/add-cases.js';
import { type Exercise, exerciseFrom, PLAN_FILE } from '../../lib/grading/exercise/exercise.js';
import type { Growth } from '../../lib/grading/growing/grow.js';
import { prepareChecked } from '../../lib/grading/judges/prepare.js';
import { writeSafely } from '../../lib/grading/results/files.js';
import type { Io } from '../../lib/terminal/io.js';
import { escapeControls, plural, shorten } from '../../lib/text.js';
import { withModels } from '../shared/models.js';

const ANSWER_LENGTH = 70;
const SLIP_LENGTH = 120;

export async function showGrown(exercise: Exercise, adds: boolean, io: Io): Promise<void> {
  const { file, text } = exercise.files[PLAN_FILE];
  const { growth, answers, changed } = await withModels(exercise, io, async (models, terms) => {
    const { own } = await prepareChecked(exercise, models, terms);
    if (own === undefined)
      throw new InputError(`${file} names built-in code, so nothing is grown for it`);
    const growth = await own.grown();
    const answers = await Promise.all(
      growth.cases.map(async (one) => (await own.form.answer(one)).text),
    );
    if (!adds || growth.cases.length === 0) return { growth, answers };
    // The folder must still grade, or it is left as it was.
    const changed = withCases(text, growth.cases);
    const files = { ...exercise.files, [PLAN_FILE]: { file, text: changed } };
    const { plan, fault } = exerciseFrom(exercise.name, files);
    await prepareChecked({ ...exercise, files, plan, fault }, models, terms);
    return { growth, answers, changed };
  });
  if (changed !== undefined) {
    const lineEnd = readFileSync(file, 'latin1').includes('\r') ? '\r\n' : '\n';
    writeSafely(file, changed.replaceAll('\n', lineEnd));
  }

  const { cases, slips, slipsMade } = growth;
  const ending =
    changed === undefined ? adviceOn(cases) : [`Added ${plural(cases.length, 'case')} to ${file}.`];
  const paragraphs = [caseLines(exercise, cases, answers), slipLines(growth), ending].filter(
    ({ length }) => length > 0,
  );
  io.answer(escapeControls(paragraphs.map((lines) => lines.join('\n')).join('\n\n'), '\n'), {
    exercise: exercise.name,
    cases: cases.map((one, at) => ({
      case: inputKey(one),
      expected: answers[at],
      optional: one.role === 'optional',
    })),
    slips_made: slipsMade,
    slips_missed: slips.map(({ line, description, shownBy }) => ({
      line,
      slip: description,
      case: inputKey(shownBy),
    })),
    added: changed === undefined ? 0 : cases.length,
  });
}

function caseLines({ title, plan }: Exercise, cases: Case[], answers: string[]): string[] {
  if (cases.length === 0)
    return [`${title}: ${plan.grow ? 'there are no cases to grow.' : 'grow is off.'}`];
  const lines = cases.map((one, at) => {
    const answer = shorten(answers[at].split('\n').join(' / '), ANSWER_LENGTH) || '(nothing)';
    return `  ${describeCase(one)}  ->  ${answer}${one.role === 'optional' ? '  (may be refused)' : ''}`;
  });
  return [
    `${title}: ${plural(cases.length, 'case')} grown from your ${plan.inputs.length}, with your answers:`,
    ...lines,
  ];
}

function slipLines({ slips, slipsMade }: Growth): string[] {
  if (slipsMade === 0) return [];
  const made = `Of ${plural(slipsMade, 'slip')} made in solution.py on purpose`;
  if (slips.length === 0) return [`${made}, no grown case shows one that your own cases miss.`];
  const lines = slips.flatMap(({ line, description, shownBy }) => [
    `  line ${line}: ${shorten(description, SLIP_LENGTH)}`,
    `    shown by ${describeCase(shownBy)}`,
  ]);
  return [`${made}, your own cases miss ${slips.length} that a grown case shows:`, ...lines];
}

function adviceOn(cases: Case[]): string[] {
  if (cases.length === 0) return [];
  return [
    'A program that differs on a grown case waits for your reply. To make them all count, run this again',
    'with --add. First list any that your task leaves open under ignore in exercise.yaml.',
  ];
}
