import { expect, test } from '@jest/globals';
import { parseDecisions } from '../../../src/lib/grading/submissions/decisions.js';

const parse = (text) =>
  parseDecisions(text.split('\n').map((line, index) => ({ text: line, number: index + 1 })));

test.each([
  'ann,prime,pass',
  'name,exercise,result\nann,6,PASS',
  'Verdict,Exercise,Student\npass,prime,ann',
  'remark\tstudent\tverdict\texercise\nlate\tann\tpass\tprime',
  'sep=;\nstudent;exercise;verdict\n;;\nann;prime;pass',
])('%j is one decision', (text) => {
  expect(parse(text)).toEqual([{ student: 'ann', exercise: 'prime', verdict: 'pass' }]);
});

test('with no header, the columns are in the usual order', () => {
  expect(() => parse('pass,prime,ann')).toThrow('"ann" is not a verdict');
});

test('no rows are no decisions', () => expect(parseDecisions([])).toEqual([]));
