import { expect, test } from '@jest/globals';
import { KEYS, PseudoTerminal } from '../../../scripts/drive/terminal.js';
import { runBinary } from '../../support/binary.js';
import { run } from '../../support/run.js';

const lines = (answers) => answers.replaceAll(' ', '\n');

async function play(flags, answers) {
  const { stdout, stderr, code } = await run(`connect4 --json ${flags}`, { stdin: lines(answers) });
  return { game: stdout && JSON.parse(stdout), stderr, code };
}

test.each([
  ['', '1 2 1 2 1 2 1', '1212121', 'X'],
  ['--moves 192837', '3 6', '19283736', 'O'],
  ['--size 4x4 --moves 121221213434434', '3', '1212212134344343', 'draw'],
  ['', '1 2 UNDO 3 q', '13', 'quit'],
  ['--moves 55', 'undo undo quit', '', 'quit'],
  ['', '+5 5.0 quit', '55', 'quit'],
  ['--moves 1212121', '', '1212121', 'X'],
])('two players, %s: %s', async (flags, answers, moves, result) => {
  expect(await play(`--players 2 ${flags}`, answers)).toMatchObject({
    game: { moves, result },
    code: 0,
  });
});

test.each([
  ['--moves 1111', '1', '"1" is a full column: use 2, 3 or 4'],
  ['--moves 1111', '5', '"5" is not a column: use 1 to 4'],
  ['--moves 1111', '12', '"12" is not a column: use 1 to 4'],
  ['--moves 1111', 'left', '"left" is not a column: use 1 to 4, undo, hint or quit'],
  ['--moves=', 'undo', 'there is no move to undo: play a column first'],
])('with %s, the answer %s is refused and the game goes on', async (flags, answer, message) => {
  const { game, stderr, code } = await play(`--players 2 --size 4x4 ${flags}`, `${answer} 2 quit`);
  expect(stderr).toContain(`pyfinal connect4: line 1: ${message}\n`);
  expect([game.moves, code]).toEqual([`${flags.slice(8)}2`, 0]);
});

test('the last disc and the winning line are marked without colour', async () => {
  const { stdout } = await run('connect4 --players 2 --size 5x4 --moves 11223', { stdin: '3\n4' });
  expect(stdout.split('\n\n').slice(1).join('\n')).toBe(`O plays column 3.
┌───────▼───────┐
│ ·  ·  ·  ·  · │
│ ·  ·  ·  ·  · │
│ O  O (O) ·  · │
│ X  X  X  ·  · │
└───────────────┘
  1  2  3  4  5
X plays column 4.
┌──────────▼────┐
│ ·  ·  ·  ·  · │
│ ·  ·  ·  ·  · │
│ O  O  O  ·  · │
│[X][X][X][X] · │
└───────────────┘
  1  2  3  4  5
X wins!
Moves: 1122334
`);
});

test('a terminal and a pipe get the same text', async () => {
  const commandLine = 'connect4 --level medium --seed 3';
  const piped = await run(commandLine, { stdin: '5\n4\nundo\nquit' });
  const typed = await run(commandLine, { typed: ['5', '4', 'undo', 'quit'] });
  expect(typed.stdout).toBe(piped.stdout);
});

test('undo takes back the reply of the AI too, but never its opening move', async () => {
  const { game, stderr } = await play('--level easy --first ai', '1 undo undo quit');
  expect(game.moves).toHaveLength(1);
  expect(stderr).toContain('line 3: there is no move to undo');
});

test('the AI moves at once if --moves leaves it to move', async () => {
  expect((await play('--moves 1929193', '')).game).toEqual({ moves: '19291939', result: 'O' });
});

test('a hint is strong at any level, and is what Enter plays', async () => {
  const { stdout } = await run('connect4 --level easy --moves 191919', { typed: ['hint', ''] });
  expect(stdout).toContain('Hint: try column 1.');
  expect(stdout).toContain('X wins: you beat the AI!');
});

test('a game that is cut short can be resumed', async () => {
  const flags = '--first ai --level easy --size 7x6 --moves 445';
  const ended = await run(`connect4 ${flags}`);
  const interrupted = await run(`connect4 ${flags}`, { typed: [] });
  expect([ended.code, interrupted.code]).toEqual([2, 130]);
  for (const { stdout } of [ended, interrupted]) {
    expect(stdout).toContain(`Moves: 445\nTo resume: pyfinal connect4 ${flags}\n`);
  }
});

test.each([
  ['--size 10x8', '--size: "10x8" is not a board size'],
  ['--players 3', '--players: "3" is not a choice: use 1 or 2'],
  ['--moves 550', '"550" fails at move 3'],
])('%s is refused before the game starts', async (flags, message) => {
  expect(await run(`connect4 ${flags}`)).toEqual({
    stdout: '',
    stderr: expect.stringContaining(message),
    code: 2,
  });
});

test('a seed replays a game against hard, with or without hints', () => {
  const game = (answers) =>
    runBinary(['connect4', '--json', '--seed', '7'], { input: lines(answers) });
  const { stdout } = game('5 4 quit');
  expect(JSON.parse(stdout).moves).toMatch(/^5\d4\d$/);
  expect(game('5 hint 4 quit').stdout).toBe(stdout);
});

test('in a terminal of 40 columns, a column is picked with the arrows or typed', async () => {
  const terminal = new PseudoTerminal('pyfinal connect4 --players 2', { columns: 40 });
  await terminal.answer("X's column", KEYS.left);
  await terminal.answer("O's column", '9');
  await terminal.answer("X's column", 'quit');
  expect(await terminal.finished()).toBe(0);
  expect(terminal.screen()).toContain('│ ·  ·  ·  X  ·  ·  ·  · (O)│');
});
