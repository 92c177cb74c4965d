import { expect, test } from '@jest/globals';
import { run } from '../support/run.js';
import { asks, prints, printsJson, refuses } from '../support/tables.js';

prints([
  ['yahtzee 1 6 6 1 6 1,2,3,4,6', '', 'full-house none\n'],
  ['yatzee', '2\n3 6 5 6 1\n1 6 6 1 6\n', 'pair full-house\n'],
  ['yatzee', '[3, 6, 5, 6, 1]\n1\u00a06 6\t1 6.0', 'pair full-house\n'],
  ['yatzee', 'input data:  \n1  \n3 6 5 6 1  \nanswer:  pair', 'pair\n'],
  ['yatzee', 'd1,d2,d3,d4,d5\n3,6,5,6,1', 'pair\n'],
]);
printsJson([['yatzee 6 1 6 1 6', '', [{ dice: [6, 1, 6, 1, 6], name: 'full-house' }]]]);
refuses([
  ['yatzee', '2\n1 1 2 2 3\n1 2 3 4 7\n', 'pyfinal yatzee: line 3: "7" is not a die: use 1 to 6'],
  ['yatzee', '1\n1 2 3 4', 'line 2'],
  ['yatzee', '3\n1 2 3 4 5', 'says 3, but 1 hand follows'],
  ['yatzee 1 2 3', '', '3 dice'],
  ['yatzee', 'dice', 'line 1: "dice"'],
  ['yatzee', '', 'no hands'],
  ['yatzee --roll 0', '', '--roll'],
  ['yatzee 1 --roll', '', 'not both'],
]);
asks([['yatzee', ['1 2 3', '1 2 3 4 5'], 'small-straight\n']]);

test('--roll draws the dice that it names', async () => {
  const { stdout } = await run('yatzee --roll --seed 1');
  expect(stdout.match(/●/g)).toHaveLength(15);
  expect(stdout).toMatch(/┘\nsmall-straight\n$/);
});
