import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LEARNING_BOTS } from '../../../bench/rps/learning-bots.js';
import { COPY_BOTS, playMatch, THE_AI } from '../../../bench/rps/match.js';
import { SIMPLE_BOTS } from '../../../bench/rps/simple-bots.js';
import { seededRandom } from '../../../src/lib/random.js';
import { createAi, replay } from '../../../src/lib/rps/ai.js';
import { MEMORY } from '../../../src/lib/rps/history.js';
import { rotate } from '../../../src/lib/rps/moves.js';

const BOTS = { ...SIMPLE_BOTS, ...LEARNING_BOTS, ...COPY_BOTS };
const hard = (seed) => createAi('hard', seededRandom(seed));
const gameOf = (rounds) => ({
  player: rounds.map(([move]) => move),
  opponent: rounds.map(([, move]) => move),
});

test("no throw affects the AI's throw in its own round or an earlier one", () => {
  const round = fc.tuple(fc.nat(2), fc.nat(2));
  const rounds = fc.array(round, { minLength: 1, maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(rounds, rounds, rounds, (shared, one, another) => {
      const [first, second] = [one, another].map((ending) =>
        replay(gameOf([...shared, ...ending]), hard(1)).slice(0, shared.length + 1),
      );
      expect(first).toEqual(second);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("a replay learns from the recorded opponent's throws", () => {
  const random = seededRandom(3);
  const opponent = Array.from({ length: 80 }, () => random.between(0, 2));
  const player = [0, ...opponent.slice(0, -1)];
  expect(replay({ player, opponent }, hard(1)).slice(30)).toEqual(
    player.slice(30).map((move) => rotate(move, 1)),
  );
});

test.each([
  ['constant', 285],
  ['rotating', 285],
  ['beats the last', 270],
  ['frequency', 250],
  ['anti-rotation', 250],
  ['history matcher', 240],
  ['Markov, order 2', 180],
  ['never repeats', 100],
  ['foxtrot', 90],
])('in 300 rounds it beats the bot "%s" by more than %d', (name, margin) => {
  expect(playMatch(THE_AI, BOTS[name], 1, 300)).toBeGreaterThan(margin);
});

test('it retreats from a player who knows its every throw, but for the random ones', () => {
  // With no retreat it would lose nearly every round.
  expect(playMatch(THE_AI, BOTS['mind reader'], 1, 400)).toBeGreaterThan(-50);
});

test('it still finds a long cycle once its memory has wrapped round', () => {
  const random = seededRandom(5);
  const cycle = Array.from({ length: 400 }, () => random.between(0, 2));
  const player = Array.from({ length: MEMORY + 100 }, (_, round) => cycle[round % 400]);
  const answers = replay({ player, opponent: player.map(() => random.between(0, 2)) }, hard(1));
  expect(answers.slice(-150)).toEqual(player.slice(-150).map((move) => rotate(move, 1)));
});

test('the opening differs from seed to seed', () => {
  const openings = Array.from({ length: 60 }, (_, seed) => hard(seed).choice);
  expect(new Set(openings).size).toBe(3);
});

test('the random level throws evenly, whatever the player does', () => {
  const against = (move) => {
    const throws = new Array(3000).fill(move);
    return replay({ player: throws, opponent: throws }, createAi('random', seededRandom(1)));
  };
  expect(against(0)).toEqual(against(1));
  for (const move of [0, 1, 2]) {
    expect(Math.abs(against(0).filter((thrown) => thrown === move).length - 1000)).toBeLessThan(80);
  }
});
