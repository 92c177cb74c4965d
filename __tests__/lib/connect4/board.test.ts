import { expect, test } from '@jest/globals';
import { listBits } from '../../../src/lib/connect4/bits.js';
import { Board } from '../../../src/lib/connect4/board.js';
import { cellAt } from '../../../src/lib/connect4/cells.js';
import { DIRECTIONS, drop, legalMoves, replay } from '../../../src/lib/exercises/connect4.js';
import { seededRandom } from '../../../src/lib/random.js';
import { randomGame, winningMoves, SIZES } from '../../support/connect4.js';

/** The empty cells where a disc would make four, found by looking at every line. */
function naiveThreats({ size, stacks }, disc) {
  const makesFour = (column, row) =>
    DIRECTIONS.some(([across, up]) =>
      [-3, -2, -1, 0].some((first) =>
        [0, 1, 2, 3]
          .map((step) => first + step)
          .every(
            (step) => step === 0 || stacks[column + step * across]?.[row + step * up] === disc,
          ),
      ),
    );
  return stacks.flatMap((stack, column) =>
    [...Array(size.rows).keys()]
      .filter((row) => row >= stack.length && makesFour(column, row))
      .map((row) => cellAt(column, row)),
  );
}

const listCells = ({ left, middle, right }) =>
  [left, middle, right].flatMap((word, index) => listBits(word).map((bit) => 32 * index + bit));
const listMoves = (columns) => listBits(columns).map((column) => String(column + 1));

test.each(SIZES)('agrees with a naive board on random games of $columns x $rows', (size) => {
  const random = seededRandom(size.columns * 10 + size.rows);
  const board = new Board(size);
  for (let round = 0; round < 3; round++) {
    const { moves } = randomGame(size, 3, random);
    board.load(moves);
    // Going backwards checks each undo as well as each move.
    for (; board.count > 0; board.undo()) {
      const game = replay(moves.slice(0, board.count), size);
      const [mover, waiter] = board.count % 2 === 0 ? 'XO' : 'OX';
      const { now } = board;
      expect(listCells(now.myThreats)).toEqual(naiveThreats(game, mover));
      expect(listCells(now.theirThreats)).toEqual(naiveThreats(game, waiter));
      expect(listMoves(now.openColumns())).toEqual(legalMoves(game));
      expect(listMoves(now.columnsAt(now.myThreats, 0))).toEqual(winningMoves(game));
      if (winningMoves(game).length > 0) continue;
      const safe = legalMoves(game).filter((move) => winningMoves(drop(game, move)).length === 0);
      expect(listMoves(now.safeColumns())).toEqual(safe);
    }
  }
});

test.each([
  ['', '1234'],
  ['44', '1234'],
  ['1771', '1234567'],
  ['1177', '1234'],
  ['3', '1234567'],
])('after "%s", the moves that are not mirror images are %s', (moves, kept) => {
  const board = new Board({ columns: 7, rows: 6 });
  board.load(moves);
  expect(listMoves(board.withoutMirrorImages(0b1111111)).join('')).toBe(kept);
});
