import { expect, test } from '@jest/globals';
import { run } from '../support/run.js';
import { asks, printsJson, refuses } from '../support/tables.js';

printsJson([
  [
    '8ball Will it rain? --seed 7',
    '',
    [{ question: 'Will it rain?', answer: 'Yes definitely', kind: 'yes' }],
  ],
]);
refuses([
  ['8ball', '', 'empty'],
  [['8ball', ' '], '', 'empty'],
]);
asks([['8ball --seed 7', ['', 'Why?'], 'Yes definitely\n']]);

test('without a seed the answers vary from run to run', async () => {
  const runs = [1, 2].map(() => run('8ball', { stdin: 'Why?\n'.repeat(20) }));
  const [first, second] = await Promise.all(runs);
  expect(first.stdout).not.toBe(second.stdout);
});
