import { describe, expect, test } from '@jest/globals';
import { overallVerdict } from '../../../src/lib/grading/gradebook/book.js';
import { csvReport } from '../../../src/lib/grading/reports/csv.js';
import { gradescopeReport } from '../../../src/lib/grading/reports/gradescope.js';
import { jsonReport } from '../../../src/lib/grading/reports/json.js';
import { junitReport } from '../../../src/lib/grading/reports/junit.js';
import { scratchFolder } from '../../support/binary.js';
import { assignmentIn, bookOf } from '../../support/gradebook.js';
import { jsonLines } from '../../support/run.js';

const assignment = assignmentIn(
  scratchFolder(),
  `partial: 0.5
parts:
  - exercises: { guess: { points: 10 }, prime: { points: 5 } }
  - choose: 1
    exercises: { connect4: { points: 20 }, rps: { points: 12 } }
`,
);

test.each([
  [{ pass: '2 3 4 5 10 14' }, 'pass'],
  [{ pass: '2 3 4 5 6 11', fail: '7', review: '8' }, 'pass'],
  [{ pass: '2 3 4 5 6 7 8' }, 'fail'],
  [{ pass: '2 3 4 5 13 14 dmv' }, 'fail'],
  [{ pass: '2 3 4 5 13', review: '1' }, 'undecided'],
  [{ pass: '2 3 4 5 6', review: '11' }, 'undecided'],
  [{ pass: '2 3 4 13', review: '1' }, 'fail'],
  [{ pass: '2 2 2 2 2 13' }, 'fail'],
  [{ pass: '2 3 4 5 13', unread: '?' }, 'undecided'],
  [{ pass: '2 3 4 5 13', unread: '6' }, 'undecided'],
  [{ pass: '2 3 4 5 13', unread: '14' }, 'fail'],
  [{ pass: '2 3 4 5 6 13', unread: '?' }, 'pass'],
])('the exam: %j is %s', (work, final) => {
  expect(bookOf({ s: work }, { final: true }).rows[0].final).toBe(final);
});

test.each([
  [{ pass: 'guess prime connect4 rps' }, '', 'pass', 35],
  [{ pass: 'guess prime rps dmv' }, '', 'pass', 27],
  [{ pass: 'guess rps', edge: 'prime' }, '', 'fail', 24.5],
  [{ pass: 'guess rps', fail: 'prime' }, '', 'fail', 22],
  [{ pass: 'guess prime connect4', review: 'rps' }, '', 'pass', 35],
  [{ pass: 'guess prime rps', review: 'connect4' }, '', 'pass', null],
  [{ pass: 'guess rps prime', fail: 'prime' }, '', 'undecided', null],
  [{ pass: 'guess rps', review: 'prime' }, 's,prime,pass', 'pass', 27],
  [{ pass: 'guess rps', review: 'prime' }, 's,prime,fail,4', 'fail', 26],
  [{ pass: 'guess rps prime' }, 's,prime,,0.1\ns,guess,,0.2\ns,rps,,0', 'pass', 0.3],
  [{ pass: 'guess connect4', unread: '?' }, '', 'undecided', null],
  [{ pass: 'guess connect4', unread: '?' }, 's,prime,pass', 'pass', 35],
  [{ pass: 'guess connect4', unread: '?' }, 's,prime,fail', 'fail', 30],
  [{ pass: 'guess connect4', unread: '?' }, 's,unread,ignore', 'fail', 30],
  [{ pass: 'guess connect4', fail: 'prime', unread: 'prime' }, '', 'undecided', null],
  [{ pass: 'guess connect4' }, 's,prime,pass', 'fail', 30],
  [{ pass: 'guess connect4' }, 's,prime,pass,5', 'pass', 35],
])(
  'an assignment: %j with the verdicts %j is %s, with %j points',
  (work, verdicts, final, points) => {
    const [row] = bookOf({ s: work }, { assignment, verdicts }).rows;
    expect(row).toMatchObject({ final, points, maxPoints: 35 });
  },
);

test('the CSV has a column for all but a choice that nobody took, and ends in the points', () => {
  const book = bookOf(
    { a: { pass: 'rps', edge: 'prime' }, b: { review: 'prime' } },
    { assignment },
  );
  expect(csvReport(book)).toBe(
    'student,guess,prime,rps,passed,final,points\na,,fail,pass,1,fail,14.5\nb,,review,,0,fail,\n',
  );
});

test("without an assignment the programs' verdicts make the whole one, and unread work does not", () => {
  expect(overallVerdict(bookOf({ s: { pass: '6', unread: '?' } }))).toBe('pass');
  expect(overallVerdict(bookOf({ s: { pass: '6', fail: '6' } }))).toBe('fail');
  expect(overallVerdict(bookOf({ s: { fail: '6' } }, { verdicts: 's,6,pass' }))).toBe('pass');
});

describe('three files for one exercise count once', () => {
  const book = bookOf({ s: { pass: 'prime prime prime' } }, { assignment });

  test('in JSON', () => {
    const points = jsonLines(jsonReport(book)).map((one) => `${one.points} of ${one.max_points}`);
    expect(points).toEqual(['5 of 5', '0 of 0', '0 of 0']);
  });

  test('in the CSV', () => expect(csvReport(book)).toContain('\ns,,pass,1,fail,5\n'));

  test('on Gradescope', () => {
    expect(JSON.parse(gradescopeReport(book))).toMatchObject({
      score: 5,
      tests: [{ name: 'prime', score: 5, max_score: 5 }],
    });
  });

  test('and JUnit tells them apart, each with its time', () => {
    const tests = [...junitReport(book).matchAll(/<test\w+ name="(.*?)".* time="(.*?)"/g)];
    expect(tests.map(([, name, time]) => `${name} ${time}`)).toEqual([
      'pyfinal 0.750',
      's 0.750',
      'prime 0.250',
      'prime (2) 0.250',
      'prime (3) 0.250',
    ]);
  });
});

test('a program under review has no points yet', () => {
  const [line] = jsonLines(jsonReport(bookOf({ s: { review: 'guess' } }, { assignment })));
  expect(line).toMatchObject({ points: null, max_points: 10, final: 'fail' });
});
