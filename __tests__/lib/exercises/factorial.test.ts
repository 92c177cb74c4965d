import { expect, test } from '@jest/globals';
import { factorial } from '../../../src/lib/exercises/factorial.js';

test('it is the running product, from 0! to 500!', () => {
  let product = 1n;
  for (let n = 0; n <= 500; product *= BigInt(++n)) expect(factorial(n)).toBe(product);
});

test.each([
  [-1, 'negative'],
  [2.5, 'whole number'],
  [NaN, 'whole number'],
  [1_000_001, '1,000,000'],
])('%p is refused', (n, reason) => {
  expect(() => factorial(n)).toThrow(reason);
});
