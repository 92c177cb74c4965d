import { expect, test } from '@jest/globals';
import { KEYS, PseudoTerminal } from '../../../scripts/drive/terminal.js';
import { run } from '../../support/run.js';

// Seed 7 draws 3217, in every release.
const play = (stdin, flags = '') => run(`mastermind --play --seed 7 ${flags}`, { stdin });
const afterRules = (stdout) => stdout.trimEnd().split('\n').slice(4);

test('each guess gets its hint, and `hint` costs no guess', async () => {
  const { stdout, code } = await play('hint\n0123\nHINT\n4 5 6 7\n3217\n');
  expect(afterRules(stdout)).toEqual([
    '5,040 secrets are left. Try 0123.',
    'Guess 1: 0123 gets 0-3',
    expect.stringMatching(/^264 secrets are left\. Try \d{4}\.$/),
    'Guess 2: 4567 gets 1-0',
    'Guess 3: 3217 gets 4-0',
    'You found 3217 in 3 guesses!',
    expect.stringMatching(/^I would have needed [2-7]\.$/),
  ]);
  expect(code).toBe(0);
});

test('with one secret left, `hint` names it', async () => {
  const { stdout } = await play('0123\n4567\n3218\n3271\nhint\nquit\n');
  expect(stdout).toContain('1 secret is left. Try 3217.');
});

test.each([
  ['1123', 'repeats a digit'],
  ['123', 'is not a code'],
  ['12 34', 'is not a code'],
  ['undo', 'is not a code'],
])('%j is refused, and the game goes on', async (guess, complaint) => {
  const { stdout, stderr, code } = await play(`0123\n${guess}\n3217\n`, '--json');
  expect(stderr).toContain(`pyfinal mastermind: line 2: "${guess}" ${complaint}`);
  expect(JSON.parse(stdout)).toEqual({ secret: '3217', guesses: ['0123', '3217'] });
  expect(code).toBe(0);
});

test('quit shows the secret', async () => {
  expect(afterRules((await play('quit\n')).stdout)).toEqual(['The secret was 3217.']);
  expect((await play('0123\nq\n', '--json')).stdout).toBe('{"secret":"3217","guesses":["0123"]}\n');
});

test.each([
  ['', 'the input ended before the game did'],
  ['1492', 'give it no codes'],
  ['--solve', 'cannot be used with'],
])('--play %s is an error that keeps the secret', async (flags, complaint) => {
  const { stdout, stderr, code } = await play('0123\n', flags);
  expect(stderr).toContain(complaint);
  expect(stdout + stderr).not.toContain('3217');
  expect(code).toBe(2);
});

test('a narrow terminal shows the same story as a pipe, after a refused guess too', async () => {
  const terminal = new PseudoTerminal('pyfinal mastermind --play --seed 7', { columns: 40 });
  await terminal.answer('Your guess?', '1123');
  await terminal.waitFor('"1123" repeats a digit');
  for (const answer of ['0123', 'hint', '3217']) await terminal.answer('Your guess?', answer);
  expect(await terminal.finished()).toBe(0);
  const narration = terminal.screen().replace(/^›.*\n/gm, '');
  expect(`${narration}\n`).toBe((await play('0123\nhint\n3217\n')).stdout);
});

test('Ctrl-C leaves with code 130', async () => {
  const terminal = new PseudoTerminal('pyfinal mastermind --play');
  await terminal.waitFor('? Your guess?');
  terminal.type(KEYS.ctrlC);
  expect(await terminal.finished()).toBe(130);
});
