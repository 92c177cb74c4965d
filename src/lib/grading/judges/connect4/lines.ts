/** The lines of a board, and a few questions about a game that the judge keeps asking. */
import {
  type BoardSize,
  type Cell,
  DIRECTIONS,
  type Disc,
  type Game,
  LINE_LENGTH,
} from '../../../exercises/connect4.js';

/** In the order of `DIRECTIONS`. */
export const DIRECTION_NAMES = [
  'across',
  'on a rising diagonal',
  'on a falling diagonal',
  'up and down',
];

export function allLines({ columns, rows }: BoardSize, length = LINE_LENGTH): Cell[][] {
  const starts = Array.from({ length: columns * rows }, (_, at) => [
    at % columns,
    Math.floor(at / columns),
  ]);
  return starts
    .flatMap(([column, row]) =>
      DIRECTIONS.map(([across, up]) =>
        Array.from({ length }, (_, step): Cell => [column + step * across, row + step * up]),
      ),
    )
    .filter((line) => line.every(([column, row]) => column < columns && row >= 0 && row < rows));
}

/** Of the line that the first two cells are on. */
export function directionOf([[column, row], [nextColumn, nextRow]]: Cell[]): string {
  const isIt = ([across, up]: readonly number[]): boolean =>
    (nextColumn - column) * up === (nextRow - row) * across;
  return DIRECTION_NAMES[DIRECTIONS.findIndex(isIt)];
}

/** For each direction, how long a line this disc would make in this column. Far quicker than `drop`. */
export function lengthsAt(stacks: Disc[][], column: number, disc: Disc): number[] {
  const row = stacks[column].length;
  const run = (across: number, up: number): number => {
    let step = 1;
    for (; row + step * up >= 0 && column + step * across >= 0; step++) {
      if (stacks[column + step * across]?.[row + step * up] !== disc) break;
    }
    return step - 1;
  };
  return DIRECTIONS.map(([across, up]) => 1 + run(across, up) + run(-across, -up));
}

export function lastCellOf({ moves, stacks }: Game): Cell {
  const column = Number(moves.at(-1)) - 1;
  return [column, stacks[column].length - 1];
}

export function isWon(game: Game): game is Game & { result: Disc } {
  return game.winningCells.length > 0;
}

export function isFull({ moves, size }: Game): boolean {
  return moves.length === size.columns * size.rows;
}

/** Whether four would be in a line if the board's edges were joined. */
export function wrapsRound({ stacks, size: { columns, rows } }: Game): boolean {
  const discAt = (column: number, row: number): Disc | undefined =>
    stacks[column % columns][(row + rows) % rows];
  return stacks.some((stack, column) =>
    stack.some((disc, row) =>
      DIRECTIONS.some(([across, up]) =>
        [1, 2, 3].every((step) => discAt(column + step * across, row + step * up) === disc),
      ),
    ),
  );
}
