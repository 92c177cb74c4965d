import { expect, test } from '@jest/globals';
import { issueLicence } from '../../../src/lib/exercises/dmv.js';

const BORN = { year: 1971, month: 5, day: 15 };
const lowest = { between: (low) => low };

test.each([
  ['anthony JAMES mullen', 'Anthony James', 'Mullen'],
  ['  ada \t McKay ', 'Ada', 'Mckay'],
  ["élise marie anne o'neil", 'Élise Marie Anne', "O'neil"],
])('%s', (name, firstNames, lastName) => {
  expect(issueLicence(name, BORN, lowest)).toMatchObject({ firstNames, lastName });
});

test('the number keeps its leading zeros', () => {
  expect(issueLicence('a b', BORN, lowest).number).toBe('0000000');
});

test.each([
  [2021, 28],
  [2024, 29],
  [2100, 28],
])('a leap birthday expires in %i on day %i', (year, day) => {
  const born = { year: 2000, month: 2, day: 29 };
  expect(issueLicence('a b', born, lowest, year).expires).toEqual({ year, month: 2, day });
});

test.each([
  ['cher', BORN, 'one name'],
  ['a 05/15/71', BORN, 'not a name'],
  ['a b\x1b[2J', BORN, 'not a name'],
  ['a '.repeat(3000), BORN, 'too long'],
  ['a b', { ...BORN, day: 32 }, 'not a day'],
  ['a b', { ...BORN, year: 2022 }, 'after the expiry'],
])('bad application %#', (name, born, reason) => {
  expect(() => issueLicence(name, born, lowest)).toThrow(reason);
});
