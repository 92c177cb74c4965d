/** Below the limits nothing crashes. The lines are an eighth of the limit, and the heap of 1 GiB. */
import { expect, test } from '@jest/globals';
import { runBinary } from './support/binary.js';
import { inFullRun } from './support/full-run.js';

const LENGTH = 8 * 2 ** 20;
const repeated = (piece) => piece.repeat(LENGTH / Buffer.byteLength(piece));

function runOn(commandLine, line) {
  const env = { NODE_OPTIONS: '--max-old-space-size=128' };
  return runBinary(commandLine.split(' '), { input: `${line}\n`, env });
}

test.each([
  ['8ball', 'question'],
  ...inFullRun(['reverse', 'output'], ['pig-latin --text', 'output'], ['dedupe', 'items']),
])('%s --json takes a line of control characters', (commandLine, key) => {
  const line = repeated('\x01\x7f');
  const { stdout } = runOn(`${commandLine} --json`, `${line}\x01`);
  expect(String(JSON.parse(stdout)[key]) === `${line}\x01`).toBe(true);
});

test('a character of two units stays whole in a long JSON string', () => {
  const line = `a${'🙂'.repeat(100_000)}`;
  expect(runOn('8ball --json', line).stdout.includes(line)).toBe(true);
});

test.each([
  ...inFullRun(['one word', 'я'.repeat(2 * LENGTH), `${'я'.repeat(2 * LENGTH)}ay`]),
  ['words with no space', 'ab,'.repeat(LENGTH / 4), 'baay,'.repeat(LENGTH / 4)],
])('pig-latin --text takes %s', (_, line, expected) => {
  const env = { NODE_OPTIONS: '--max-old-space-size=256' };
  const { stdout } = runBinary(['pig-latin', '--text'], { input: line, env });
  expect(stdout === `${expected}\n`).toBe(true);
});

test('a letter can have millions of accents', () => {
  expect(runOn('letters', `a${repeated('\u0301\u0316')}`).stdout).toBe('1\n');
});

test.each([
  ['average --column b', `a,b\n1,2\n${repeated('"a')}`, 'at most 1,000,000'],
  ['dmv', `Ann Lee\n${repeated('1 ')}`, 'is not a date'],
])('%s refuses a huge line in one line', (commandLine, line, reason) => {
  const { stderr, code } = runOn(commandLine, line);
  expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
});
