import { expect, test } from '@jest/globals';
import { countLetters } from '../../../src/lib/exercises/letters.js';

test.each([
  ['Python 3.2', 6, 2],
  ['nai\u0308ve', 5, 0],
  ['日本語 ٣', 3, 1],
  ['\u1100\u1161\u11a8', 1, 0],
  ['_ ! 👍', 0, 0],
  ['', 0, 0],
])('%p has %i letters and %i digits', (text, letters, digits) => {
  expect(countLetters(text)).toMatchObject({ letters, digits });
});

test('each letter is counted ignoring case, and apart from its accented forms', () => {
  expect(Object.fromEntries(countLetters('Ee E\u0301é Σσς').each)).toEqual({ e: 2, é: 2, σ: 3 });
});
