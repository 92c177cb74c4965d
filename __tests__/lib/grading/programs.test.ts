/**
 * The programs under __tests__/programs, which are model-written and model-labelled. A wrong one ends
 * with a comment that names its finding and any cause: `# expect: wrong-answer, usual-mistake`.
 * `npm test` takes one in eight, and PYFINAL_TEST_ALL takes them all.
 */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { programsIn, VERDICT_FOR } from '../../../scripts/grader/labelled.js';
import { withoutColours } from '../../../src/lib/grading/core/output.js';
import { outputOf } from '../../../src/lib/grading/core/run.js';
import { builtInExercises, parseExercise } from '../../../src/lib/grading/disk/exercises.js';
import { findSubmissions } from '../../../src/lib/grading/intake/find.js';
import { wordCause, wordFinding } from '../../../src/lib/grading/wording/index.js';
import { ROOT } from '../../support/binary.js';
import { graderFor } from '../../support/engine.js';

const PROGRAMS = join(ROOT, '__tests__/programs');
const ONE_IN = process.env.PYFINAL_TEST_ALL ? 1 : 8;
const MOST_SCREEN_LINES = 100;

/** Right or wrong to a person, but beyond what the grader can be sure of. */
const LEFT_TO_REVIEW = [
  'factorial/right-several-own-calls.py',
  'leap-year/right-past-or-future-tense.py',
  'temperature/wrong-refuses-negatives.py',
];

const { backend, grade, runsOf } = graderFor({ timeoutSeconds: 1 });

const rows = readdirSync(PROGRAMS).flatMap((name) => {
  const example = join(ROOT, 'examples/exercises', name);
  const exercise = parseExercise(existsSync(example) ? example : name, builtInExercises());
  return programsIn(join(PROGRAMS, name)).map((file) => [`${name}/${file}`, exercise]);
});

async function programAt(path, only) {
  const wanted = { exercises: [only], only, anyLanguage: false, oneStudent: true };
  const { submissions } = await findSubmissions([join(PROGRAMS, path)], wanted);
  return submissions[0].program;
}

/** What is shown must be what happened: typing the input that is shown gives the output that is. */
async function expectTrue({ typed, got, screen }, { code, detail }, program) {
  const lines = typed.map(({ line }) => line);
  const printed = screen.flatMap(({ pieces = [] }) =>
    pieces.filter(({ kind }) => kind === 'output'),
  );
  const run = runsOf(program).find((one) => {
    const replies = one.turns.flatMap(({ line }) => line ?? []);
    const output = withoutColours(outputOf(one));
    return (
      !one.options.source?.includes('harness.tools') &&
      lines.every((line, index) => line === replies[index]) &&
      printed.every(({ text }) => output.includes(text.replace(/\.\.\.$/, ''))) &&
      outputOf(one).includes(got) &&
      (code !== 'crash' || one.ending.error === detail.error)
    );
  });
  expect(run).toBeDefined();
  expect(screen.length).toBeLessThan(MOST_SCREEN_LINES);
  if (run.ending.kind === 'hang') return;

  const runner = backend.open(program);
  const again = await runner.run(
    () => ({ line: lines.shift() ?? null, role: 'data' }),
    run.options,
  );
  await runner.close();
  expect(outputOf(again).includes(got)).toBe(true);
  if (code === 'crash') expect(again.ending).toMatchObject(detail);
}

test.each(rows.filter((_, index) => index % ONE_IN === 0))('%s', async (path, exercise) => {
  const program = await programAt(path, exercise);
  const { verdict, finding, evidence, remarks } = await grade(exercise, program);
  const label = path.split('/')[1].split('-')[0];
  const words = wordFinding(finding);
  const due = LEFT_TO_REVIEW.includes(path) ? 'review' : VERDICT_FOR[label];
  expect([verdict, words]).toEqual([due, words]);
  if (verdict === 'fail') {
    const [, stated] = /# expect: ([\w, -]+)/.exec(Buffer.from(program[0].bytes).toString()) ?? [];
    expect([finding.code, finding.cause?.code].filter(Boolean).join(', ')).toBe(stated);
  }
  // A grown case is one of many in a single run.
  if (evidence && finding.code !== 'differs') await expectTrue(evidence, finding, program);

  // A slot that has no detail would be shown as it stands.
  const blanked = ({ code, detail = {} }) => ({
    code,
    detail: Object.fromEntries(Object.keys(detail).map((slot) => [slot, ''])),
  });
  const sentences = [finding, ...remarks].map(blanked).map(wordFinding);
  if (finding.cause) sentences.push(wordCause(blanked(finding.cause)));
  expect(sentences.join()).not.toMatch(/\{\w+\}/);
});

test('every program that is left to review exists', () => {
  expect(rows.map(([path]) => path)).toEqual(expect.arrayContaining(LEFT_TO_REVIEW));
});
