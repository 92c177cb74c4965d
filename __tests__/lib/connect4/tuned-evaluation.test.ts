import { expect, test } from '@jest/globals';
import { alphaBetaPlayer } from '../../../bench/connect4/alpha-beta.js';
import { playMatch } from '../../../bench/connect4/match.js';
import { listBits, lowestBit } from '../../../src/lib/connect4/bits.js';
import { Board } from '../../../src/lib/connect4/board.js';
import { Effort } from '../../../src/lib/connect4/effort.js';
import { listFours, OPEN_FILLINGS } from '../../../src/lib/connect4/fours.js';
import { Ranker } from '../../../src/lib/connect4/ranking.js';
import { THREAT_KINDS } from '../../../src/lib/connect4/threats.js';
import { TunedEvaluation } from '../../../src/lib/connect4/tuned-evaluation.js';
import { WEIGHTS } from '../../../src/lib/connect4/weights.js';
import { STANDARD_SIZE } from '../../../src/lib/exercises/connect4.js';
import { seededRandom } from '../../../src/lib/random.js';
import { randomGame } from '../../support/connect4.js';

const board = new Board(STANDARD_SIZE);
const evaluation = new TunedEvaluation(board, WEIGHTS);
const GAMES = [1, 2, 3, 4, 5].map(
  (seed) => randomGame(STANDARD_SIZE, 8 * seed, seededRandom(seed)).moves,
);

function worthToX(moves) {
  board.load(moves);
  const worth = evaluation.start() + evaluation.threatsWorth();
  return moves.length % 2 === 0 ? worth : 0 - worth;
}

test('each four of the board is listed once, and has weights', () => {
  const fours = listFours();
  const [level, upright, slanting] = [6 * 8, 9 * 5, 2 * 6 * 5];
  expect(fours).toHaveLength(level + upright + slanting);
  expect(new Set(fours.map(({ cells }) => cells.toSorted().join())).size).toBe(fours.length);
  expect(WEIGHTS.fours).toHaveLength(fours.at(-1).firstWeight + OPEN_FILLINGS.length);
  expect(WEIGHTS.threats).toHaveLength(THREAT_KINDS);
});

test.each(GAMES)('the gains of %s add up to its lead, whatever is taken back', (moves) => {
  board.load('');
  let lead = evaluation.start();
  for (const move of moves) {
    board.play(lowestBit(board.now.openColumns()));
    evaluation.lastMoveGain();
    evaluation.takeBack();
    board.undo();
    board.play(Number(move) - 1);
    lead = 0 - lead - evaluation.lastMoveGain();
  }
  expect(evaluation.start()).toBe(lead);
});

test.each(GAMES)('%s is worth as much as its mirror image', (moves) => {
  expect(worthToX(moves.replace(/\d/g, (move) => 10 - move))).toBe(worthToX(moves));
});

test.each([
  ['X', 'odd', '11129223383', '2113293'],
  ['O', 'even', '92113293', '911129223383'],
])('a threat of %s is worth more on an %s row', (_player, _rows, favoured, other) => {
  const threatsWorth = (moves) => (board.load(moves), 0 - evaluation.threatsWorth());
  expect(threatsWorth(favoured)).toBeGreaterThan(threatsWorth(other) + 25);
});

test('looking four moves ahead with it beats a plain search that looks five', () => {
  const tuned = (random) => {
    const ranker = new Ranker(board, new Effort(), evaluation, random);
    return (moves) => {
      board.load(moves);
      const wins = board.now.columnsAt(board.now.myThreats, 0);
      const safe = board.now.safeColumns();
      if (wins !== 0 || safe === 0) return 1 + lowestBit(wins || board.now.openColumns());
      return 1 + ranker.rank(listBits(safe), { depth: 4, nodes: 100_000, whim: 16 }).ranked[0];
    };
  };
  const plain = () => alphaBetaPlayer(STANDARD_SIZE, 5);
  expect(playMatch(tuned, plain, STANDARD_SIZE, 10).percent).toBeGreaterThanOrEqual(90);
});
