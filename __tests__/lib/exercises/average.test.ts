import { expect, test } from '@jest/globals';
import { average } from '../../../src/lib/exercises/average.js';

test.each([
  [[7, 7, 4, 4, 9], '6.2', '7', ['4', '7']],
  [[9, 10, 200], '73', '10', []],
  [[5], '5', '5', ['5']],
  [[0.1, 0.2], '0.15', '0.15', []],
  [['2', '2.0', '+2', '5'], '2.75', '2', ['2']],
  [['0', '-0'], '0', '0', ['0']],
  [['1e17', '3', '-1e17'], '1', '3', []],
  [['1.00000000000000000001', '1.00000000000000000002'], '1', '1.000000000000000000015', []],
  [['123456789012345678', '123456789012345679'], '123456789012345679', '123456789012345678.5', []],
])('%j', (numbers, mean, median, modes) => {
  expect(average(numbers)).toEqual({ count: numbers.length, mean, median, modes });
});

test('decimal places change the mean alone', () => {
  expect(average(['1.25', '1.25', '2'], 0)).toMatchObject({
    mean: '2',
    median: '1.25',
    modes: ['1.25'],
  });
});

test.each([[[]], [[NaN]], [['0x10']]])('%j is refused', (numbers) => {
  expect(() => average(numbers)).toThrow('number');
});
