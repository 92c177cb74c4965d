import { expect, test } from '@jest/globals';
import { seededRandom } from '../../../src/lib/random.js';
import { Giveaway } from '../../../src/lib/rps/giveaway.js';
import { rotate } from '../../../src/lib/rps/moves.js';
import { parseInitials } from '../../../src/lib/rps/notation.js';

function describeGame(player, answer) {
  const giveaway = new Giveaway();
  player.forEach((move, round) => giveaway.add(move, answer(move, round)));
  return giveaway.describe();
}
const beating = (move) => rotate(move, 1);

test.each([
  ['R'.repeat(10), 'you threw rock 10 times out of 10'],
  ['RPS'.repeat(4), 'you threw what beats your last throw 11 times out of 11'],
  ['RRPSP'.repeat(6), 'you repeated your throw of 5 rounds before 25 times out of 25'],
  ['RRR', undefined],
  ['', undefined],
])('%s gives away: %s', (throws, habit) => {
  expect(describeGame(parseInitials(throws), beating)).toBe(habit);
});

test('it sees a habit that follows the outcome', () => {
  const random = seededRandom(1);
  const giveaway = new Giveaway();
  let [move, lost] = [0, false];
  for (let round = 0; round < 90; round++) {
    const answer = lost && round % 3 > 0 ? beating(move) : random.between(0, 2);
    giveaway.add(move, answer);
    lost = answer === beating(move);
    move = lost ? rotate(move, 2) : random.between(0, 2);
  }
  expect(giveaway.describe()).toMatch(
    /^after a loss, you threw what loses to your last throw (\d+) times out of \1$/,
  );
});

test('a habit that cost nothing gave nothing away', () => {
  expect(describeGame(parseInitials('R'.repeat(20)), () => 2)).toBeUndefined();
});

test('a random player is seldom told of a habit', () => {
  const random = seededRandom(1);
  const anyMove = () => random.between(0, 2);
  const told = Array.from({ length: 200 }, () =>
    describeGame(Array.from({ length: 40 }, anyMove), anyMove),
  );
  expect(told.filter(Boolean).length).toBeLessThan(10);
});
