/** The usual mistakes in a win check, each named only where the games played fit it. */
import type { Cell, Game } from '../../../exercises/connect4.js';
import type { Cause } from '../../core/finding.js';
import { allLines, directionOf, edgesOf, wrappingLines } from './lines.js';

/** Both lists are of games that were won in one direction. */
export function causeOfMiss(misses: Game[], hits: Game[]): Cause | undefined {
  const [{ size, result, winningCells }] = misses;
  if (misses.length < 3) return undefined;
  const detail = { direction: directionOf(winningCells), count: misses.length };
  if (hits.length === 0) return { code: 'direction-unchecked', detail };
  const explains = (test: (game: Game) => boolean): boolean =>
    misses.every(test) && !hits.some(test);
  const edge = edgesOf(winningCells, size).find((one) =>
    explains((game) => edgesOf(game.winningCells, size).includes(one)),
  );
  if (edge) return { code: 'edge-unchecked', detail: { ...detail, edge } };
  if (explains((game) => game.winningCells.slice(1, -1).some((cell) => isLast(cell, game))))
    return { code: 'middle-unchecked' };
  return explains((game) => game.result === result) ? { code: 'one-player-checked' } : undefined;
}

/** `wins` are the games that the program has ended rightly. */
export function causeOfFalseWin(game: Game, wins: Game[]): Cause | undefined {
  const { size, stacks, moves } = game;
  const isMade = (line: Cell[]): boolean => {
    const cells = line.map(([column, row]): Cell => [column % size.columns, row % size.rows]);
    const discs = new Set(cells.map(([column, row]) => stacks[column][row]));
    return discs.size === 1 && cells.some((cell) => isLast(cell, game));
  };
  if (moves.length <= 6 && allLines(size, 3).some(isMade)) return { code: 'three-win' };
  // A crowded board may hold such a line by chance.
  if (moves.length > (size.columns * size.rows * 2) / 3) return undefined;
  // Three discs of a wrapping line may be in a row, so it must have shown that three do not win.
  const directions = wins.map(({ winningCells }) => directionOf(winningCells));
  const lines = wrappingLines(size).filter((line) => directions.includes(directionOf(line)));
  return lines.some(isMade) ? { code: 'line-wraps' } : undefined;
}

function isLast([column, row]: Cell, { moves, stacks }: Game): boolean {
  return column === Number(moves.at(-1)) - 1 && row === stacks[column].length - 1;
}
