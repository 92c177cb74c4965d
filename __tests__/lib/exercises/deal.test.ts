import { expect, test } from '@jest/globals';
import { openingOrder, setUpDeal } from '../../../src/lib/exercises/deal.js';
import { seededRandom } from '../../../src/lib/random.js';

const deals = Array.from({ length: 2000 }, (_, seed) => setUpDeal(seededRandom(seed)));
const ascending = (numbers) => [...numbers].sort((a, b) => a - b);

test('the quick cash is $100 a pip', () => {
  for (const { dice, quickCash } of deals) expect(quickCash).toBe(100 * (dice[0] + dice[1]));
  expect(new Set(deals.map(({ dice }) => dice.join())).size).toBe(36);
});

test('the doors hide a low, a medium and a big multiple, each of four', () => {
  const multiples = (rank) =>
    ascending(new Set(deals.map(({ doors, quickCash }) => ascending(doors)[rank] / quickCash)));
  expect([0, 1, 2].map(multiples)).toEqual([
    [0, 0.05, 0.15, 0.25],
    [1.25, 1.5, 1.75, 2],
    [10, 15, 20, 25],
  ]);
});

test('the Big Deal is behind each door about as often', () => {
  for (const door of [0, 1, 2]) {
    const times = deals.filter(({ doors }) => doors[door] === Math.max(...doors)).length;
    expect(Math.abs(times - deals.length / 3)).toBeLessThan(80);
  }
});

test.each([
  [1, [3, 1, 2]],
  [2, [3, 2, 1]],
  [3, [1, 3, 2]],
])('on door %i the doors open as %j', (picked, order) => {
  expect(openingOrder({ dice: [2, 3], quickCash: 500, doors: [875, 7500, 75] }, picked)).toEqual(
    order,
  );
});
