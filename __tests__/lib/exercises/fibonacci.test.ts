import { expect, test } from '@jest/globals';
import { fibonacci } from '../../../src/lib/exercises/fibonacci.js';

test('fifteen terms by default', () => {
  expect(fibonacci().join(' ')).toBe('1 1 2 3 5 8 13 21 34 55 89 144 233 377 610');
});

test('it stays exact past the doubles', () => {
  expect(fibonacci(100).at(-1)).toBe(354224848179261915075n);
  expect(String(fibonacci(10_000).at(-1))).toHaveLength(2090);
});

test.each([-1, 1.5, 10_001])('%p terms are refused', (count) => {
  expect(() => fibonacci(count)).toThrow('0 to 10,000');
});
