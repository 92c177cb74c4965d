/** Reads a board off the screen, given how this program draws it. */
import { withoutColours as plain } from '../../core/output.js';

/** Cuts a line into pieces, so that a column's cell is the same piece of every row. */
export type Cut = (line: string) => string[];

export interface Drawing {
  cut: Cut;
  /** Which piece of a row each column is. */
  spots: number[];
  /** An empty cell, the disc of our first move, and the other disc. */
  signs: [empty: string, first: string, second: string];
  /** Lines from one row to the next. It is negative if the bottom row is printed first. */
  stride: number;
  rows: number;
}

/** Rows from the bottom up. Each cell is a digit: its place among the signs. */
export type Grid = string[];

const LONGEST_ROW = 600;
const MOST_LINES = 200;
const PIECE = /\p{Cc}\[[\d;]{0,20}m|\P{M}\p{M}{0,3}/gu;

/** By place on the line, without colour and with it, and then for cells whose width varies. */
export const CUTS: Cut[] = [
  (line) => plain(line).match(PIECE) ?? [],
  inColour,
  (line) => plain(line).split(/ *[|,│║┃[\]] */),
  (line) => plain(line).match(/[^\s|,[\]]+/g) ?? [],
  (line) => line.split(/[|│║┃]/),
];

function inColour(line: string): string[] {
  let colour = '';
  return (line.match(PIECE) ?? []).flatMap((piece) => {
    if (!piece.startsWith('\x1b[')) return colour + piece;
    colour = /\[(0*|39|49)m/.test(piece) ? '' : colour.replace(piece, '') + piece;
    return [];
  });
}

export function linesOf(screen: string): string[] {
  const lines = screen.split(/\r?\n/).slice(-MOST_LINES);
  return lines.map((line) => line.slice(0, LONGEST_ROW));
}

/** For a program that prints each column as a line: turns those lines into rows. */
export function turnedUpright(screen: string): string {
  const lines = linesOf(screen);
  const cells = lines.map((line) => plain(line).match(/'.'|[^\s|,[\]]+/gu) ?? []);
  const isColumn = (at: number): boolean =>
    cells[at].length > 3 && cells[at].every((cell) => /^('.'|.{1,2}|None)$/u.test(cell));
  const columns = cells.filter((_, at) => isColumn(at));
  const rows = (columns.at(-1) ?? []).map((_, up) => columns.map((one) => one[up]).join(' ┃ '));
  return [...rows, ...lines.filter((_, at) => !isColumn(at))].join('\n');
}

export function discsIn(grid: Grid = []): number {
  return grid.join('').replaceAll('0', '').length;
}

export function hasFloatingDisc(grid: Grid): boolean {
  return grid.some((row, up) =>
    [...row].some((cell, at) => cell !== '0' && grid[up - 1]?.[at] === '0'),
  );
}

export class GridReader {
  /** Most rows come again and again. */
  private readonly known = new Map<string, string>();

  constructor(readonly drawing: Drawing) {}

  /** It is empty for a line that is no row. */
  rowOf(line: string): string {
    if (!this.known.has(line)) {
      const { cut, spots, signs } = this.drawing;
      const pieces = cut(line);
      const cells = spots.map((spot) => signs.indexOf(pieces[spot]));
      if (this.known.size > 20_000) this.known.clear();
      this.known.set(line, cells.includes(-1) ? '' : cells.join(''));
    }
    return this.known.get(line) ?? '';
  }

  /** The last board that has a disc on it. */
  read(screen: string): Grid | undefined {
    const rows = this.fromTheBottom(screen).slice(0, this.drawing.rows);
    return rows.length > 0 ? rows.map((line) => this.rowOf(line)) : undefined;
  }

  /** That board's lines, and whatever looks like a row above them. */
  fromTheBottom(screen: string): string[] {
    const { stride, rows } = this.drawing;
    const lines = stride < 0 ? linesOf(screen) : linesOf(screen).reverse();
    for (const [bottom, line] of lines.entries()) {
      if (!/[12]/.test(this.rowOf(line))) continue;
      const above = lines.slice(bottom).filter((_, index) => index % stride === 0);
      const height = [...above, ''].findIndex((one) => !this.rowOf(one));
      if (height >= rows) return above.slice(0, height);
    }
    return [];
  }

  /** The lines that are not part of a board. */
  talkIn(screen: string): string[] {
    return linesOf(screen).filter((line) => !this.rowOf(line));
  }
}
