import { expect, test } from '@jest/globals';
import { run } from '../support/run.js';
import { asks, prints, printsJson, refuses } from '../support/tables.js';

prints([
  ['dedupe b a b c a', '', 'b\na\nc\n'],
  [['dedupe', '[1, 2, 1]'], '', '[1, 2]\n'],
  ['dedupe -i Ann ANN bo', '', 'Ann\nbo\n'],
  ['duplicates', 'New York\r\n\n New Delhi\nNew York ', 'New York\nNew Delhi\n'],
  ['dedupe', '', ''],
  ['dedupe', '\n1 2 2\n\n', '1 2\n'],
  ['dedupe', '1,2,2,3', '1,2,3\n'],
  ['dedupe', '1,000 2,000 1,000', '1,000 2,000\n'],
  ['dedupe', '1,000,000', '1,000,000\n'],
  ['dedupe', '[New York, Paris, New York]', '[New York, Paris]\n'],
  ['dedupe', `['a, b', "a, b", 'c']`, "['a, b', 'c']\n"],
  ['dedupe', '[[1, 2], [3], [1, 2]]', '[[1, 2], [3]]\n'],
  ['dedupe', '[warn] full full [sda]', '[warn] full full [sda]\n'],
  ['dedupe --split', 'a b a\nb; c; b', 'a b\nb; c\n'],
  ['dedupe --lines', '5 5\n\n 5 5\n\n5 5', '5 5\n\n 5 5\n'],
]);
printsJson([
  ['dedupe a b a', '', [{ items: ['a', 'b'], removed: 1 }]],
  ['dedupe', 'a\n"b"\na\n', [{ items: ['a', '"b"'], removed: 1 }]],
  ['dedupe', '[1, 1, 1]', [{ items: ['1'], removed: 2 }]],
  ['dedupe', '', [{ items: [], removed: 0 }]],
]);
refuses([['dedupe --split --lines', '', '--lines']]);
asks([['dedupe', ['pear fig pear'], 'pear fig\n']]);

test('a single line of words stays whole, with a note if one repeats', async () => {
  expect(await run('dedupe', { stdin: 'Bora Bora' })).toMatchObject({
    stdout: 'Bora Bora\n',
    stderr: expect.stringContaining('--split'),
  });
  expect((await run('dedupe', { stdin: 'New York' })).stderr).toBe('');
});
