import { stripVTControlCharacters } from 'node:util';
import { characters } from '../../unicode.js';

const GAP = 2;

/** Lays out rows of cells. A table too wide for the screen comes in parts, each with the first column. */
export function table(rows: string[][], screenWidth: number): string[][] {
  const widthOf = (cell: string): number => [...characters(stripVTControlCharacters(cell))].length;
  const widths = rows[0].map(
    (_, column) => Math.max(...rows.map((row) => widthOf(row[column]))) + GAP,
  );
  const parts: number[][] = [];
  for (let column = 1, used = 0; column < widths.length; column++) {
    if (column === 1 || used + widths[column] - GAP > screenWidth) {
      parts.push([0]);
      used = widths[0];
    }
    parts[parts.length - 1].push(column);
    used += widths[column];
  }
  const padded = (cell: string, column: number): string =>
    cell + ' '.repeat(widths[column] - widthOf(cell));
  return parts.map((columns) =>
    rows.map((row) =>
      columns
        .map((column) => padded(row[column], column))
        .join('')
        .trimEnd(),
    ),
  );
}
