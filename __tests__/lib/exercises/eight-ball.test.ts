import { expect, test } from '@jest/globals';
import { FORTUNES, shakeEightBall } from '../../../src/lib/exercises/eight-ball.js';
import { seededRandom } from '../../../src/lib/random.js';

test('ten answers say yes, five maybe and five no', () => {
  const count = (kind) => FORTUNES.filter((fortune) => fortune.kind === kind).length;
  expect(['yes', 'maybe', 'no'].map(count)).toEqual([10, 5, 5]);
});

test('the twenty answers come about equally often', () => {
  const random = seededRandom(8);
  const counts = {};
  for (let shake = 0; shake < 20_000; shake++) {
    const { answer } = shakeEightBall(random);
    counts[answer] = (counts[answer] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(20);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
