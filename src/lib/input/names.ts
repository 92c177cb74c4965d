/** A file of names: one to a line, or a column of a table. */
import { InputError } from '../errors.js';
import { quote, withCommas } from '../text.js';
import type { Block, Note } from './blocks.js';
import { isTooWide, RowReader, tooWide } from './csv.js';
import { delimiterOf } from './delimiter.js';
import { readTextFile } from './files.js';
import {
  cellsOf,
  headerNames,
  indexOfName,
  needsColumn,
  noSuchColumn,
  positionOf,
} from './headers.js';
import { type Line, linesLeftBy } from './lines.js';

const MOST_NAMES = 5_000_000;
const TABLE_FILE = /\.[ct]sv$/i;
const LINES_CHECKED = 100;
const SIGN_OF_TABLE = /^"|[\t;,]/;

export function readNames(path: string, column: string | undefined, note: Note): string[] {
  const blocks = readTextFile(path, note);
  const top: Line[] = [];
  for (const line of linesOf(blocks)) if (top.push(line) === LINES_CHECKED) break;
  if (column === undefined) checkIsNoTable(path, top, note);

  const names: string[] = [];
  const reader = column === undefined || top.length === 0 ? undefined : columnReader(top, column);
  for (const line of linesOf(blocks)) {
    const name = reader ? reader.nameIn(line) : line.text.trim();
    if (name && names.push(name) > MOST_NAMES) {
      throw new InputError(`a file can have at most ${withCommas(MOST_NAMES)} names: split it up`);
    }
  }
  reader?.finish();
  return names;
}

function* linesOf(blocks: Block[]): Generator<Line> {
  for (const line of linesLeftBy(() => false, blocks)) if (line.text.trim() !== '') yield line;
}

function checkIsNoTable(path: string, top: Line[], note: Note): void {
  const header = top.length > 1 ? headerNames(top[0], top[1]) : undefined;
  if (header && TABLE_FILE.test(path)) throw needsColumn(quote(path), header);
  // "Lee, Ann" may well be one name.
  const row = top.find(({ text }) => SIGN_OF_TABLE.test(text.trim()));
  if (row) note(`took ${quote(row.text)} for one name: if it is a row of a table, use --column`);
}

interface ColumnReader {
  nameIn(line: Line): string | undefined;
  finish(): void;
}

/** With a position there may be no header, so the first row counts as a name too. */
function columnReader(top: Line[], column: string): ColumnReader {
  const wide = top.find(({ text }) => isTooWide(text));
  if (wide) throw tooWide(wide.number);
  const rows = top.map((line, at) => {
    const delimiter = delimiterOf(line.text, [top.at(at + 1)?.text ?? '']);
    return { line: line.number ?? 0, delimiter, cells: cellsOf(line, delimiter) };
  });
  const position = positionOf(column);
  const header = rows.find(({ cells }) => position === -1 && indexOfName(cells, column) !== -1);
  const widest = rows.reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
  const index = header ? indexOfName(header.cells, column) : position;
  const first = header ?? widest;
  if (index === -1 || index >= first.cells.length) throw noSuchColumn(column, 'names', first.cells);
  const reader = new RowReader(first.delimiter);
  return {
    nameIn: ({ text, number = 0 }) =>
      number > (header?.line ?? 0) ? reader.read(text, number)?.cells[index] : undefined,
    finish: () => reader.finish(),
  };
}
