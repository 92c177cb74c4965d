/** One column of a table that a spreadsheet saved. */
import { InputError } from '../errors.js';
import { plural, quote } from '../text.js';
import type { Block, Note } from './blocks.js';
import { type Row, RowReader } from './csv.js';
import { cellShortcut } from './fast/table-rows.js';
import { type Line, linesLeftBy, type Shortcut } from './lines.js';
import type { TableHints } from './mark-survey.js';
import { styleOf } from './marks.js';
import { SummaryFilter } from './summaries.js';
import type { Layout, TableTop } from './table-top.js';

export interface Cell extends Line {
  table: TableHints;
}

const ROWS_FOR_HINTS = 100;
const HINT = /^[-+−]?\d[\d.]{0,40}?[.,]\d+$/;

/** The filled cells of the column. Below the first rows, a cell is offered to the `shortcut` first. */
export function* columnCells(
  blocks: Iterable<Block>,
  top: TableTop,
  note: Note,
  shortcut?: Shortcut,
): Generator<Cell> {
  let takesRow: Shortcut | undefined;
  const lines = linesLeftBy((bytes, start, end) => takesRow?.(bytes, start, end) ?? false, blocks);
  const layout = top.findLayout(lines);
  if (layout === undefined) return;

  const summaries = new SummaryFilter(layout.index, note);
  const quickly = shortcut && cellShortcut(layout, summaries, shortcut);
  const reader = new RowReader(layout.delimiter);
  const column = new Column(layout, note);
  for (let line: Line | undefined = layout.firstRow; line; line = lines.next().value) {
    const row = reader.read(line.text, line.number ?? 0);
    if (row !== undefined) {
      column.inspect(row);
      yield* column.cellsIn(summaries.read(row));
    }
    const isPlain = column.hasItsHints && !reader.isInsideQuotes && !summaries.isHolding;
    takesRow = isPlain ? quickly : undefined;
  }
  reader.finish();
  yield* column.cellsIn(summaries.finish());
}

class Column {
  private readonly table: TableHints;
  private rows = 0;

  constructor(
    private readonly layout: Layout,
    private readonly note: Note,
  ) {
    this.table = { delimiter: layout.delimiter, elsewhere: new Set() };
  }

  get hasItsHints(): boolean {
    return this.rows >= ROWS_FOR_HINTS;
  }

  inspect(row: Row): void {
    this.checkWidth(row);
    if (!this.hasItsHints) this.takeHints(row.cells);
  }

  *cellsIn(rows: Row[]): Generator<Cell> {
    for (const { cells, line } of rows) {
      const text = cells[this.layout.index];
      if (text) yield { text, number: line, table: this.table };
      else this.note(`skipped empty cells, the first on line ${line}`, 'empty cells');
    }
  }

  private checkWidth({ cells, text, line }: Row): void {
    const { width, delimiter } = this.layout;
    if (cells.findLastIndex(Boolean) < width) return;
    const problem = `has ${cells.length} cells, but the table has ${plural(width, 'column')}`;
    const cure = `put a cell with ${quote(delimiter)} in it in quotes`;
    throw new InputError(`${quote(text)} ${problem}: ${cure}`, line);
  }

  private takeHints(cells: string[]): void {
    this.rows++;
    cells.forEach((cell, index) => {
      const style = index !== this.layout.index && HINT.test(cell) && styleOf(cell);
      if (style) this.table.elsewhere.add(style === '1.250,5' ? '1,5' : style);
    });
  }
}
