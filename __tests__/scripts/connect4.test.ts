import { expect, test } from '@jest/globals';
import { Fitter } from '../../scripts/connect4/fit.js';
import { chanceOf, Labeller, POINTS_PER_LOG_ODDS } from '../../scripts/connect4/labels.js';
import { Board } from '../../src/lib/connect4/board.js';
import { TunedEvaluation } from '../../src/lib/connect4/tuned-evaluation.js';
import { STANDARD_SIZE } from '../../src/lib/exercises/connect4.js';
import { seededRandom } from '../../src/lib/random.js';
import { minimax, randomGame, winningMoves } from '../support/connect4.js';

const turn = (moves, value, isStray = false) => ({ moves, value, isStray });

test.each([-500, 500])('a solved label is the truth for X, even if the search said %i', (value) => {
  const random = seededRandom(1);
  const labeller = new Labeller(100_000);
  const endings = Array.from({ length: 30 }, (_, index) =>
    randomGame(STANDARD_SIZE, 7 + (index % 2), random),
  ).filter((game) => winningMoves(game).length === 0);
  const truths = endings.map(
    (game) => (1 + Math.sign(minimax(game)) * (-1) ** game.moves.length) / 2,
  );
  expect(new Set(truths)).toEqual(new Set([0, 0.5, 1]));
  const labels = endings.map(({ moves }) => labeller.label([turn(moves, value)])[0].label);
  expect(labels).toEqual(truths);
});

test('hindsight does not reach back past a stray move', () => {
  const turns = [turn('', 0, true), turn('1', 0), turn('15', -10_000)];
  const labels = new Labeller(0).label(turns).map(({ label }) => label);
  expect(labels).toEqual([0.5, expect.closeTo(0.1), expect.closeTo(0)]);
});

test('the fitted weights make the evaluation give the labels', () => {
  const labels = { 2113293: 0.3, 11122928333: 0.9, 5546: 0.6 };
  const fitter = new Fitter();
  for (let copy = 0; copy < 300; copy++) {
    for (const [moves, label] of Object.entries(labels)) fitter.add({ moves, label });
  }
  fitter.fit(seededRandom(1));
  const board = new Board(STANDARD_SIZE);
  const evaluation = new TunedEvaluation(board, fitter.weights());
  for (const [moves, label] of Object.entries(labels)) {
    board.load(moves);
    const points = (evaluation.start() + evaluation.threatsWorth()) * (-1) ** moves.length;
    expect(chanceOf(points / POINTS_PER_LOG_ODDS)).toBeCloseTo(label, 1);
  }
});
