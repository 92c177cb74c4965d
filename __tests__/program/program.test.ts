import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { COMMANDS } from '../../src/commands/index.js';
import { run } from '../support/run.js';
import { prints, refuses } from '../support/tables.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

prints([
  ['--version', '', `${version}\n`],
  ['--json --no-color --no-input --seed 1 fibonacci 1', '', '{"terms":["1"]}\n'],
  ['fibonacci 1 --json --no-color --no-input --seed 1', '', '{"terms":["1"]}\n'],
  ['6 97', '', '97 is prime\n'],
  ['--seed 6 4 abc', '', 'cba\n'],
]);
refuses([
  ['help prme', '', "unknown command 'prme': did you mean prime?"],
  ['help nope', '', "unknown command 'nope': see pyfinal --help"],
  ['mastermnd', '', 'did you mean mastermind?'],
  ['prime --quite 7', '', 'did you mean --quiet?'],
  ['prime --nope', '', "pyfinal prime: unknown option '--nope': see pyfinal prime --help"],
  [['prime', '--\x1b[2J\n'], '', '--\\u001b[2J\\n'],
  ['--seed x 8ball why', '', 'pyfinal 8ball: "x" is not a seed'],
  ['8ball why --seed -1', '', '"-1" is not a seed'],
  ['8ball why --seed 9007199254740992', '', 'is not a seed'],
  ['age --year', '', 'missing'],
  [`prime ${'x'.repeat(500)}`, '', `"${'x'.repeat(37)}..."`],
]);

test('the help names every command, and fits 80 by 24', async () => {
  const { stdout } = await run('--help');
  for (const { name, summary } of COMMANDS)
    expect(stdout.replace(/ +/g, ' ')).toContain(` ${name} ${summary}`);
  expect(stdout).toMatch(/ 6 prime/);
  expect(stdout.split('\n').length).toBeLessThanOrEqual(24);
  expect(stdout).not.toMatch(/.{81}/);
});

test('the help fits a narrow terminal', async () => {
  expect((await run('--help', { typed: [], columns: 40 })).stdout).not.toMatch(/.{41}/);
});

test('no command gives the help in a pipe, and the menu on a terminal', async () => {
  for (const args of ['', 'help', 'help help', 'help -h'])
    expect(await run(args)).toEqual(await run('--help'));
  expect((await run('--no-input', { typed: [] })).stdout).toContain('Usage:');
  expect((await run('--json', { typed: ['factorial', '3'] })).stdout).toBe(
    '{"n":3,"factorial":"6"}\n',
  );
});

test.each(COMMANDS.map(({ name }) => name))('%s has help with examples', async (name) => {
  const help = await run([name, '--help']);
  expect(help.stdout).toMatch(
    new RegExp(`^Usage: pyfinal ${name}.*Examples:\\n  .*pyfinal ${name}`, 's'),
  );
  expect(await run(['help', name])).toEqual(help);
});

test('--no-input forbids prompts', async () => {
  expect(await run('prime --no-input', { typed: ['7'] })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--no-input'),
  });
});

test('Ctrl-C at a prompt ends quietly with 130', async () => {
  expect(await run('prime', { typed: [] })).toEqual({ stdout: '', stderr: '', code: 130 });
});

test.each([
  [undefined, {}, false],
  [undefined, { CI: 'true' }, false],
  [undefined, { FORCE_COLOR: '1' }, true],
  [[], {}, true],
  [[], { NO_COLOR: '1' }, false],
  [[], { TERM: 'dumb' }, false],
  [[], { FORCE_COLOR: '0' }, false],
])('with a terminal %p and %p, colour is %p', async (typed, env, colored) => {
  const { stdout } = await run('deal --choice keep', { typed, env });
  expect(stdout.includes('\x1b[')).toBe(colored);
});
