/** Every program under __tests__/programs. They were written by a model, and are model-labelled. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { gradeLabelled, programsIn, VERDICT_FOR } from '../../../scripts/grader/labelled.js';
import { ROOT } from '../../support/binary.js';
import { PYTHON, withPython } from '../../support/grading.js';

const PROGRAMS = join(ROOT, '__tests__/programs');
const FLAGS = ['--python', PYTHON, '--sandbox', 'off', '--timeout', '3'];

/** Right or wrong to a person, but beyond what the grader can be sure of. */
const LEFT_TO_REVIEW = [
  'factorial/right-several-own-calls.py',
  'temperature/wrong-refuses-negatives.py',
];

/** What the feedback must say. */
const FEEDBACK = {
  '8ball/unclear-own-answers.py': 'answers of its own',
  '8ball/wrong-same-answer.py': 'always gives the same answer',
  'age/wrong-old-year.py': 'hard-coded as 2019',
  'average/wrong-even-median.py': 'with an even count',
  'average/wrong-mean-only.py': 'prints no median',
  'average/wrong-sorted-as-text.py': 'input "9 10 200"',
  'average/wrong-unsorted-median.py': 'not sorted first',
  'deal/wrong-door-three.py': 'IndexError',
  'dedupe/right-own-values.py': 'put in place of its own value',
  'dedupe/wrong-own-list-drops-every-repeated-item.py': 'one should stay',
  'dedupe/wrong-removes-while-looping.py': 'while looping over it',
  'dmv/wrong-same-number.py': 'every licence the same number',
  'dmv/wrong-short-number.py': 'leading zeros',
  'factorial/unclear-never-called.py': 'has a right factorial(), but never calls it',
  'factorial/wrong-answer-line-indented-into-the-loop.py': 'inside the loop',
  'factorial/wrong-base-case-returns-its-argument.py': 'the base case gives n itself',
  'factorial/wrong-float-factorial.py': 'floats lose digits',
  'factorial/wrong-negative-factorial.py': 'gives an answer where there is none',
  'factorial/wrong-one-short.py': 'range(1, n) leaves out n',
  'factorial/wrong-zero-factorial.py': '0! is 1',
  'feet-to-yards/wrong-floor-division.py': 'drops the fraction',
  'feet-to-yards/wrong-no-int.py':
    'convert it with int() or float(); see line 2: print(feet / 3, "yards")',
  'feet-to-yards/wrong-rounded-third.py': '0.333',
  'feet-to-yards/wrong-times-three.py': 'multiplies by 3',
  'fibonacci/wrong-from-zero.py': 'starts from 0',
  'fibonacci/wrong-slow-recursion-too-many-terms.py': 'calls itself',
  'fibonacci/wrong-too-many.py': '17 terms',
  'guess/wrong-limit-off-by-one.py': 'distance of 13 is off by one',
  'guess/wrong-miscounts.py': 'miscounts the tries',
  'letters/unclear-counts-spaces.py': 'counts spaces',
  'letters/unclear-tallies.py': 'tallies each letter',
  'mastermind/wrong-counts-twice.py': 'counted again',
  'mastermind/wrong-leading-zero.py': 'drops a leading zero',
  'mastermind/wrong-sample-answer.py': 'hard-coded',
  'pig-latin/unclear-python-2.py': '--python python2',
  'pig-latin/wrong-no-check.py': 'as isalpha() would do',
  'pig-latin/wrong-other-rule-hidden-by-a-crash-on-empty.py': 'input "apple"',
  'pig-latin/wrong-vowel-rule.py': 'input "apple", expected "ppleaay" and got "appleway"',
  'prime/wrong-one-is-prime.py': 'input "0", expected "0 is not prime" and got "0 is prime"',
  'prime/wrong-silent-below-two.py': 'prints no answer',
  'prime/wrong-stops-before-root.py': 'stops before the square root',
  'prime/wrong-verdict-in-loop.py': 'several answers that disagree',
  'prime/wrong-returns-in-the-first-pass.py': 'in the first pass',
  'reverse/wrong-function-called-result-dropped.py': 'what flip() returns is thrown away',
  'reverse/wrong-saved-shell-window.py': "IDLE's shell window",
  'reverse/wrong-curly-quotes.py': 'curly quotes',
  'reverse/wrong-loses-first.py': 'the first character is lost',
  'reverse/wrong-syntax-error.py': 'see line 2: for c in s',
  'rps/wrong-paper-beats-scissors.py': 'the player loses: paper against scissors',
  'username/wrong-four-too-short.py': 'refuses a name of 4 characters',
  'yatzee/wrong-any-five-different.py': 'input "1\\n1 2 3 4 6", expected "none"',
};

for (const exercise of readdirSync(PROGRAMS)) {
  withPython(exercise, () => {
    const folder = join(PROGRAMS, exercise);
    let graded;

    test.each(programsIn(folder))('%s', (name) => {
      graded ??= gradeLabelled(folder, FLAGS);
      const path = `${exercise}/${name}`;
      const result = graded.find((one) => one.name === name);
      expect(result).toMatchObject({
        verdict: LEFT_TO_REVIEW.includes(path) ? 'review' : VERDICT_FOR[result.label],
        reason: expect.stringContaining(FEEDBACK[path] ?? ''),
      });
    });
  });
}

test('every program that is named above exists', () => {
  const paths = readdirSync(PROGRAMS, { recursive: true }).map((path) => path.replace('\\', '/'));
  expect(paths).toEqual(expect.arrayContaining([...LEFT_TO_REVIEW, ...Object.keys(FEEDBACK)]));
});
