/** Fits a report to the width of a screen. */
import widthOf from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';

const GAP = 2;
/** The spaces and the label that a line starts with, such as "  expected:     " or "  | ". */
const LEAD = /^ *(?:[a-z ]+: +|\| )?/;

/** Breaks a long line between words. The rest stands under the start of its text, if there is room. */
export function wrap(line: string, screenWidth: number): string[] {
  if (widthOf(line) <= screenWidth) return [line];
  const [lead] = LEAD.exec(line) ?? [''];
  const indent = lead.length <= screenWidth / 2 ? lead.length : 0;
  return wrapAnsi(line.slice(indent), screenWidth - indent, { hard: true })
    .split('\n')
    .map((part, index) => (index === 0 ? line.slice(0, indent) : ' '.repeat(indent)) + part);
}

/** Lays out rows of cells. A table too wide for the screen comes in parts, each with the first column. */
export function table(rows: string[][], screenWidth: number): string[][] {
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
