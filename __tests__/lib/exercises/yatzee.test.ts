import { expect, test } from '@jest/globals';
import { nameHand } from '../../../src/lib/exercises/yatzee.js';

test('all 7,776 hands have their known counts', () => {
  const counts = {};
  for (let hand = 0; hand < 6 ** 5; hand++) {
    const name = nameHand([...hand.toString(6).padStart(5, '0')].map((digit) => Number(digit) + 1));
    counts[name] = (counts[name] ?? 0) + 1;
  }
  expect(counts).toEqual({
    pair: 3600,
    'two-pairs': 1800,
    three: 1200,
    none: 480,
    'full-house': 300,
    four: 150,
    'small-straight': 120,
    'big-straight': 120,
    yatzee: 6,
  });
});

test.each([
  [[2, 4, 3, 5, 1], 'small-straight'],
  [[6, 3, 4, 2, 5], 'big-straight'],
  [[1, 2, 3, 4, 6], 'none'],
])('%j is %s', (dice, name) => {
  expect(nameHand(dice)).toBe(name);
});

test.each([
  [[1, 2, 3, 4], 'five dice'],
  [[1, 2, 3, 4, 7], 'not a die'],
])('%j is refused', (dice, reason) => {
  expect(() => nameHand(dice)).toThrow(reason);
});
