import { expect, test } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import { scratchFolder } from '../support/binary.js';
import { run } from '../support/run.js';
import { prints, printsJson, refuses } from '../support/tables.js';

const folder = scratchFolder();

prints([
  ['username marigold', '', 'marigold is available.\n'],
  [
    'username',
    'abc\n ADMIN \n',
    'abc is too short: use at least 4 characters.\nADMIN is already taken.\n',
    1,
  ],
  ['username', 'a\x1b[2Jb\nabc', 'abc is too short: use at least 4 characters.\n', 2],
]);
printsJson([
  [
    'username a_very_long_name_indeed',
    '',
    [{ name: 'a_very_long_name_indeed', verdict: 'too-long' }],
  ],
]);
refuses([
  ['username wren --users nowhere.txt', '', '"nowhere.txt": no such file'],
  ['username --list wren', '', '--list'],
  ['username wren --column name', '', '--users'],
  ['username wren --users examples/gradebook.csv', '', '"final": pick one with --column'],
  ['username wren --users examples/gradebook.csv --column id', '', 'use "name", "quiz" or "final"'],
]);

test('a file replaces the users, however it was saved', async () => {
  writeFileSync(`${folder}/users`, Buffer.from('\ufeffStrauß\r\n\r\n wren\r\n', 'utf16le'));
  const withUsers = async (...args) =>
    (await run(['username', '--users', `${folder}/users`, ...args])).stdout;
  expect(await withUsers('--list')).toBe('Strauß\nwren\n');
  expect(await withUsers('STRAUSS', 'admin')).toBe(
    'STRAUSS is already taken.\nadmin is available.\n',
  );
});

test.each(['NAME', '1'])('--column %s takes the users from a table', async (column) => {
  expect(
    await run(`username student-01 --users examples/gradebook.csv --column ${column}`),
  ).toEqual({ stdout: 'student-01 is already taken.\n', stderr: '', code: 1 });
});

test('lines that may be rows of a table are names, with a note', async () => {
  writeFileSync(`${folder}/users.txt`, 'wren\nLee, Ann\n');
  expect(await run(['username', '--users', `${folder}/users.txt`, '--list'])).toEqual({
    stdout: 'wren\nLee, Ann\n',
    stderr: expect.stringMatching(/"Lee, Ann".*--column/),
    code: 0,
  });
});

test('a terminal asks until a name is available, and offers a variant of a taken one', async () => {
  expect(await run('username', { typed: ['abc', 'admin', ''] })).toMatchObject({
    stdout:
      'abc is too short: use at least 4 characters.\nadmin is already taken.\nadmin2 is available.\n',
    code: 0,
  });
});

async function listed(file, text, ...flags) {
  writeFileSync(`${folder}/${file}`, text);
  return run(['username', '--users', `${folder}/${file}`, '--list', ...flags]);
}

test.each([
  ['a.csv', 'Members of the club\nname,age\nwren,9\n', '"name" and "age"'],
  ['a.csv', 'Members,\nname,age\nwren,9\n', '"name" and "age"'],
  ['a.txt', 'Members, autumn, 2026\nname\tage\nwren\t9\n', '"name" and "age"'],
  ['a.txt', 'wren, finch, robin\n', 'one name on each line'],
  ['a.txt', `${'finch\n'.repeat(200)}wren,9\n`, 'line 201'],
])('%s is not taken for a list of names (%#)', async (file, text, cause) => {
  expect(await listed(file, text)).toEqual({
    stdout: '',
    stderr: expect.stringContaining(cause),
    code: 2,
  });
});

test.each([
  ['"wren"\nfinch,,\n,,\n', [], 'wren finch'],
  ['Members, autumn, 2026\nname;age\nwren;9\n', ['--column', 'name'], 'wren'],
  ['Name\nid,name\n1,wren\n', ['--column', 'name'], 'wren'],
  ['The members\nwren,9\nfinch,8\n', ['--column', '1'], 'wren finch'],
  ['name,age\nwren,9\nMax,8\nTotal,17\nCount,2\n', ['--column', 'name'], 'wren Max'],
  ['name,age\nTotal,9\nwren,8\naverage,7\n', ['--column', 'name'], 'Total wren average'],
])('%j %j lists %s', async (text, flags, names) => {
  const { stdout } = await listed('a.csv', text, ...flags);
  expect(stdout.trim().split('\n')).toEqual(names.split(' '));
});
