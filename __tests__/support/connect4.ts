/** Slow and plain ways to know the truth about a Connect 4 position. */
import { drop, legalMoves, replay } from '../../src/lib/exercises/connect4.js';
import { pick } from '../../src/lib/random.js';
import { sampleOf } from './full-run.js';

const ALL_SIZES = [4, 5, 6, 7, 8, 9].flatMap((columns) =>
  [4, 5, 6, 7, 8].map((rows) => ({ columns, rows })),
);

/** The quick run takes the lowest and the highest board of each width. */
export const SIZES = sampleOf(ALL_SIZES, 4, ({ columns }) => columns);

const isWon = (game) => game.winningCells.length > 0;

export function winningMoves(game) {
  return legalMoves(game).filter((move) => isWon(drop(game, move)));
}

/** A game of random moves that pass over every win, until so many cells are empty. */
export function randomGame(size, emptyCells, random) {
  let game = replay('', size);
  while (game.moves.length < size.columns * size.rows - emptyCells) {
    const quiet = legalMoves(game)
      .map((move) => drop(game, move))
      .filter((next) => !isWon(next));
    // Leaving no win open where possible makes for endings that need a real search.
    const calm = quiet.filter((next) => winningMoves(next).length === 0);
    game = quiet.length > 0 ? pick(calm.length > 0 ? calm : quiet, random) : replay('', size);
  }
  return game;
}

/** The exact score for the player to move, by trying everything. */
export function minimax(game, known = new Map()) {
  const emptyCells = game.size.columns * game.size.rows - game.moves.length;
  if (isWon(game)) return -1 - (emptyCells >> 1);
  if (emptyCells === 0) return 0;
  const key = game.stacks.join('/');
  if (!known.has(key)) {
    const scores = legalMoves(game).map((move) => 0 - minimax(drop(game, move), known));
    known.set(key, { game, score: Math.max(...scores) });
  }
  return known.get(key).score;
}
