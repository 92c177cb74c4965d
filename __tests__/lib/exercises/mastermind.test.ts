import { expect, test } from '@jest/globals';
import { mastermindHint, formatHint } from '../../../src/lib/exercises/mastermind.js';

test('the hints for all 5,040 guesses have their known counts', () => {
  const counts = {};
  for (let number = 0; number < 10_000; number++) {
    const guess = String(number).padStart(4, '0');
    if (new Set(guess).size < 4) continue;
    const hint = formatHint(mastermindHint('0472', guess));
    counts[hint] = (counts[hint] ?? 0) + 1;
  }
  expect(counts).toEqual({
    '0-0': 360,
    '0-1': 1440,
    '0-2': 1260,
    '0-3': 264,
    '0-4': 9,
    '1-0': 480,
    '1-1': 720,
    '1-2': 216,
    '1-3': 8,
    '2-0': 180,
    '2-1': 72,
    '2-2': 6,
    '3-0': 24,
    '4-0': 1,
  });
});

test.each([
  ['472', 'four digits'],
  ['12345', 'four digits'],
  ['1123', 'repeats'],
])('%s is refused', (code, reason) => {
  expect(() => mastermindHint('1492', code)).toThrow(reason);
  expect(() => mastermindHint(code, '1492')).toThrow(reason);
});
