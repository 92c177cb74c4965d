/** The usual mistakes in a win check, each named only where the games played fit it. */
import type { Cell, Game } from '../../../exercises/connect4.js';
import { likelyCause } from '../legacy.js';
import { allLines, directionOf, lastCellOf, wrapsRound } from './lines.js';

/** `missed` and `seen` are games that were won. The first miss is the one to explain. */
export function causeOfMisses(missed: Game[], seen: Game[]): string | undefined {
  const [{ size, result, winningCells }] = missed;
  const direction = directionOf(winningCells);
  const isAlike = (game: Game): boolean =>
    game.winningCells.length === 4 && directionOf(game.winningCells) === direction;
  const [misses, hits] = [missed.filter(isAlike), seen.filter(isAlike)];
  const explains = (test: (game: Game) => boolean): boolean =>
    misses.length > 1 && misses.every(test) && !hits.some(test);
  const touches =
    (test: (cell: Cell) => boolean) =>
    (game: Game): boolean =>
      game.winningCells.some(test);
  const edges: Record<string, (cell: Cell) => boolean> = {
    'first column': ([column]) => column === 0,
    'last column': ([column]) => column === size.columns - 1,
    'bottom row': ([, row]) => row === 0,
    'top row': ([, row]) => row === size.rows - 1,
  };
  const edge = Object.keys(edges).find((name) => explains(touches(edges[name])));
  const endsInTheMiddle = (game: Game): boolean =>
    game.winningCells.slice(1, -1).some((cell) => cell.join() === lastCellOf(game).join());
  return likelyCause(
    [misses.length > 3 && hits.length === 0, `no line ${direction} is ever found`],
    [edge !== undefined, `a range stops one short: lines that reach the ${edge} are not found`],
    [
      explains(endsInTheMiddle),
      'the last disc is only tried as the end of a line, never as its middle',
    ],
    [
      misses.length > 3 && explains((game) => game.result === result),
      'the check works for the other player only',
    ],
  );
}

export function causeOfFalseWin(game: Game): string | undefined {
  const { size, stacks, moves } = game;
  const hasThree = allLines(size, 3).some((line) =>
    line.every(([column, row]) => stacks[column][row] === (moves.length % 2 ? 'X' : 'O')),
  );
  return likelyCause(
    [wrapsRound(game), 'a line wraps round the edge: to Python, index -1 is the last place'],
    [hasThree && moves.length <= 6, 'three in a line are taken for a win'],
  );
}
