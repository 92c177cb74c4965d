import { expect, test } from '@jest/globals';
import {
  checkUsername,
  freeVariant,
  usernameChecker,
  USERS,
} from '../../../src/lib/exercises/username.js';

test.each([
  ['abc', 'too-short'],
  ['abcd', 'available'],
  ['x'.repeat(20), 'available'],
  ['x'.repeat(21), 'too-long'],
  ['ADMIN', 'taken'],
  ['🇸🇪🇸🇪🇸🇪', 'too-short'],
  ['e\u0301'.repeat(20), 'available'],
])('%s is %s', (name, verdict) => {
  expect(checkUsername(name)).toBe(verdict);
});

test.each([
  ['Strauß', 'STRAUSS', 'taken'],
  ['STRAUẞ', 'strauss', 'taken'],
  ['Jose\u0301', 'JOS\u00c9', 'taken'],
  ['ΟΔΥΣΣΕΑΣ', 'οδυσσεασ', 'taken'],
  ['Jose', 'José', 'available'],
  ['kırk', 'kirk', 'available'],
])('%s beside the user %s is %s', (name, user, verdict) => {
  expect(checkUsername(name, [user])).toBe(verdict);
});

test('there are ten users, each with a name that follows the rules', () => {
  expect(USERS.map((name) => checkUsername(name, []))).toEqual(Array(10).fill('available'));
});

test('a free variant skips taken numbers, and stays short enough', () => {
  const long = 'x'.repeat(20);
  const check = usernameChecker(['wren', 'WREN2', long]);
  expect(freeVariant('wren', check)).toBe('wren3');
  expect(freeVariant(long, check)).toBe(`${'x'.repeat(19)}2`);
});
