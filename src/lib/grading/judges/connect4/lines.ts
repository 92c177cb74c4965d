/** The lines of a board. */
import { type BoardSize, type Cell, DIRECTIONS, type Game } from '../../../exercises/connect4.js';

/** In the order of `DIRECTIONS`. */
export const DIRECTION_NAMES = [
  'across',
  'on a rising diagonal',
  'on a falling diagonal',
  'up and down',
];

export function allLines({ columns, rows }: BoardSize, length = 4): Cell[][] {
  const lines = Array.from({ length: columns * rows }).flatMap((_, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    return DIRECTIONS.map(([across, up]) =>
      Array.from({ length }, (_, step): Cell => [column + step * across, row + step * up]),
    );
  });
  return lines.filter((line) => line.every(([x, y]) => x < columns && y >= 0 && y < rows));
}

/** Lines that run off the right or the top. Taken modulo the size, they come back on the other side. */
export function wrappingLines({ columns, rows }: BoardSize): Cell[][] {
  const isInside = ([column, row]: Cell): boolean => column < columns && row < rows;
  const lines = allLines({ columns: columns + 3, rows: rows + 3 });
  return lines.filter((line) => line.some(isInside) && !line.every(isInside));
}

/** Of the line that the first two cells are on. */
export function directionOf([[column, row], [nextColumn, nextRow]]: Cell[]): string {
  const isIt = ([across, up]: readonly number[]): boolean =>
    (nextColumn - column) * up === (nextRow - row) * across;
  return DIRECTION_NAMES[DIRECTIONS.findIndex(isIt)];
}

/** The edges of the board that these cells reach. */
export function edgesOf(cells: Cell[], { columns, rows }: BoardSize): string[] {
  return cells.flatMap(([column, row]) => [
    ...(column === 0 ? ['first column'] : []),
    ...(column === columns - 1 ? ['last column'] : []),
    ...(row === 0 ? ['bottom row'] : []),
    ...(row === rows - 1 ? ['top row'] : []),
  ]);
}

export function isWon(game: Game): boolean {
  return game.winningCells.length > 0;
}

export function isFull({ moves, size }: Game): boolean {
  return moves.length === size.columns * size.rows;
}
