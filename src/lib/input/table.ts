/** One column of a table that a spreadsheet saved. */
import { splitRow } from './csv.js';
import { InputError } from '../errors.js';
import { listOf, plural, quote } from '../text.js';
import type { Note } from './blocks.js';
import type { Line } from './lines.js';
import { isTitle, Titles } from './titles.js';

// Where a line has several of these, the comma is the likeliest to be part of a cell.
const DELIMITERS = ['\t', ';', ','];
// Far more than a spreadsheet has, and few enough to hold.
const MOST_CELLS_SEEN = 1_000_000;
const SUMMARY_ROW =
  /^[" ]*((grand |sub)?totals?|sum|average|mean|median|points possible)[:" ]*[\t;,]/i;
const MOST_TITLES = 100;
const MOST_COLUMNS_NAMED = 12;
const LONGEST_RECORD_IN_LINES = 1000;

interface Layout {
  delimiter: string;
  width: number;
  index: number;
  /** The row that the layout was found in, if that was no header. */
  firstRow?: Line;
}

/** Refuses a table, if `title` is the header of one that goes on in the line `next`. */
export function refuseTable(title: Line, next: Line): void {
  for (const delimiter of DELIMITERS) {
    const names = cellsOf(title.text, delimiter);
    const isWide = names.slice(1).some((name) => name !== '');
    if (isWide && names.length === cellsOf(next.text, delimiter).length) {
      const problem = `the input is a table with the columns ${columnList(names)}`;
      throw new InputError(`${problem}: pick one with --column`, title.number);
    }
  }
}

/** The cells of the column with the given name or position, each with the number of its line. */
export function* columnCells(lines: Iterable<Line>, column: string, note: Note): Generator<Line> {
  const rest = records(lines);
  const layout = findLayout(rest, column, note);
  if (layout === undefined) return;
  for (const rows of [layout.firstRow ? [layout.firstRow] : [], rest]) {
    for (const row of rows) {
      const text = cellAt(row, layout);
      if (SUMMARY_ROW.test(row.text)) {
        note(`skipped line ${row.number}, which sums up others: ${quote(row.text)}`, 'summary');
      } else if (text !== '') yield { text, number: row.number };
      else note(`skipped empty cells, the first on line ${row.number}`, 'empty cells');
    }
  }
}

/** Reads down to the header with the column's name, or to the first row with a number in its position. */
function findLayout(lines: Iterator<Line, void>, column: string, note: Note): Layout | undefined {
  const position = /^\d+$/.test(column) ? Number(column) - 1 : -1;
  const titles = new Titles();
  let header: string[] = [];
  for (let count = 0, next; count < MOST_TITLES && !(next = lines.next()).done; count++) {
    const line = next.value;
    const delimiter = delimiterOf(line.text);
    const cells = cellsOf(line.text, delimiter);
    const isData = /^[-+−.]*\d/.test(cells[position] ?? '');
    const index = isData ? position : indexOfName(cells, column, line);
    if (index !== -1) {
      titles.noteSkipped(note);
      if (isData && titles.first === undefined && isTitle(line.text)) {
        note(`the table has no header: line ${line.number} was read as data`);
      }
      return { delimiter, width: cells.length, index, firstRow: isData ? line : undefined };
    }
    titles.add(line);
    const names = cells.filter((cell) => cell !== '');
    if (names.length > header.length) header = names;
  }
  if (header.length === 0) return undefined;
  const cure = `use ${columnList(header, 'or')}, or a position up to ${header.length}`;
  throw new InputError(`there is no column ${quote(column)} with numbers: for --column, ${cure}`);
}

function indexOfName(cells: string[], column: string, line: Line): number {
  const plain = (name: string): string =>
    name.trim().normalize().toLowerCase().replace(/\s+/g, ' ');
  const names = cells.map(plain);
  const index = names.indexOf(plain(column));
  if (index !== names.lastIndexOf(plain(column))) {
    throw new InputError(`two columns are called ${quote(column)}: use a position`, line.number);
  }
  return index;
}

function cellAt(record: Line, { delimiter, width, index }: Layout): string {
  const cells = cellsOf(record.text, delimiter);
  if (cells.slice(width).some((cell) => cell !== '')) {
    const problem = `has ${cells.length} cells, but the table has ${plural(width, 'column')}`;
    const cure = `put a cell with ${quote(delimiter)} in it in quotes`;
    throw new InputError(`${quote(record.text)} ${problem}: ${cure}`, record.number);
  }
  return cells[index] ?? '';
}

/** The lines that are not blank, with those of a quoted cell that spans several joined up. */
function* records(lines: Iterable<Line>): Generator<Line, void> {
  let open: Line | undefined;
  for (const line of lines) {
    const record: Line = open ? { ...open, text: `${open.text}\n${line.text}` } : line;
    open = endsInsideQuotes(record.text) ? record : undefined;
    if (open === undefined) {
      if (record.text.trim() !== '') yield record;
    } else if ((line.number ?? 0) - (open.number ?? 0) > LONGEST_RECORD_IN_LINES) break;
  }
  if (open) throw new InputError(`${quote(open.text)} opens a quote: close it`, open.number);
}

function endsInsideQuotes(text: string): boolean {
  if (!text.includes('"')) return false;
  return splitRow(text, delimiterOf(text)).fault === 'MissingQuotes';
}

function delimiterOf(text: string): string {
  const unquoted = text.trim().replace(/"[^"]*"/g, '');
  return DELIMITERS.find((delimiter) => unquoted.includes(delimiter)) ?? DELIMITERS[0];
}

function cellsOf(text: string, delimiter: string): string[] {
  const cells = text.includes('"')
    ? splitRow(text, delimiter).cells
    : text.split(delimiter, MOST_CELLS_SEEN);
  return cells.map((cell) => cell.trim());
}

function columnList(names: string[], conjunction = 'and'): string {
  const quoted = names.slice(0, MOST_COLUMNS_NAMED).map((name) => quote(name));
  const rest = names.length - quoted.length;
  return listOf(rest > 0 ? [...quoted, `${rest} more`] : quoted, conjunction);
}
