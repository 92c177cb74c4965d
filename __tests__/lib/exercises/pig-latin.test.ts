import { expect, test } from '@jest/globals';
import { pigLatin, pigLatinText } from '../../../src/lib/exercises/pig-latin.js';

test.each([
  ['Python', 'ythonpay'],
  ['apple', 'ppleaay'],
  ['I', 'iay'],
  ['E\u0301cole', 'colee\u0301ay'],
  ['Привет', 'риветпay'],
  ['𐐀𐐁', '𐐩𐐨ay'],
])('%s is %s', (word, translated) => {
  expect(pigLatin(word)).toBe(translated);
});

test.each(['', 'r2d2', 'two words', 'hi!', '\u0301a'])('%p is not a word', (text) => {
  expect(() => pigLatin(text)).toThrow('not a word');
});

test('running text keeps what is between its words', () => {
  expect(pigLatinText("  'Don't,' I said: 42 well-known")).toBe(
    "  'on'tday,' iay aidsay: 42 ellway-nownkay",
  );
});
