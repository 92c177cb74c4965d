/** One column of a table that a spreadsheet saved. */
import { InputError } from '../errors.js';
import { plural, quote } from '../text.js';
import type { Block, Note } from './blocks.js';
import { namesSummary } from './cells.js';
import { type Row, RowReader } from './csv.js';
import { cellShortcut } from './fast/table-rows.js';
import { type Line, linesLeftBy, type Shortcut } from './lines.js';
import type { TableHints } from './mark-survey.js';
import { styleOf } from './marks.js';
import type { Layout, TableTop } from './table-top.js';

export interface Cell extends Line {
  table: TableHints;
}

const ROWS_FOR_HINTS = 100;
const MOST_SUMMARIES_QUOTED = 10;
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

  const quickly = shortcut && cellShortcut(layout, shortcut);
  const reader = new RowReader(layout.delimiter);
  const column = new Column(layout, note);
  for (let line: Line | undefined = layout.firstRow; line; line = lines.next().value) {
    const row = reader.read(line.text, line.number ?? 0);
    const cell = row && column.cellIn(row);
    takesRow = column.hasItsHints && !reader.isInsideQuotes ? quickly : undefined;
    if (cell !== undefined) yield cell;
  }
  reader.finish();
}

class Column {
  private readonly table: TableHints;
  private rows = 0;
  private summaries = 0;

  constructor(
    private readonly layout: Layout,
    private readonly note: Note,
  ) {
    this.table = { delimiter: layout.delimiter, elsewhere: new Set() };
  }

  get hasItsHints(): boolean {
    return this.rows >= ROWS_FOR_HINTS;
  }

  cellIn(row: Row): Cell | undefined {
    const { cells, line } = row;
    this.checkWidth(row);
    if (!this.hasItsHints) this.takeHints(cells);
    const text = cells[this.layout.index];
    if (namesSummary(cells.find(Boolean) ?? '')) this.noteSummary(row);
    else if (!text) this.note(`skipped empty cells, the first on line ${line}`, 'empty cells');
    else return { text, number: line, table: this.table };
    return undefined;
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

  private noteSummary({ text, line }: Row): void {
    if (++this.summaries <= MOST_SUMMARIES_QUOTED) {
      this.note(`skipped line ${line}, which sums up others: ${quote(text)}`);
    } else this.note(`skipped more lines that sum up others, from line ${line} on`, 'summaries');
  }
}
