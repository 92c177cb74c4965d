import { expect, test } from '@jest/globals';
import { formatHint, mastermindHint } from '../../../src/lib/exercises/mastermind.js';
import { contradiction, parseHint, secretsLeft } from '../../../src/lib/mastermind/clues.js';
import { CODE_TEXTS } from '../../../src/lib/mastermind/codes.js';

const clues = (...rows) =>
  rows.map((row) => ({ guess: row.slice(0, 4), hint: parseHint(row.slice(5)) }));

test.each(['1-2', '1 - 2', '1–2', '1−2', '1 2', '1\t2', '1,2', '1, 2'])('%j is 1-2', (text) => {
  expect(parseHint(text)).toEqual({ exact: 1, misplaced: 2 });
});

test.each([
  ['3-1', 'is impossible'],
  ['2-3', 'counts more than four digits'],
  ['5-0', 'counts more than four digits'],
  ['1', 'is not a hint'],
  ['-1-2', 'is not a hint'],
  ['1-2-0', 'is not a hint'],
  ['1492', 'is not a hint'],
])('%j %s', (text, complaint) => {
  expect(() => parseHint(text)).toThrow(`"${text}" ${complaint}`);
});

test('every hint that can happen is read, and leaves the secrets that give it', () => {
  const hintOf = (secret) => formatHint(mastermindHint(secret, '7094'));
  const hints = CODE_TEXTS.map(hintOf);
  expect(new Set(hints).size).toBe(14);
  for (const hint of new Set(hints)) {
    const left = secretsLeft(clues(`7094 ${hint}`)).map((code) => CODE_TEXTS[code]);
    expect(left).toEqual(CODE_TEXTS.filter((_, code) => hints[code] === hint));
  }
});

test('clues that a secret fits are no contradiction', () => {
  expect(contradiction(clues('2013 0-2', '1865 1-0', '1234 1-2'))).toBeUndefined();
});

test('a contradiction names only the clues that it needs', () => {
  expect(contradiction(clues('0123 0-0', '4589 1-1', '0124 2-0'))).toEqual(
    clues('0123 0-0', '0124 2-0'),
  );
  const needsAll = clues('0123 0-1', '4567 0-1', '8901 0-1');
  expect(contradiction(needsAll)).toEqual(needsAll);
});
