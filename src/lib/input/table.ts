/** One column of a table that a spreadsheet saved. */
import Papa from 'papaparse';
import { InputError } from '../errors.js';
import { listOf, plural, quote } from '../text.js';
import type { Note } from './blocks.js';
import type { Line } from './lines.js';
import { isTitle, Titles } from './titles.js';

// Where a line has several of these, the comma is the likeliest to be part of a cell.
const DELIMITERS = ['\t', ';', ','];
const MOST_COLUMNS_NAMED = 12;
const LONGEST_RECORD_IN_LINES = 1000;

interface Layout {
  delimiter: string;
  width: number;
  index: number;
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
  const titles = new Titles();
  let widest: string[] = [];
  let layout: Layout | undefined;

  for (const record of records(lines)) {
    if (layout === undefined) {
      const delimiter = delimiterOf(record.text);
      const cells = cellsOf(record.text, delimiter);
      const width = cells.length;
      const named = indexOfName(cells, column, record);
      const position = /^\d+$/.test(column) ? Number(column) - 1 : -1;
      const isData = cells[position] !== undefined && /^[-+−.]?\d/.test(cells[position]);
      if (named === -1 && !isData) {
        if (width > widest.length) widest = cells;
        if (!isTitle(record.text) && cells[position] !== '') break;
        titles.add(record);
        continue;
      }
      titles.noteSkipped(note);
      layout = { delimiter, width, index: isData ? position : named };
      if (!isData) continue;
      if (titles.first === undefined && isTitle(record.text)) {
        note(`the table has no header: line ${record.number} was read as data`);
      }
    }
    const text = cellAt(record, layout);
    if (text !== '') yield { text, number: record.number };
    else note(`skipped empty cells, the first on line ${record.number}`, 'empty cells');
  }
  if (layout === undefined && widest.length > 0) {
    const problem = `there is no column ${quote(column)} with numbers`;
    throw new InputError(`--column: ${problem}: use ${columnList(widest, 'or')}, or a position`);
  }
}

function indexOfName(cells: string[], column: string, header: Line): number {
  const plain = (name: string): string => name.normalize().replace(/\s+/g, ' ').toLowerCase();
  const names = cells.map(plain);
  const index = isTitle(header.text) ? names.indexOf(plain(column.trim())) : -1;
  if (index !== -1 && names.lastIndexOf(names[index]) !== index) {
    throw new InputError(`two columns are called ${quote(column)}: use a position`, header.number);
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
function* records(lines: Iterable<Line>): Generator<Line> {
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
  const { errors } = Papa.parse(text, { delimiter: delimiterOf(text), newline: '\n' });
  return errors.length > 0 && errors.every(({ code }) => code === 'MissingQuotes');
}

function delimiterOf(text: string): string {
  const unquoted = text.trim().replace(/"[^"]*"/g, '');
  return DELIMITERS.find((delimiter) => unquoted.includes(delimiter)) ?? DELIMITERS[0];
}

function cellsOf(text: string, delimiter: string): string[] {
  const cells = text.includes('"')
    ? Papa.parse<string[]>(text.replace(/^ +/, ''), { delimiter, newline: '\n' }).data[0]
    : text.split(delimiter);
  return cells.map((cell) => cell.trim());
}

function columnList(names: string[], conjunction = 'and'): string {
  const quoted = names.slice(0, MOST_COLUMNS_NAMED).map((name) => quote(name));
  const rest = names.length - quoted.length;
  return listOf(rest > 0 ? [...quoted, `${rest} more`] : quoted, conjunction);
}
