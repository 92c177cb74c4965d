import { expect, test } from '@jest/globals';
import { playMatch } from '../../../bench/connect4/match.js';
import { Board } from '../../../src/lib/connect4/board.js';
import { threatsWorth } from '../../../src/lib/connect4/evaluation.js';
import { LEVELS, Opponent } from '../../../src/lib/connect4/opponent.js';
import { drop, parseSize, STANDARD_SIZE } from '../../../src/lib/exercises/connect4.js';
import { seededRandom } from '../../../src/lib/random.js';
import { minimax, randomGame, SIZES } from '../../support/connect4.js';

function playerAt(level, size = STANDARD_SIZE, random = seededRandom(1)) {
  const opponent = new Opponent(size, level, random);
  return (moves) => opponent.bestColumn(moves);
}

const choices = (player, moves) =>
  [...new Set(Array.from({ length: 20 }, () => player(moves)))].sort();

test.each(LEVELS)('%s takes a win in one, even with a four to block', (level) => {
  expect(choices(playerAt(level), '191919')).toEqual([1]);
});

test.each(['medium', 'hard'])('%s always blocks a four', (level) => {
  expect(choices(playerAt(level), '19191')).toEqual([1]);
});

test('easy sometimes overlooks a four', () => {
  const columns = choices(playerAt('easy'), '19191');
  expect(columns).toContain(1);
  expect(columns.length).toBeGreaterThan(1);
});

test('medium stops an open three before it is made', () => {
  expect([3, 6]).toEqual(expect.arrayContaining(choices(playerAt('medium'), '445')));
});

test('with no way out, it still blocks one of the fours', () => {
  expect(choices(playerAt('hard'), '44556')).toEqual([3, 7]);
});

test('hard varies among equally good moves', () => {
  expect(choices(playerAt('hard'), '4455')).toEqual([3, 6]);
});

test('hard varies its opening, but only among the best moves', () => {
  const columns = [1, 3].map((seed) => playerAt('hard', STANDARD_SIZE, seededRandom(seed))(''));
  expect(new Set(columns)).toEqual(new Set([4, 6]));
});

test.each([
  ['easy', '9x8', '6853663568457'],
  ['medium', '9x8', '54454455644554577777356427788822273322228888866'],
  ['medium', '7x6', '44323433654225565455622343266611111177'],
  ['hard', '5x4', '45242241312314513355'],
])('seed 1 gives the same game in every release: %s on %s', (level, size, moves) => {
  const player = playerAt(level, parseSize(size));
  expect([...moves].map((_, turn) => player(moves.slice(0, turn))).join('')).toBe(moves);
});

test.each(SIZES)('hard plays endings on $columns x $rows perfectly', (size) => {
  const random = seededRandom(size.columns * 10 + size.rows);
  const hard = playerAt('hard', size);
  for (let round = 0; round < 3; round++) {
    const game = randomGame(size, 10, random);
    const known = new Map();
    expect(0 - minimax(drop(game, String(hard(game.moves))), known)).toBe(minimax(game, known));
  }
});

test('each level beats the one below', () => {
  const small = { columns: 5, rows: 4 };
  const match = (levels, size, games) =>
    playMatch(...levels.map((level) => (random) => playerAt(level, size, random)), size, games);
  expect(match(['medium', 'easy'], STANDARD_SIZE, 10).percent).toBeGreaterThan(80);
  expect(match(['hard', 'medium'], small, 10).percent).toBeGreaterThan(50);
});

test('a threat on an odd row is worth more to X than one on an even row', () => {
  const board = new Board(STANDARD_SIZE);
  const worthToX = (moves) => (
    board.load(moves),
    moves.length % 2 === 0 ? threatsWorth(board) : -threatsWorth(board)
  );
  const onRowTwo = worthToX('2113293');
  expect(onRowTwo).toBeGreaterThan(0);
  expect(worthToX('11122928333')).toBeGreaterThan(3 * onRowTwo);
});
