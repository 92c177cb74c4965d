import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { builtInExercises } from '../../../src/lib/grading/disk/exercises.js';
import { verdictsFile } from '../../../src/lib/grading/gradebook/decision.js';
import { parseDecisions } from '../../../src/lib/grading/gradebook/verdicts-file.js';
import { bookOf } from '../../support/gradebook.js';

const parse = (text) =>
  parseDecisions(text, {
    exercises: builtInExercises(),
    maxPointsOf: () => 10,
    onBadPoints(error) {
      throw error;
    },
  });
const PASS = { student: 'ann', exercise: 'prime', verdict: 'pass' };

describe('reading', () => {
  test.each([
    'ann,prime,pass',
    'name,exercise,result\nann,6,PASS',
    'Verdict,Exercise,Student\npass,prime,ann',
    'remark\tstudent\tverdict\texercise\nlate\tann\tpass\tprime',
    'sep=;\nstudent;exercise;verdict\n;;\nann;prime;pass',
    'student;exercise;verdict\nann,prime,pass',
    'Period 3\n\nstudent,exercise,verdict\nann,prime,pass,,',
  ])('%j is one decision', (text) => expect(parse(text)).toEqual([PASS]));

  test.each([
    ['ann,prime,pass,7.5', { points: 7.5 }],
    ['ann;prime;pass;7,5;Good', { points: 7.5, comment: 'Good' }],
    ['ann,prime,pass,,Good,sha-1', { comment: 'Good', digest: 'sha-1' }],
    ['ann,prime,pass,late, but right', { comment: 'late, but right' }],
    ['student,exercise,verdict,comment\nann,6,pass,"a,b\n\n""c"""', { comment: 'a,b\n\n"c"' }],
    ['Comment,Points,Student,Exercise,Verdict\n3,4,ann,6,pass', { points: 4, comment: '3' }],
    ['ann,prime,,,See me', { verdict: undefined, comment: 'See me' }],
  ])('%j has more', (text, more) => expect(parse(text)).toEqual([{ ...PASS, ...more }]));

  test.each([
    ['pass,prime,ann', '"ann" is not a verdict'],
    ['ann,prime,', 'is not a decision'],
    ['ann,prime,pass,11', '"11" is not a number of points for prime: use 0 to 10'],
    ['ann,prime,pass,-1', 'is not a number of points'],
    ['student,exercise,verdict,points\nann,prime,pass,7/10', '"7/10" is not a number of points'],
    ['student,exercise,verdict,points\nann,prime,pass,7,5', 'more cells than the header'],
    ['ann,unread,pass', 'use ignore, or name the exercise'],
    ['ann,prime,pass,,"open\nand never closed', 'is not a decision'],
  ])('%j is refused', (text, message) => expect(() => parse(text)).toThrow(message));

  test.each(['"nice" work', '"open'])('a version 1 row may end in %s', (remark) => {
    const decisions = parse(`ann,prime,pass,${remark}\nbob;prime;fail`);
    expect(decisions).toMatchObject([PASS, { student: 'bob', verdict: 'fail' }]);
  });

  test('no rows are no decisions', () => expect(parse('')).toEqual([]));

  test('whatever the page saves is read back, and is no formula', () => {
    const words = fc
      .string({ unit: fc.constantFrom(...'ab ,;\t"\n=+-@é'), minLength: 1 })
      .filter((text) => text === text.trim());
    const property = fc.property(words, words, (student, comment) => {
      const text = verdictsFile([{ ...PASS, student, comment, points: 0, digest: 'sha-0' }]);
      expect(parse(text)).toEqual([{ ...PASS, student, comment, points: 0, digest: 'sha-0' }]);
      expect(text.split('\n')[1]).not.toMatch(/^"?[=+\-@]/);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('whose work a row is about', () => {
  const people = {
    doe_1: { review: '6', name: 'Jo Doe', id: '1' },
    doe_2: { review: '6', name: 'Jo Doe', id: '2' },
    3: { review: '6', name: 'José Roe', id: '7', formerKeys: ['Jose Roe_7_assignsubmission_file'] },
    poe: { review: '6', name: '=Poe', id: '3' },
  };
  const passedBy = (student) =>
    bookOf(people, { verdicts: `${student},prime,pass` })
      .rows.filter(({ passed }) => passed)
      .map((row) => row.student.key);

  test.each([
    ['doe_2', ['doe_2']],
    ['1', ['doe_1']],
    ['3', ['3']],
    ['jose\u0301  roe', ['3']],
    ['Jose Roe_7_assignsubmission_file', ['3']],
    ["'=Poe", ['poe']],
    ['Jo Doe', []],
  ])('%j is %j', (student, keys) => expect(passedBy(student)).toEqual(keys));

  test('a name that two have is named', () => {
    expect(bookOf(people, { verdicts: 'Jo Doe,6,pass' }).notes).toEqual([
      expect.stringContaining('"Jo Doe" could be "doe_1" or "doe_2"'),
    ]);
  });

  test('of two rows the last holds', () => {
    const { rows } = bookOf(people, { verdicts: '1,6,pass\ndoe_1,6,fail' });
    expect(rows.map(({ scores }) => scores[0].verdict)).toEqual([
      'review',
      'fail',
      'review',
      'review',
    ]);
  });
});

describe('a row with a digest', () => {
  const [{ digest }] = bookOf({ ann: { review: '6', source: 'old' } }).rows[0].scores;
  const verdicts = `ann,prime,pass,1,Fine,${digest}`;

  test('holds for the same program, whatever else has changed', () => {
    const book = bookOf({ ann: { review: '6', fail: '7', source: 'old' } }, { verdicts });
    expect([book.rows[0].passed, book.notes]).toEqual([1, []]);
  });

  test('is set aside after a resubmission, with a note, and is kept', () => {
    const book = bookOf({ ann: { review: '6', source: 'new' } }, { verdicts });
    expect(book.rows[0].scores[0]).toMatchObject({ verdict: 'review', decision: undefined });
    expect(book.notes).toEqual([
      expect.stringMatching(/"ann" has changed their prime .* set aside/),
    ]);
    expect(book.unused).toMatchObject([{ comment: 'Fine', digest }]);
  });
});
