import type { Colors } from 'picocolors/types.js';
import type { Disc, Game } from '../../lib/exercises/connect4.js';

export function paint(disc: Disc, text: string, colors: Colors): string {
  return colors.bold(disc === 'X' ? colors.red(text) : colors.yellow(text));
}

/** The last disc stands in ( ) below a ▼, and a winning line in [ ]. */
export function drawBoard({ size, moves, stacks, winningCells }: Game, colors: Colors): string {
  const lastColumn = Number(moves.at(-1)) - 1;

  function drawCell(column: number, row: number): string {
    const disc = stacks[column].at(row);
    if (disc === undefined) return colors.dim(' · ');
    if (winningCells.some((cell) => cell[0] === column && cell[1] === row)) {
      return colors.inverse(paint(disc, `[${disc}]`, colors));
    }
    const isLast = column === lastColumn && row === stacks[column].length - 1;
    return paint(disc, isLast ? `(${disc})` : ` ${disc} `, colors);
  }

  const across = (draw: (column: number) => string): string =>
    stacks.map((_, column) => draw(column)).join('');
  const side = colors.blue('│');
  const rows = Array.from(
    { length: size.rows },
    (_, row) => side + across((column) => drawCell(column, row)) + side,
  );
  return [
    colors.blue(`┌${across((column) => (column === lastColumn ? '─▼─' : '───'))}┐`),
    ...rows.reverse(),
    colors.blue(`└${across(() => '───')}┘`),
    across((column) => `  ${column + 1}`),
  ].join('\n');
}
