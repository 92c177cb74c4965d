/** A seed gives these draws in every release. If a test here fails, mend the code, never the test. */
import { expect, test } from '@jest/globals';
import { jsonLines, run } from './support/run.js';

test.each([
  {
    seed: 0,
    dice: [4, 3],
    doors: [10500, 1050, 175],
    answers: ["Don't count on it", 'Most likely'],
    licence: '1349155',
    hands: ['43666', '64454'],
    number: 6,
    code: '5932',
  },
  {
    seed: 42,
    dice: [5, 4],
    doors: [135, 9000, 1575],
    answers: ['Better not tell you now', 'Ask again later'],
    licence: '9565592',
    hands: ['54155', '42326'],
    number: 43,
    code: '2785',
  },
  {
    seed: 2 ** 53 - 1,
    dice: [6, 4],
    doors: [50, 1500, 25000],
    answers: ["Don't count on it", 'Yes definitely'],
    licence: '3674295',
    hands: ['64424', '15363'],
    number: 46,
    code: '5072',
  },
])('seed $seed', async ({ seed, ...promised }) => {
  const draw = async (commandLine, stdin = '') =>
    jsonLines((await run(`${commandLine} --json --seed ${seed}`, { stdin })).stdout);
  const everyGuess = Array.from({ length: 50 }, (_, index) => index + 1).join('\n');
  const [{ dice, doors }] = await draw('deal', 'keep');
  expect({
    dice,
    doors,
    answers: (await draw('8ball', 'a\nb')).map(({ answer }) => answer),
    licence: (await draw('dmv', 'a b\n1/1/70'))[0].number,
    hands: (await draw('yatzee --roll 2')).map((hand) => hand.dice.join('')),
    number: (await draw('guess', everyGuess))[0].secret,
    code: (await draw('mastermind --play', 'quit'))[0].secret,
  }).toEqual(promised);
});
