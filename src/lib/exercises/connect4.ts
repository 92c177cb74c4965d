import { badValue } from '../errors.js';
import { listOf, quote } from '../text.js';

export interface BoardSize {
  columns: number;
  rows: number;
}
export type Disc = 'X' | 'O';
export type Connect4Result = Disc | 'draw' | 'unfinished';

/** Counted from 0, from the left and from the bottom. */
export type Cell = [column: number, row: number];

export interface Game {
  size: BoardSize;
  /** The columns played so far, numbered from 1, such as "5546". */
  moves: string;
  /** Each column's discs, from the bottom up. */
  stacks: Disc[][];
  /** The cells of the line or lines that won, if any did. */
  winningCells: Cell[];
  result: Connect4Result;
}

export const STANDARD_SIZE: BoardSize = { columns: 9, rows: 8 };
export const LINE_LENGTH = 4;

/** Steps in columns and rows: across, rising, falling and up. */
export const DIRECTIONS = [
  [1, 0],
  [1, 1],
  [1, -1],
  [0, 1],
] as const;

/** How a game stands after these moves: `connect4Result('1212121')` is `'X'`. */
export function connect4Result(moves: string, size = STANDARD_SIZE): Connect4Result {
  return replay(moves, parseSize(formatSize(size))).result;
}

export function replay(moves: string, size: BoardSize): Game {
  const stacks = Array.from({ length: size.columns }, (): Disc[] => []);
  let game: Game = { size, moves: '', stacks, winningCells: [], result: 'unfinished' };
  for (const move of moves) {
    const fault = faultOf(game, move);
    if (fault) {
      throw badValue(moves, `fails at move ${game.moves.length + 1}: ${quote(move)} ${fault}`);
    }
    game = drop(game, move);
  }
  return game;
}

/** The game after the next player drops a disc. The game that was passed in stays as it is. */
export function drop(game: Game, move: string): Game {
  checkMove(game, move);
  const disc = nextDisc(game);
  const column = Number(move) - 1;
  const stacks = game.stacks.with(column, [...game.stacks[column], disc]);
  const winningCells = linesThrough(stacks, [column, stacks[column].length - 1]);

  let result: Connect4Result = 'unfinished';
  if (winningCells.length > 0) result = disc;
  else if (stacks.every((stack) => stack.length === game.size.rows)) result = 'draw';
  return { size: game.size, moves: game.moves + move, stacks, winningCells, result };
}

export function checkMove(game: Game, move: string): void {
  const fault = faultOf(game, move);
  if (fault) throw badValue(move, fault);
}

export function nextDisc(game: Game): Disc {
  return game.moves.length % 2 === 0 ? 'X' : 'O';
}

export function legalMoves({ stacks, size }: Game): string[] {
  return stacks.flatMap((stack, column) => (stack.length < size.rows ? [String(column + 1)] : []));
}

export function parseSize(text: string): BoardSize {
  const match = /^([4-9])\s*[x×]\s*([4-8])$/i.exec(text.trim());
  if (!match) throw badValue(text, 'is not a board size: use COLUMNSxROWS, from 4x4 to 9x8');
  return { columns: Number(match[1]), rows: Number(match[2]) };
}

export function formatSize({ columns, rows }: BoardSize): string {
  return `${columns}x${rows}`;
}

/** What is wrong with a move, if anything is. */
function faultOf(game: Game, move: string): string | undefined {
  const { columns, rows } = game.size;
  if (game.result !== 'unfinished') return 'comes after the end of the game: leave it out';
  if (!/^[1-9]$/.test(move) || Number(move) > columns) {
    return `is not a column: use 1 to ${columns}`;
  }
  if (game.stacks[Number(move) - 1].length === rows) {
    return `is a full column: use ${listOf(legalMoves(game))}`;
  }
  return undefined;
}

/** The cells of every line of four or more like discs through a cell. */
function linesThrough(stacks: Disc[][], [column, row]: Cell): Cell[] {
  const disc = stacks[column][row];

  function run(across: number, up: number): Cell[] {
    const cells: Cell[] = [];
    for (let step = 1; stacks[column + step * across]?.[row + step * up] === disc; step++) {
      cells.push([column + step * across, row + step * up]);
    }
    return cells;
  }

  return DIRECTIONS.flatMap(([across, up]) => {
    const line: Cell[] = [...run(-across, -up), [column, row], ...run(across, up)];
    return line.length >= LINE_LENGTH ? line : [];
  });
}
