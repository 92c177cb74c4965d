import { expect, test } from '@jest/globals';
import { table } from '../../../src/lib/grading/reports/layout.js';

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
