import { expect, test } from '@jest/globals';
import { feetToYards } from '../../../src/lib/exercises/feet-to-yards.js';

test.each([
  [9, '3'],
  [10, '3.33333333333333'],
  [20, '6.66666666666667'],
  [0.3, '0.1'],
  [-1, '-0.333333333333333'],
  ['-0', '0'],
  ['1e-20', '0.00000000000000000000333333333333333'],
  ['1e20', '33333333333333333333'],
  ['2.9999999999999999', '1'],
  ['3.000000000000015', '1.00000000000001'],
  ['-3.000000000000015', '-1.00000000000001'],
])('%p feet are %s yards', (feet, yards) => {
  expect(feetToYards(feet)).toBe(yards);
});

test.each([
  [20, 2, '6.67'],
  [9, 2, '3.00'],
  [1.5, 0, '1'],
  [-1.5, 0, '-1'],
  [-0.001, 2, '0.00'],
])('%p feet to %i places are %s yards', (feet, decimals, yards) => {
  expect(feetToYards(feet, decimals)).toBe(yards);
});
