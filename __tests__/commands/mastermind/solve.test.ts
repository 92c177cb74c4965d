import { expect, test } from '@jest/globals';
import { formatHint, mastermindHint } from '../../../src/lib/exercises/mastermind.js';
import { breakCode } from '../../../src/lib/mastermind/codebreaker.js';
import { CODE_TEXTS } from '../../../src/lib/mastermind/codes.js';
import { runBinary } from '../../support/binary.js';
import { jsonLines, run } from '../../support/run.js';

const SECRET = '9876';
const GUESSES = breakCode(SECRET);
const HINTS = GUESSES.map((guess) => formatHint(mastermindHint(SECRET, guess)));

const solve = (answers, flags = '--json') =>
  run(`mastermind --solve ${flags}`, { stdin: answers.join('\n') });

test('the binary plays out every secret, a line each, in 26,274 guesses', () => {
  const { stdout, code } = runBinary(['mastermind', '--solve', ...CODE_TEXTS]);
  const lines = stdout.trimEnd().split('\n');
  expect(lines.map((line) => line.slice(-4))).toEqual(CODE_TEXTS);
  expect(lines.join(' ').split(' ').length).toBe(26_274);
  expect(code).toBe(0);
});

test('a bad secret is reported, and the others are played', async () => {
  const { stdout, stderr, code } = await run(`mastermind --solve 0123,1123 ${SECRET} --json`);
  expect(jsonLines(stdout)).toEqual([
    { secret: '0123', guesses: ['0123'] },
    { secret: SECRET, guesses: GUESSES },
  ]);
  expect(stderr).toBe('pyfinal mastermind: "1123" repeats a digit: use four different digits\n');
  expect(code).toBe(2);
});

test('true hints lead to the secret, in a pipe as on a terminal', async () => {
  const { stdout, code } = await solve(HINTS, '');
  expect(stdout.trimEnd().split('\n').slice(4)).toEqual([
    ...GUESSES.map((guess, index) => `Guess ${index + 1}: ${guess}`),
    `I found ${SECRET} in ${GUESSES.length} guesses.`,
  ]);
  expect(code).toBe(0);
  expect((await run('mastermind --solve', { typed: ['', ...HINTS] })).stdout).toBe(stdout);
});

test.each([
  ['an impossible hint', ['3-1', ...HINTS], 'line 1: "3-1" is impossible'],
  ['too many digits', ['2-3', ...HINTS], 'line 1: "2-3" counts more than four'],
  ['nothing to undo', ['undo', ...HINTS], 'line 1: "undo" has no hint to take back'],
  ['an undone hint', ['1-1', 'UNDO', ...HINTS], 'UNDO\nGuess 1: 0123\n'],
  ['a contradiction, undone', ['0-0', '0-1', 'undo', ...HINTS.slice(1)], 'contradict'],
  ['a contradiction, typed over', ['0-0', '0-1', ...HINTS.slice(1)], 'contradict'],
  ['undoing to the start', ['0-0', '0-1', 'undo', 'undo', ...HINTS], 'undo\nGuess 1: 0123\n'],
  ['a denied last guess', [...HINTS.slice(0, -1), '0-0', '4-0'], 'contradict'],
])('the game survives %s', async (_, answers, message) => {
  const { stdout, stderr, code } = await solve(answers);
  expect(stderr).toContain(message);
  expect(JSON.parse(stdout)).toEqual({ secret: SECRET, guesses: GUESSES });
  expect(code).toBe(0);
});

test('a contradiction names the hints at fault, and no others', async () => {
  const { stdout } = await solve(['0-0', '0-2', '0-0', 'quit'], '');
  expect(stdout).toContain(
    `These hints contradict each other:\n  guess 1: 0123 got 0-0\n  guess 3: ${GUESSES[2]} got 0-0\nType`,
  );
});

test('4-0 is not believed if an earlier hint rules the guess out', async () => {
  // After 3-0 the best guess is one that cannot be the secret.
  const { stdout } = await solve(['3-0', '4-0', 'quit'], '');
  expect(stdout).toContain('contradict');
  expect(stdout).not.toContain('I found');
});

test('quit leaves the secret unknown', async () => {
  expect((await solve(['0-0', 'quit'])).stdout).toBe('{"secret":null,"guesses":["0123"]}\n');
});

test('hints that run out are an error, and Ctrl-C is code 130', async () => {
  expect(await solve(['0-0'])).toMatchObject({ stdout: '', code: 2 });
  expect((await run('mastermind --solve', { typed: ['0-0'] })).code).toBe(130);
});
