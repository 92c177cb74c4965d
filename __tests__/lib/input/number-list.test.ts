import { expect, test } from '@jest/globals';
import { blocksOf } from '../../../src/lib/input/blocks.js';
import { MarkSurvey } from '../../../src/lib/input/mark-survey.js';
import { numberRows } from '../../../src/lib/input/number-list.js';
import { NumberReader } from '../../../src/lib/input/number-reader.js';

/** The numbers of a whole input, as `average` reads them. */
function read(text, options = {}) {
  const notes = new Set();
  const note = (remark) => notes.add(remark);
  const rows = () => numberRows(blocksOf(text), options, note);
  const reader = new NumberReader(options.comma, note);
  const survey = new MarkSurvey();
  for (const row of rows()) reader.show(row, survey);
  reader.settle(survey);
  const numbers = [];
  for (const row of rows()) reader.read(row, (number) => numbers.push(number));
  reader.finish();
  return { numbers: numbers.join(' '), notes: [...notes].join('\n') };
}

test.each([
  ['1 2\t3\u00a04;5, 6,', '1 2 3 4 5 6'],
  ['[1,2]', '1 2'],
  ['(100,200)', '100 200'],
  ['[\n1,\n2,500\n]', '1 2 500'],
  ['[1,2]\n[3,4]', '1 2 3 4'],
  ["['1', '2']", '1 2'],
  ['1,2,3', '1 2 3'],
  ['1,2,3\n4,5,6', '1 2 3 4 5 6'],
  ['1.5,2.5\n3,4', '1.5 2.5 3 4'],
  ['1,-2', '1 -2'],
  ['1,000', '1000'],
  ['1,250,000', '1250000'],
  ['1,500 2,250', '1500 2250'],
  ['"1,500"\n"2,250"', '1500 2250'],
  ['1,500\n2,000\n7', '1500 2000 7'],
  ['-1,234.5 6', '-1234.5 6'],
  ['["1,500","2"]', '1500 2'],
  ['1,5 2,5', '1.5 2.5'],
  ['1,5;2,5', '1.5 2.5'],
  ['1,5\n2,05', '1.5 2.05'],
  ['0,500 1,250', '0.500 1.250'],
  ['1.250 1.500,25', '1250 1500.25'],
  ['85 90 100', '85 90 100'],
])('%j is %s, with no note', (text, numbers) => {
  expect(read(text)).toEqual({ numbers, notes: '' });
});

test.each([
  ['12 000', '12 000', '"12 000" as separate numbers'],
  ['12 500\n13 250', '12 500 13 250', '"12 500"'],
  ['7; 1 250 500', '7 1 250 500', '"1 250 500"'],
  ['12 500 13 250', '12 500 13 250', '"12 500"'],
  ['1,250;2,375', '1250 2375', '--comma decimal'],
  ['85%\n90 %', '85 90', '"%"'],
  ['$1,200.00\n"-$5"', '1200.00 -5', '"$"'],
  ['85\nn/a\n90', '85 90', '"n/a", the first on line 2'],
  ['90,100', '90 100', '--comma thousands'],
  ['100,200,300', '100 200 300', '--comma thousands'],
  ['1,5', '1 5', '--comma decimal'],
  ['Quiz 1 scores\n\n80\n90', '80 90', '"Quiz 1 scores"'],
  ['Scores, week 1\n"Maths"\n80', '80', '2 title lines'],
  ['score,\n80,\n90,', '80 90', '"score,"'],
])('%j is %s, with a note', (text, numbers, note) => {
  expect(read(text)).toEqual({ numbers, notes: expect.stringContaining(note) });
});

test.each([
  ['1,5\n2,5', '--comma'],
  ['1,500\n2,250', '--comma'],
  ['1,2,3 4,5,6', '--comma'],
  ['1,5 2.5', '--comma'],
  ['id,score\n1,80', '"id" and "score": pick one with --column'],
  ['Grades\nname;score\nA;80,5', '"name" and "score"'],
  ['\tscore\n0\t80', '--column'],
  ['[1, 2', 'never closed'],
  ['1.250\n1.500,25', '--comma'],
  ['85%\n0.9', 'differ in their signs'],
])('%j is refused', (text, reason) => {
  expect(() => read(text)).toThrow(reason);
});

test.each([
  ['1,5\n2,5', 'decimal', '1.5 2.5'],
  ['1,5\n2,5', 'separator', '1 5 2 5'],
  ['1,500\n2,250', 'thousands', '1500 2250'],
  ['1.250\n1.500,25', 'decimal', '1250 1500.25'],
  ['1.250\n2.5\n3,5', 'decimal', '1.250 2.5 3.5'],
  ['1,5', 'thousands', '1,5'],
])('%j with --comma %s is %s', (text, comma, numbers) => {
  expect(read(text, { comma })).toEqual({ numbers, notes: '' });
});

test.each([
  ['name,score\n"Lee, A",80\nKim,\nRoy,90', 'score', '80 90', 'empty cells'],
  ['name,score\nA,80\nB,90', '2', '80 90', '"name,score"'],
  ['A,80\nB,90', '2', '80 90', 'no header'],
  ['1,80\n2,90', '2', '80 90', ''],
  ['Name;Final Score\nA;80,5\nB;90', 'final score', '80.5 90', ''],
  ['a\tb\n\t"1,500"\nx\t2', 'b', '1500 2', ''],
  [
    'Quiz 1, fall,\n,,\nname,score,note\nA,80,"two\nlines, 5"\nB,90,5\'6"',
    'score',
    '80 90',
    'Quiz 1',
  ],
  ['name,score\nA,80\nTotally,90\nTotal:,170', 'score', '80 90', 'skipped line 4'],
  ['name,2024,2025\nA,1,2', '2025', '2', ''],
  ['score\n80\n90', 'score', '80 90', ''],
])('%j with --column %s is %s', (text, column, numbers, note) => {
  expect(read(text, { column })).toEqual({ numbers, notes: note && expect.stringContaining(note) });
});

test.each([
  ['name,score\nA,80', 'grade', '"name" or "score"'],
  ['name,score\nA,80', '3', 'no column "3"'],
  ['a,a\n1,2', 'a', 'two columns'],
  ['name,score\nLee, A,80', 'score', '3 cells'],
  ['name,score\n"Lee,80\nB,90', 'score', 'quote that is not closed'],
])('%j with --column %s is refused', (text, column, reason) => {
  expect(() => read(text, { column })).toThrow(reason);
});
