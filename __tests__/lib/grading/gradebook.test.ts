import { expect, test } from '@jest/globals';
import { findExercise } from '../../../src/lib/grading/exercises/index.js';
import { tabulate } from '../../../src/lib/grading/gradebook.js';
import { table } from '../../../src/lib/grading/reports/layout.js';

function rowOf(verdicts: Record<string, string>) {
  const results = Object.entries(verdicts).flatMap(([verdict, names]) =>
    names.split(' ').map((name) => ({ student: 's', exercise: findExercise(name).name, verdict })),
  );
  return tabulate(['s'], results, true).rows[0];
}

test.each([
  [{ pass: '2 3 4 5 10 14' }, 'pass'],
  [{ pass: '2 3 4 5 6 11', fail: '7', review: '8' }, 'pass'],
  [{ pass: '2 3 4 5 6 7 8' }, 'fail'],
  [{ pass: '2 3 4 5 13 14 dmv' }, 'fail'],
  [{ pass: '2 3 4 5 13', review: '1' }, 'undecided'],
  [{ pass: '2 3 4 5 6', review: '11' }, 'undecided'],
  [{ pass: '2 3 4 13', review: '1' }, 'fail'],
])('the exam: %j is %s', (verdicts, final) => expect(rowOf(verdicts).final).toBe(final));

test('two files for one exercise count once, and need review if they differ', () => {
  expect(rowOf({ pass: '6 6' }).passed).toBe(1);
  expect(rowOf({ pass: '6', fail: '6' }).verdicts).toEqual({ prime: 'review' });
});

test('a table wider than the screen comes in parts', () => {
  const rows = [
    ['who', 'first', 'second'],
    ['s1', 'pass', '-'],
  ];
  expect(table(rows, 18)).toEqual([['who  first  second', 's1   pass   -']]);
  expect(table(rows, 17)).toEqual([
    ['who  first', 's1   pass'],
    ['who  second', 's1   -'],
  ]);
});
