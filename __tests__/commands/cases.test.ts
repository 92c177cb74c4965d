import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '../support/binary.js';
import { folderOf } from '../support/grading.js';
import { run } from '../support/run.js';

const scratch = scratchFolder();

async function cases(...args) {
  const out = join(folderOf(scratch, {}), 'new');
  const result = await run(['cases', ...args, '--out', out]);
  const read = (name) => readFileSync(join(out, name), 'utf8');
  const inputs = readdirSync(out).filter((name) => name.endsWith('.in'));
  return { ...result, pairs: inputs.map((name) => [read(name), read(name.replace(/in$/, 'ans'))]) };
}

test.each(
  'pig-latin feet-to-yards reverse factorial prime dedupe average letters mastermind yatzee'.split(
    ' ',
  ),
)('pyfinal %s prints each answer exactly', async (exercise) => {
  const { pairs } = await cases(exercise, '--count', '40', '--seed', '3');
  expect(new Set(pairs.map(([input]) => input)).size).toBe(40);
  for (const [stdin, stdout] of pairs) {
    expect(await run(exercise, { stdin })).toEqual({ stdout, stderr: '', code: 0 });
  }
});

test('fibonacci has one case, and says so', async () => {
  const { pairs, stderr } = await cases('8', '--count', '5');
  expect(pairs).toEqual([['', (await run('fibonacci')).stdout]]);
  expect(stderr).toContain('only 1 different case');
});

test('the usual mistakes are always tried, and the seed decides the rest', async () => {
  const { pairs } = await cases('prime');
  expect(pairs.map(([input]) => Number(input))).toEqual(expect.arrayContaining([0, 1, 2, 9, 121]));
  expect((await cases('prime', '--seed', '0')).pairs).toEqual(pairs);
  expect((await cases('prime', '--seed', '1')).pairs).not.toEqual(pairs);
  expect((await cases('prime', '--count', '1')).pairs).toHaveLength(1);
});

test('nothing is overwritten, or half written', async () => {
  const out = folderOf(scratch, { 'prime-05.ans': 'mine' });
  const { stderr, code } = await run(['cases', 'prime', '--out', out]);
  expect(stderr).toMatch(/prime-05.ans" already exists/);
  expect(code).toBe(2);
  expect(readdirSync(out)).toEqual(['prime-05.ans']);
});

test.each([
  [['rps', '--out', scratch], /"rps" has no fixed answers: use pig-latin/],
  [['age', '--out', scratch], /has no fixed answers/],
  [['prime'], /--out/],
  [['prime', '--out', join(folderOf(scratch, { file: '' }), 'file')], /cannot write to/],
])('%j is refused', async (args, message) => {
  expect(await run(['cases', ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});
