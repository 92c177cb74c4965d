/** Every batch under programs/. The programs were written by a model, and are model-labelled. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { measureBatch } from '../../../scripts/grader/batch.js';
import { EXERCISES } from '../../../src/lib/grading/exercises/index.js';
import { ROOT } from '../../support/binary.js';
import { PYTHON, withPython } from '../../support/grading.js';

const PROGRAMS = join(ROOT, '__tests__/lib/grading/programs');
const measured = new Map();

function measure(batch) {
  const flags = ['--python', PYTHON, '--sandbox', 'off', '--timeout', '20'];
  if (!measured.has(batch)) measured.set(batch, measureBatch(join(PROGRAMS, batch), flags));
  return measured.get(batch);
}

for (const batch of readdirSync(PROGRAMS)) {
  withPython(batch, () => {
    test('no wrong program passes', () => expect(measure(batch).wrongPassed).toEqual([]));
    test('no right program fails', () => expect(measure(batch).rightFailed).toEqual([]));
    test('what is unclear goes to review', () => expect(measure(batch).unclearDecided).toEqual([]));
    test('at most 1 in 10 goes to review', () => {
      const { reviewed, fixedForm } = measure(batch);
      expect(reviewed.length).toBeLessThanOrEqual(fixedForm.length / 10);
    });
  });
}

withPython('the feedback on the first batch', () => {
  const graded = () => measure('first-batch').graded;

  test('it covers every exercise, and a third of it is wrong', () => {
    const exercises = new Set(graded().map(({ exercise }) => exercise));
    expect(exercises).toEqual(new Set(EXERCISES.map(({ name }) => name)));
    const wrong = graded().filter(({ label }) => label === 'wrong');
    expect(graded().length).toBeGreaterThanOrEqual(80);
    expect(wrong.length).toBeGreaterThanOrEqual(graded().length / 3);
  });

  test('each right program passes and each wrong one fails, but for the games that are only played', () => {
    const undecided = graded().filter((one) => one.label !== 'unclear' && one.verdict === 'review');
    expect(undecided.map(({ exercise }) => exercise).sort()).toEqual(['connect4', 'deal']);
  });

  test.each([
    ['wrong/one-is-prime', 'input "0", expected "0 is not prime" and got "0 is prime"'],
    ['wrong/stops-before-root', 'stops before the square root'],
    ['wrong/verdict-in-loop', 'both prime and not prime'],
    ['wrong/silent-below-two', 'prints no answer'],
    ['wrong/one-short', 'range(1, n) leaves out n'],
    ['wrong/zero-factorial', '0! is 1'],
    ['wrong/negative-factorial', 'gives a value where there is none'],
    ['wrong/float-factorial', 'floats lose digits'],
    ['wrong/no-int', 'convert it with int() or float(); see line 2: print(feet / 3, "yards")'],
    ['wrong/times-three', 'multiplies by 3'],
    ['wrong/rounded-third', '0.333'],
    ['wrong/floor-division', 'drops the fraction'],
    ['wrong/no-check', 'translates what is not a word'],
    ['wrong/vowel-rule', 'input "apple", expected "ppleaay" and got "appleway"'],
    ['wrong/loses-first', 'the first character is lost'],
    ['wrong/syntax-error', 'see line 2: for c in s'],
    ['wrong/removes-while-looping', 'while looping over it'],
    ['wrong/from-zero', 'starts from 0'],
    ['wrong/too-many', '17 terms'],
    ['wrong/unsorted-median', 'not sorted first'],
    ['wrong/even-median', 'with an even count'],
    ['wrong/sorted-as-text', 'input "9 10 200"'],
    ['wrong/mean-only', 'prints no median'],
    ['wrong/leading-zero', 'drops a leading zero'],
    ['wrong/counts-twice', 'counted again'],
    ['wrong/sample-answer', 'hard-coded'],
    ['wrong/any-five-different', 'input "1\\n1 2 3 4 6", expected "none"'],
    ['wrong/old-year', 'hard-coded as 2019'],
    ['wrong/short-number', 'leading zeros'],
    ['wrong/same-number', 'every licence the same number'],
    ['wrong/limit-off-by-one', 'distance of 13 is off by one'],
    ['wrong/miscounts', 'miscounts the tries'],
    ['wrong/same-answer', 'always gives the same answer'],
    ['wrong/four-too-short', 'refuses a name of 4 characters'],
    ['wrong/paper-beats-scissors', 'the player loses: paper against scissors'],
    ['wrong/door-three', 'IndexError'],
    ['unclear/own-values', 'reads no input'],
    ['unclear/never-called', 'defines factorial()'],
    ['unclear/python-2', '--python python2'],
    ['unclear/counts-spaces', 'counts spaces'],
    ['unclear/tallies', 'tallies each letter'],
    ['unclear/own-answers', 'answers of its own'],
  ])('%s: %s', (folder, words) => {
    expect(graded().find(({ file }) => file.startsWith(`${folder}/`)).reason).toContain(words);
  });
});
