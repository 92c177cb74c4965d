import { expect, test } from '@jest/globals';
import { jsonLines, run } from '../support/run.js';
import { asks, prints, printsJson, refuses } from '../support/tables.js';

prints([
  ['age 1990 --year 2026', '', 'You are 36 now and will be 45 in 2035.\n'],
  [
    'age --year 2040',
    '1990\n2038',
    'You are 50 now and were 45 in 2035.\nYou are 2 now and were not yet born in 2035.\n',
  ],
]);
printsJson([
  [
    'age 1990 --year 2026 --in 2050',
    '',
    [{ birthYear: 1990, year: 2026, age: 36, targetYear: 2050, targetAge: 60 }],
  ],
]);
refuses([
  ['age 90', '', '"90" is not a year'],
  ['age 1990 --year soon', '', '--year: "soon"'],
  ['age', '\n', 'empty'],
]);
asks([['age --year 2026', ['', '2030', '1990'], 'You are 36 now and will be 45 in 2035.\n']]);

test('the year comes from the clock', async () => {
  expect(jsonLines((await run('age 2000 --json')).stdout)[0].year).toBe(new Date().getFullYear());
});
