import { expect, test } from '@jest/globals';
import { Retreat } from '../../../src/lib/rps/retreat.js';

function roundsUntil(retreat, isOn, payoff) {
  let rounds = 0;
  for (; retreat.isOn !== isOn && rounds < 1000; rounds++) retreat.record(payoff);
  return rounds;
}

test('five straight losses start a retreat, and predictions that work end it', () => {
  const retreat = new Retreat();
  expect(roundsUntil(retreat, true, -1)).toBe(5);
  expect(roundsUntil(retreat, false, 1)).toBe(5);
});

test('each retreat that ends in another loss makes the next one longer', () => {
  const retreat = new Retreat();
  const lengths = Array.from({ length: 6 }, () => {
    roundsUntil(retreat, true, -1);
    return roundsUntil(retreat, false, 1);
  });
  expect(lengths[5]).toBeGreaterThan(lengths[0]);
});

test('a player who lures it out again and again wins a bounded number of rounds', () => {
  const retreat = new Retreat();
  let lost = 0;
  for (let round = 0; round < 100_000; round++) {
    if (!retreat.isOn) lost++;
    retreat.record(retreat.isOn ? 1 : -1);
  }
  expect(lost).toBeLessThanOrEqual(40);
});
