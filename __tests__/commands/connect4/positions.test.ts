import { expect, test } from '@jest/globals';
import { PseudoTerminal } from '../../../scripts/drive/terminal.js';
import { runBinary } from '../../support/binary.js';
import { inFullRun } from '../../support/full-run.js';
import { jsonLines, run } from '../../support/run.js';

test.each([
  ['--moves 121212', '121212 33'],
  ['--moves 4455', '4455 33'],
  ['--moves 44556', '44556 -33'],
  ['--moves 121212 --size 5x5', '121212 10'],
  ['--moves 1212212134344343 --size 4x4', '1212212134344343 0'],
])('--solve %s', async (flags, answer) => {
  expect(await run(`connect4 --solve ${flags}`)).toEqual({
    stdout: `${answer}\n`,
    stderr: '',
    code: 0,
  });
});

test('what follows the moves on a line is ignored', async () => {
  const stdin = '4455 -2\r\n\r\n 4455\t# open three\r\n4455,7';
  expect((await run('connect4 --solve', { stdin })).stdout).toBe('4455 33\n'.repeat(3));
});

test('both modes have JSON', async () => {
  const solved = await run('connect4 --solve --json --moves 4455');
  expect(jsonLines(solved.stdout)).toEqual([
    { moves: '4455', score: 33, nodes: expect.any(Number) },
  ]);
  const best = await run('connect4 --best --json --moves 19191');
  expect(jsonLines(best.stdout)).toEqual([{ moves: '19191', column: 1 }]);
});

test.each([
  ['448', '"448" fails at move 3: "8" is not a column: use 1 to 7'],
  ['44x5', '"44x5" fails at move 3: "x" is not a column: use 1 to 7'],
  ['4444444', '"4444444" fails at move 7: "4" is a full column: use 1, 2, 3, 5, 6 or 7'],
  ['1212121', '"1212121" is already won by X: give a game that is not over'],
  ['4, 4, 5', '"4, 4, 5" has gaps between its moves: write them together, such as 4453'],
])('%s is reported, and the other lines are answered', async (line, message) => {
  const stdin = `121212\n${line}\n212121\n`;
  const refusal = { stderr: `pyfinal connect4: line 2: ${message}\n`, code: 2 };
  expect(await run('connect4 --best --size 7x6', { stdin })).toEqual({
    stdout: '1\n2\n',
    ...refusal,
  });
  expect(await run('connect4 --solve --size 7x6', { stdin })).toMatchObject(refusal);
});

test.each([
  ['--best --size 4x4 --moves 1212212134344343', 'fills the board'],
  ['--solve --timeout 0', '--timeout: "0" is not a time limit'],
  ['--solve --timeout soon', '--timeout: "soon" is not a number'],
  ['--solve --best', '--solve'],
  ['--solve', 'the input is empty'],
])('%s is refused', async (flags, message) => {
  expect(await run(`connect4 ${flags}`)).toEqual({
    stdout: '',
    stderr: expect.stringContaining(message),
    code: 2,
  });
});

test('after a time-out, the next position is solved', () => {
  expect(runBinary(['connect4', '--solve', '--timeout', '0.2'], { input: '5\n4455\n' })).toEqual({
    stdout: '4455 33\n',
    stderr: expect.stringContaining('line 1: "5" was not solved in 0.2 s: raise --timeout'),
    code: 2,
  });
});

test.each([['4x4', 0], ['5x5', 0], ['6x4', -1], ...inFullRun(['7x4', 0], ['6x5', 0])])(
  'the empty %s board has its known outcome',
  (size, sign) => {
    const { stdout } = runBinary(['connect4', '--solve', '--json', '--size', size, '--moves', '']);
    expect(Math.sign(JSON.parse(stdout).score)).toBe(sign);
  },
);

test('a long search shows its progress on a terminal, and then erases it', async () => {
  const terminal = new PseudoTerminal('pyfinal connect4 --solve --moves 5 --timeout 2', {
    columns: 120,
  });
  expect(await terminal.finished()).toBe(2);
  expect(terminal.raw).toMatch(/Solving: [\d,]+ positions/);
  expect(terminal.screen()).toMatch(/^pyfinal connect4: "5" was not solved in 2 s/);
});
