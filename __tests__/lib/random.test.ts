import { expect, test } from '@jest/globals';
import { seededRandom, shuffled } from '../../src/lib/random.js';

const firstRoll = (seed) => seededRandom(seed).between(1, 6);

test('neighbouring seeds give unrelated first draws', () => {
  const pairs = new Map();
  for (let seed = 0; seed < 36_000; seed++) {
    const pair = `${firstRoll(seed)}${firstRoll(seed + 1)}`;
    pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
  }
  expect(pairs.size).toBe(36);
  for (const count of pairs.values()) expect(Math.abs(count - 1000)).toBeLessThan(130);
});

test('seeds that agree in their low 32 bits differ', () => {
  const draw = (seed) => seededRandom(seed).between(0, 1e9);
  expect(draw(5)).not.toBe(draw(5 + 2 ** 32));
});

test('a shuffle reaches every order about as often', () => {
  const random = seededRandom(1);
  const orders = Array.from({ length: 6000 }, () => shuffled(['a', 'b', 'c'], random).join(''));
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
    expect(Math.abs(orders.filter((each) => each === order).length - 1000)).toBeLessThan(120);
  }
});

test.each([-1, 0.5, 2 ** 53, NaN])('%p is not a seed', (seed) => {
  expect(() => seededRandom(seed)).toThrow('not a seed');
});
