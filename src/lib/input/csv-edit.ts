/** Changes single cells of a CSV file, and leaves every other character as it was. */
import Papa from 'papaparse';
import { type Csv, type PlacedRow, splitRow } from './csv.js';

export interface CellChange {
  row: PlacedRow;
  /** Counted from 0. A row that is too short is filled up with empty cells. */
  column: number;
  value: string;
}

/** The file's text with the changes. A cell that was in quotes stays in quotes. */
export function withCells({ text, delimiter, rows }: Csv, changes: readonly CellChange[]): string {
  const changed = new Map<PlacedRow, string[]>();
  for (const { row, column, value } of changes) {
    const cells = changed.get(row) ?? writtenCells(text.slice(row.start, row.end), delimiter);
    while (cells.length <= column) cells.push('');
    cells[column] = Papa.unparse([[value]], { delimiter, quotes: isQuoted(cells[column]) });
    changed.set(row, cells);
  }
  let result = '';
  let copied = 0;
  for (const row of rows) {
    const cells = changed.get(row);
    if (cells === undefined) continue;
    result += text.slice(copied, row.start) + cells.join(delimiter);
    copied = row.end;
  }
  return result + text.slice(copied);
}

/** A row's cells with their quotes and spaces. Each covers one piece more than it holds delimiters. */
function writtenCells(row: string, delimiter: string): string[] {
  const pieces = row.split(delimiter);
  return splitRow(row, delimiter).cells.map((cell) =>
    pieces.splice(0, cell.split(delimiter).length).join(delimiter),
  );
}

function isQuoted(cell: string): boolean {
  return cell.trimStart().startsWith('"');
}
