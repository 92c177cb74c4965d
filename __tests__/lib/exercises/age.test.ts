import { expect, test } from '@jest/globals';
import { calculateAges } from '../../../src/lib/exercises/age.js';

test.each([
  [1990, 2026, 2035, 36, 45],
  [2026, 2026, 2035, 0, 9],
  [1876, 2026, 2035, 150, 159],
  [1990, 2040, 2035, 50, 45],
  [2036, 2040, 2035, 4, null],
])('born %i, in %i and in %i', (birthYear, year, targetYear, age, targetAge) => {
  expect(calculateAges(birthYear, year, targetYear)).toEqual({
    birthYear,
    year,
    age,
    targetYear,
    targetAge,
  });
});

test.each([
  [2027, 'still to come'],
  [1875, 'over 150'],
  [90, 'four digits'],
  [1990.5, 'four digits'],
])('the birth year %p is refused', (year, reason) => {
  expect(() => calculateAges(year, 2026)).toThrow(reason);
});
