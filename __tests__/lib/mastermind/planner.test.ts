import { expect, test } from '@jest/globals';
import { ALL_CODES, codeOf, split } from '../../../src/lib/mastermind/codes.js';
import { leastCost } from '../../../src/lib/mastermind/costs.js';
import { Planner } from '../../../src/lib/mastermind/planner.js';
import { relabellings, usefulGuesses } from '../../../src/lib/mastermind/symmetry.js';

const OPENING = codeOf('0123');
const GROUPS = split(ALL_CODES, OPENING);

/** Tries every guess everywhere. */
function cheapest(secrets, known = new Map()) {
  if (secrets.length === 1) return 1;
  const key = secrets.join();
  if (!known.has(key)) {
    const costs = ALL_CODES.map((guess) => split(secrets, guess))
      .filter((groups) => groups.every((group) => group.length < secrets.length))
      .map((groups) => groups.reduce((sum, group) => sum + cheapest(group, known), secrets.length));
    known.set(key, Math.min(...costs));
  }
  return known.get(key);
}

test.each([6, 9])('the plan for the group of %i costs what brute force finds', (size) => {
  const secrets = GROUPS.find((group) => group.length === size);
  const plan = new Planner({ width: 20, hope: 0.7 }).plan({ secrets, played: [OPENING] });
  const known = new Map();
  const afterGuess = split(secrets, plan.guess).map((group) => cheapest(group, known));
  expect(plan.cost).toBe(cheapest(secrets, known));
  expect(plan.cost).toBe(afterGuess.reduce((sum, cost) => sum + cost, size));
});

test('the least cost fills one guess after another', () => {
  expect([0, 1, 2, 14, 15].map(leastCost)).toEqual([0, 1, 3, 27, 30]);
});

test('the guesses that are left out split the secrets no differently', () => {
  const played = [OPENING, codeOf('0145')];
  const shapes = (secrets, guesses) =>
    new Set(guesses.map((guess) => String(split(secrets, guess).map((group) => group.length))));
  for (const secrets of split(GROUPS[0], played[1])) {
    const useful = usefulGuesses(secrets, played);
    expect(useful.length).toBeLessThan(500);
    expect(shapes(secrets, useful)).toEqual(shapes(secrets, ALL_CODES));
  }
});

test('guesses are relabelled only into guesses of the same pattern', () => {
  const from = ['0123', '1456'].map(codeOf);
  const alike = ['9876', '2307'].map(codeOf);
  const found = relabellings(from, ['9876', '2397'].map(codeOf));
  expect(found).toEqual([]);
  const [relabel] = relabellings(from, alike);
  expect(from.map(relabel)).toEqual(alike);
});
