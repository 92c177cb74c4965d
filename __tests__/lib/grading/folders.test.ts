/** Each shipped folder against the grader: its solution passes, and each mistake fails with its hint. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { builtInExercises, loadExercise } from '../../../src/lib/grading/disk/exercises.js';
import {
  mistakesOf,
  solutionOf,
  withSettings,
} from '../../../src/lib/grading/exercise/exercise.js';
import { REPAIR_CAUSES } from '../../../src/lib/grading/wording/causes.js';
import { ROOT } from '../../support/binary.js';
import { graderFor } from '../../support/engine.js';
import { IS_FULL_RUN, sampleOf } from '../../support/full-run.js';

const { grade } = graderFor();

const MOST_MISTAKES = IS_FULL_RUN ? Infinity : 1;
const SURER_CAUSES = [...Object.keys(REPAIR_CAUSES), 'old-year'];
const EXAMPLES = join(ROOT, 'examples/exercises');
const exercises = [
  ...builtInExercises().filter(({ plan }) => plan.answer !== undefined),
  ...readdirSync(EXAMPLES).map((name) => loadExercise(join(EXAMPLES, name))),
];

const sample = sampleOf(exercises, 3, ({ plan }) => plan.answer);

test.each(sample.map((one) => [one.name, one]))('%s', async (_, exercise) => {
  expect((await grade(exercise, solutionOf(exercise).text)).verdict).toBe('pass');
  for (const { file, text } of mistakesOf(exercise).slice(0, MOST_MISTAKES)) {
    const { verdict, finding } = await grade(exercise, text);
    const hint = text.split('"""')[1].trim().replace(/\s+/g, ' ');
    // A repair that works, or a year that fits the age, is surer than a hint.
    const isExplained =
      finding.cause?.detail?.text === hint || SURER_CAUSES.includes(finding.cause?.code);
    expect([file, verdict, isExplained]).toEqual([file, 'fail', true]);
  }
});

test.each([
  ['age', { year: 2040 }],
  ['dmv', { expires: 2030 }],
  ['fibonacci', { terms: 20 }],
  ['fibonacci', { terms: 300 }],
])('%s with %j passes its own solution, and fails the usual one', async (name, settings) => {
  const usual = builtInExercises().find((one) => one.name === name);
  const changed = withSettings(usual, settings);
  expect((await grade(changed, solutionOf(changed).text)).verdict).toBe('pass');
  expect((await grade(changed, solutionOf(usual).text)).verdict).toBe('fail');
});
