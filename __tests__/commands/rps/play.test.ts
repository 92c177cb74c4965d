import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from '@jest/globals';
import { KEYS, PseudoTerminal } from '../../../scripts/drive/terminal.js';
import { BINARY } from '../../support/binary.js';
import { run } from '../../support/run.js';

const played = async (flags, options) =>
  JSON.parse((await run(`rps --json --seed 1 ${flags}`, options)).stdout);

test('each round gets a line that fits its throws, and the score adds them up', async () => {
  const stdin = 'RRPSPSSRPRPPSRSSPRRS';
  const { stdout, code } = await run('rps --seed 1', { stdin });
  const { you, ai, wins, losses, draws } = await played('', { stdin });
  const names = { R: 'rock', P: 'paper', S: 'scissors' };
  const endings = [...stdin].map((yours, round) => {
    if (yours === ai[round]) return 'draw';
    return ['RS', 'SP', 'PR'].includes(yours + ai[round]) ? 'you win' : 'you lose';
  });
  const count = (ending) => endings.filter((other) => other === ending).length;
  expect([you, wins, losses, draws]).toEqual([
    stdin,
    ...['you win', 'you lose', 'draw'].map(count),
  ]);
  expect(stdout.trimEnd().split('\n')).toEqual([
    ...endings.map(
      (ending, at) => `Round ${at + 1}: ${names[you[at]]} vs ${names[ai[at]]}, ${ending}`,
    ),
    expect.stringMatching(`^Score: ${wins} wins?, ${losses} loss(es)?, ${draws} draws?$`),
  ]);
  expect(code).toBe(0);
});

test('arguments, a pipe and a terminal tell the same game', async () => {
  const { stdout } = await run('rps --seed 4 rock PS');
  expect(stdout).toContain('Round 3: scissors');
  expect((await run('rps --seed 4', { stdin: 'Rock\r\n\r\n p, s' })).stdout).toBe(stdout);
  expect((await run('rps --seed 4', { typed: ['r', 'paper', 'S', 'q'] })).stdout).toBe(stdout);
});

test.each([
  ['', 'r\nQUIT\np\n', 'R'],
  ['', 'r p quit\ns\n', 'RP'],
  ['', 'quit\n', ''],
  ['--rounds 3', 'RP\nSRP\nlizard\n', 'RPS'],
  ['--rounds 3', 'RP\n', 'RP'],
  ['--rounds 2 RPS', '', 'RP'],
])('rps %s on %j plays %j', async (flags, stdin, you) => {
  expect(await played(flags, { stdin })).toMatchObject({ you });
});

test('a wrong line is reported and none of it is played, and the game goes on intact', async () => {
  const { stdout, stderr, code } = await run('rps --seed 1', { stdin: 'r\np lizard\ns\n' });
  expect(stderr).toContain(
    'pyfinal rps: line 2: "lizard" is not a throw: use rock, paper, scissors or quit\n',
  );
  expect([stdout, code]).toEqual([(await run('rps --seed 1 RS')).stdout, 0]);
});

test.each([
  ['rps rock spock', '"spock" is not a throw'],
  ['rps --rounds 0', '--rounds: "0" is not a number of rounds'],
  ['rps --level easy', '--level: "easy" is not a choice: use random or hard'],
  ['rps', 'the input is empty'],
])('%s is refused', async (commandLine, message) => {
  expect(await run(commandLine)).toEqual({
    stdout: '',
    stderr: expect.stringContaining(message),
    code: 2,
  });
});

test('only the hard level learns', async () => {
  const stdin = 'R'.repeat(60);
  expect((await played('', { stdin })).losses).toBeGreaterThan(52);
  expect((await played('--level random', { stdin })).losses).toBeLessThan(32);
});

test('the habit is told on a terminal only, and by the hard level only', async () => {
  const typed = [...'R'.repeat(12), 'quit'];
  const told = 'What gave you away: you threw rock 12 times out of 12.';
  expect((await run('rps --seed 1', { typed })).stderr).toContain(told);
  for (const { stdout, stderr } of [
    await run('rps --seed 1', { stdin: typed.join('\n') }),
    await run('rps --seed 1 --level random', { typed }),
  ]) {
    expect(stdout + stderr).not.toContain('gave you away');
  }
});

test('another program can play it round by round, and --rounds ends it with the pipe open', async () => {
  const game = spawn(process.execPath, [BINARY, 'rps', '--rounds', '3', '--no-color']);
  const closed = once(game, 'close');
  const lines = createInterface({ input: game.stdout })[Symbol.asyncIterator]();
  for (const round of [1, 2, 3]) {
    game.stdin.write('paper\n');
    expect((await lines.next()).value).toMatch(`Round ${round}: paper vs `);
  }
  expect((await closed)[0]).toBe(0);
});

test('in a real terminal it takes arrows and letters, and asks again after a slip', async () => {
  const terminal = new PseudoTerminal('pyfinal rps --seed 1', { columns: 40 });
  await terminal.answer('Your throw?', KEYS.right);
  await terminal.waitFor('Round 1: paper');
  await terminal.answer('Your throw?', 'ss');
  await terminal.waitFor('"ss" is more than one throw');
  await terminal.answer('Your throw?', 's');
  await terminal.waitFor('Round 2: scissors');
  await terminal.answer('Your throw?', 'q');
  expect(await terminal.finished()).toBe(0);
  expect(`${terminal.screen().replace(/^›.*\n/gm, '')}\n`).toBe(
    (await run('rps --seed 1 PS')).stdout,
  );
});
