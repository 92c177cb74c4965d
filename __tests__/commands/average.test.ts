import { expect, test } from '@jest/globals';
import { run } from '../support/run.js';
import { asks, prints, printsJson, refuses } from '../support/tables.js';

prints([
  ['average 7 7 4 4 9', '', 'mean: 6.2\nmedian: 7\nmode: 4 7\n'],
  ['average -1E3 -5. .5 −5', '', 'mean: -252.375\nmedian: -5\nmode: -5\n'],
  ['average -1,2,3 --decimals 2', '', 'mean: 1.33\nmedian: 2\nmode: none\n'],
  ['average --comma DECIMAL', '1,5\n2,5', 'mean: 2\nmedian: 2\nmode: none\n'],
  [
    'average --column score',
    'name,score\n"Lee, A",80\nKim,\nRoy,90\n',
    'mean: 85\nmedian: 85\nmode: none\n',
  ],
  ['average 1 10 1 --histogram', '', 'mean: 4\nmedian: 1\nmode: 1\n\n 1: 2 ██\n10: 1 █\n'],
]);
printsJson([['average 2 2.0 +2 5', '', [{ count: 4, mean: '2.75', median: '2', modes: ['2'] }]]]);
refuses([
  ['average', '', 'no numbers'],
  ['average two 3', '', '"two"'],
  ['average', '80\n\n8O\n', 'line 3: "8O"'],
  ['average', 'NaN\n1', 'line 1: "NaN"'],
  ['average', '1,5\n2,5', 'line 1: the commas in "1,5" could be separators or decimal commas'],
  ['average', '1) 80', '"1)"'],
  ['average --comma dot 1', '', 'separator, thousands or decimal'],
]);
asks([['average', ['one', '[1, 2]'], 'mean: 1.5\nmedian: 1.5\nmode: none\n']]);

test('many values are drawn in ranges of a round width', async () => {
  const { stdout } = await run('average --histogram', { stdin: '-7 -5 -1 0 1 2 3 4 5 6 7 8 20' });
  expect(stdout.split('\n').slice(4, -1)).toEqual([
    '-10 to <-5: 1 █',
    '  -5 to <0: 2 ██',
    '   0 to <5: 5 █████',
    '  5 to <10: 4 ████',
    ' 10 to <15: 0',
    ' 15 to <20: 0',
    ' 20 to <25: 1 █',
  ]);
});

test('a note is given once, though the input is read twice', async () => {
  expect((await run('average', { stdin: 'Quiz\n1, 2' })).stderr).toBe(
    'pyfinal average: note: skipped 1 title line: "Quiz"\n',
  );
});
