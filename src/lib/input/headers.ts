/** A table's header: telling one from a title, and finding a column in it. */
import { InputError } from '../errors.js';
import { listOf, quote } from '../text.js';
import { isTooWide, splitRow } from './csv.js';
import { DELIMITERS } from './delimiter.js';
import type { Line } from './lines.js';

const MOST_COLUMNS_NAMED = 12;
const LONGEST_NAME = 10_000;

/** The cells of a line that may be a title, so that its quotes need not be right. */
export function cellsOf({ text }: Line, delimiter: string): string[] {
  return isTooWide(text) ? [text] : splitRow(text, delimiter).cells.map((cell) => cell.trim());
}

/** The names of the columns, if `title` is the header of a table that goes on in the line `next`. */
export function headerNames(title: Line, next: Line): string[] | undefined {
  for (const delimiter of DELIMITERS.filter((each) => title.text.includes(each))) {
    const names = cellsOf(title, delimiter);
    const isWide = names.slice(1).some((name) => name !== '');
    if (isWide && names.length === cellsOf(next, delimiter).length) return names;
  }
  return undefined;
}

export function needsColumn(what: string, names: string[], line?: number): InputError {
  const problem = `${what} is a table with the columns ${columnList(names, 'and')}`;
  return new InputError(`${problem}: pick one with --column`, line);
}

/** The column that `--column` gives by its position, counted from 0, or -1 if it gives a name. */
export function positionOf(column: string): number {
  return /^\d+$/.test(column) ? Number(column) - 1 : -1;
}

export function isNamed(name: string, column: string): boolean {
  const plain = (text: string): string =>
    text.trim().normalize().toLowerCase().replace(/\s+/g, ' ');
  return name.length <= LONGEST_NAME && plain(name) === plain(column);
}

export function indexOfName(names: string[], column: string, line?: number): number {
  const matches = names.map((name) => isNamed(name, column));
  if (matches.indexOf(true) !== matches.lastIndexOf(true)) {
    throw new InputError(`two columns are called ${quote(column)}: use a position`, line);
  }
  return matches.indexOf(true);
}

/** `holding` says what the column was to hold: "numbers". */
export function noSuchColumn(column: string, holding: string, names: string[]): InputError {
  const cure = `use ${columnList(names, 'or')}, or a position up to ${names.length}`;
  return new InputError(
    `there is no column ${quote(column)} with ${holding}: for --column, ${cure}`,
  );
}

function columnList(names: string[], conjunction: string): string {
  const quoted = names.slice(0, MOST_COLUMNS_NAMED).map((name) => quote(name));
  const rest = names.length - quoted.length;
  return listOf(rest > 0 ? [...quoted, `${rest} more`] : quoted, conjunction);
}
