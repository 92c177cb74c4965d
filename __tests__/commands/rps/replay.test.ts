import { expect, test } from '@jest/globals';
import { jsonLines, run } from '../../support/run.js';

const GAME = 'RRPSPSSRPRPP\tSPPRSRRPSSPR';
const replayed = async (stdin, flags = '') =>
  (await run(`rps --replay --seed 3 ${flags}`, { stdin })).stdout;

test("replaying the AI's own game gives its throws again", async () => {
  const [game] = jsonLines((await run('rps --seed 3 --json RRPSPSSRPRPPSSRPSRRP')).stdout);
  const line = `${game.you}\t${game.ai}\n`;
  expect(await replayed(line)).toBe(`${game.ai}\n`);
  expect(jsonLines(await replayed(line, '--json'))).toEqual([game]);
});

test('a game gets the same answer wherever it stands, and however it was saved', async () => {
  const alone = await replayed(GAME);
  expect(alone).toMatch(/^[RPS]{12}\n$/);
  expect(await replayed(`\ufeff${GAME}\r\n\r\n${GAME.toLowerCase()} \r\n`)).toBe(alone + alone);
  expect(await replayed('', GAME.replace('\t', ' '))).toBe(alone);
});

test('--rounds keeps the first rounds of each game', async () => {
  expect(await replayed(GAME, '--rounds 5')).toBe(`${(await replayed(GAME)).slice(0, 5)}\n`);
});

test('a bad game is reported, and the others are answered', async () => {
  expect(await run('rps --replay', { stdin: `RPS\tRP\n${GAME}\nRXS\tRPS\n` })).toEqual({
    stdout: expect.stringMatching(/^[RPS]{12}\n$/),
    stderr:
      'pyfinal rps: line 1: "RPS\\tRP" has 3 throws against 2: give both sides one for each round\n' +
      'pyfinal rps: line 3: "X" in round 2 is not a throw: use R, P or S\n',
    code: 2,
  });
});
