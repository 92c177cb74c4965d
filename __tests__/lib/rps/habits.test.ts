import { expect, test } from '@jest/globals';
import { train } from '../../../scripts/rps/training.js';
import { seededRandom } from '../../../src/lib/random.js';
import { habitInputCount, Habits } from '../../../src/lib/rps/habits.js';
import { Throws } from '../../../src/lib/rps/history.js';
import { trainedWeights } from '../../../src/lib/rps/weights.js';

test('the committed weights fit the network', () => {
  const { mixer, neurons } = trainedWeights();
  expect(new Set(neurons.map((neuron) => neuron.length))).toEqual(new Set([habitInputCount()]));
  expect(mixer).toHaveLength(habitInputCount() + neurons.length);
});

test('training teaches a habit, so that it is expected from the second round', () => {
  const random = seededRandom(1);
  const copycats = Array.from({ length: 12 }, () => {
    const opponent = Array.from({ length: 8 }, () => random.between(0, 2));
    return { player: [random.between(0, 2), ...opponent.slice(0, -1)], opponent };
  });
  const weights = train(copycats, random);
  for (const move of [0, 1, 2]) {
    const seat = { own: new Throws(), other: new Throws() };
    seat.own.add(0);
    seat.other.add(move);
    expect(new Habits(seat, weights).forecast()[move]).toBeGreaterThan(0.6);
  }
});
