import { expect, test } from '@jest/globals';
import { Board } from '../../../src/lib/connect4/board.js';
import { Effort } from '../../../src/lib/connect4/effort.js';
import { FollowUp, NO_PROOF } from '../../../src/lib/connect4/follow-up.js';
import { Solver } from '../../../src/lib/connect4/solver.js';
import { replay } from '../../../src/lib/exercises/connect4.js';
import { seededRandom } from '../../../src/lib/random.js';
import { minimax, randomGame, winningMoves, SIZES } from '../../support/connect4.js';

/** Sets up `board` with each unfinished position that minimax met on its way, and its true score. */
function* scoredPositions(start, board) {
  const known = new Map();
  minimax(start, known);
  for (const { game, score } of known.values()) {
    board.load(game.moves);
    yield { game, score };
  }
}

test('scores each position of the 4x4 game after 23 as minimax does', () => {
  const size = { columns: 4, rows: 4 };
  const board = new Board(size);
  const solver = new Solver(board, new Effort());
  const positions = scoredPositions(replay('23', size), board);
  let checked = 0;
  for (const { game, score } of positions) {
    if (solver.score() !== score) throw new Error(`${game.moves} should score ${score}`);
    checked++;
  }
  expect(checked).toBeGreaterThan(20_000);
});

test('sees a win by three in a column, where the block lands below a threat', () => {
  const game = replay('523121211264316345324555', { columns: 6, rows: 5 });
  const board = new Board(game.size);
  board.load(game.moves);
  expect(new Solver(board, new Effort()).score()).toBe(minimax(game));
});

test.each(SIZES)('scores endings on $columns x $rows as minimax does', (size) => {
  const random = seededRandom(size.columns * 10 + size.rows);
  const board = new Board(size);
  const solver = new Solver(board, new Effort());
  const followUp = new FollowUp(board);
  const faults = [];
  let proofs = 0;
  for (let round = 0; round < 3 || (proofs === 0 && round < 20); round++) {
    for (const { game, score } of scoredPositions(randomGame(size, 11, random), board)) {
      if (solver.score() !== score) faults.push(`${game.moves} should score ${score}`);
      const sure = winningMoves(game).length > 0 ? NO_PROOF : followUp.outcome(0);
      if (sure > score) faults.push(`${game.moves} is not sure of ${sure}`);
      if (sure !== NO_PROOF) proofs++;
    }
  }
  expect(faults).toEqual([]);
  expect(proofs).toBeGreaterThan(0);
});
