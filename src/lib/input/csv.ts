/** The one reader of CSV. It takes commas, semicolons or tabs, and any kind of line end. */
import type Papa from 'papaparse';
import { InputError } from '../errors.js';
import { onDemand } from '../on-demand.js';
import { quote, withCommas } from '../text.js';
import { declaredDelimiter, delimiterOf } from './delimiter.js';

export interface Row {
  /** Without their quotes, and without spaces at their ends. */
  cells: string[];
  /** The line that the row starts on, counted from 1. */
  line: number;
  /** The row as it was written, with a line feed for each line end inside it. */
  text: string;
}

/** `start` and `end` are offsets in the file's text. The row's line end is outside them. */
export interface PlacedRow extends Row {
  start: number;
  end: number;
}

export interface Csv {
  text: string;
  delimiter: string;
  /** Blank lines and a `sep=` line are no rows. */
  rows: PlacedRow[];
}

const papa = onDemand<typeof Papa>('papaparse');

const LINES_COMPARED = 20;
// Far more than a spreadsheet has, and few enough to hold.
const MOST_CUTS_IN_ROW = 1_000_000;
export const LONGEST_OPEN_ROW = 2 ** 22;

/** Without a `delimiter`, a `sep=` line settles it, or else the first line. */
export function readCsv(text: string, delimiter?: string): Csv {
  const lines = [...text.matchAll(/\ufeff?([^\r\n]*)(?:\r\n?|\n|$)/g)];
  const filled = lines.filter(([, line]) => line.trim() !== '');
  const [first = '', ...below] = filled.slice(0, LINES_COMPARED).map(([, line]) => line);
  const declared = declaredDelimiter(first);
  delimiter ??= declared ?? delimiterOf(first, below);

  const reader = new RowReader(delimiter);
  const rows: PlacedRow[] = [];
  let start = 0;
  for (const [index, match] of lines.entries()) {
    if (declared !== undefined && match === filled[0]) continue;
    const [whole, line] = match;
    const lineStart = match.index + whole.indexOf(line);
    if (!reader.isInsideQuotes) start = lineStart;
    const row = reader.read(line, index + 1);
    if (row !== undefined) rows.push({ ...row, start, end: lineStart + line.length });
  }
  reader.finish();
  return { text, delimiter, rows };
}

/** Makes rows of lines as they arrive. A quoted cell can span several lines. */
export class RowReader {
  private open?: Omit<Row, 'cells'>;

  constructor(private readonly delimiter: string) {}

  get isInsideQuotes(): boolean {
    return this.open !== undefined;
  }

  /** The row that this line ends, if it ends one. */
  read(text: string, line: number): Row | undefined {
    const { open, delimiter } = this;
    if (open === undefined && text.trim() === '') return undefined;
    if (isTooWide(text)) throw tooWide(line);
    const row = open ? { ...open, text: `${open.text}\n${text}` } : { text, line };
    // A line that goes on with a quoted cell is tried alone, so that a long cell takes linear time.
    const { cells, fault } = splitRow(open ? `"${text}` : text, delimiter);
    const isEndless = fault !== undefined && row.text.length > LONGEST_OPEN_ROW;
    if (fault === 'InvalidQuotes' || isEndless) throw unclosedQuote(row.text, row.line);
    this.open = fault === undefined ? undefined : row;
    if (this.open !== undefined) return undefined;
    if (open && isTooWide(row.text)) throw tooWide(row.line);
    const whole = open ? splitRow(row.text, delimiter).cells : cells;
    return { cells: whole.map((cell) => cell.trim()), line: row.line, text: row.text };
  }

  finish(): void {
    if (this.open !== undefined) throw unclosedQuote(this.open.text, this.open.line);
  }
}

/** The cells of one row, untrimmed, and what is wrong with its quotes, if anything. */
export function splitRow(
  text: string,
  delimiter: string,
): { cells: string[]; fault?: Papa.ParseError['code'] } {
  const parser = new (papa().Parser)({ delimiter, newline: '\n' });
  const row = `${withQuotesFirst(text, delimiter)}\n`;
  const { data, errors } = parser.parse(row, 0, false) as Papa.ParseResult<string[]>;
  return { cells: data[0], fault: errors[0]?.code };
}

/** To Papa a quote opens a cell only as its first character, so spaces before one move behind it. */
function withQuotesFirst(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text;
  const quotedCell = new RegExp(`(?<=^|[${delimiter}])( *)"([^"]*(?:""[^"]*)*)`, 'g');
  return text.replace(quotedCell, '"$1$2');
}

/** Papa keeps an object for each cell and each stray quote, so millions would fill the heap. */
export function isTooWide(text: string): boolean {
  if (text.length <= MOST_CUTS_IN_ROW) return false;
  const cut = /[\t;,|"]/g;
  let count = 0;
  while (count <= MOST_CUTS_IN_ROW && cut.test(text)) count++;
  return count > MOST_CUTS_IN_ROW;
}

export function tooWide(line?: number): InputError {
  const limit = `a row can have at most ${withCommas(MOST_CUTS_IN_ROW)} delimiters and quotes`;
  return new InputError(`${limit}: leave out some columns`, line);
}

export function unclosedQuote(text: string, line?: number): InputError {
  const cure = 'close it, and double any quote inside the cell';
  const problem = 'has a quote that is not closed where its cell ends';
  return new InputError(`${quote(text)} ${problem}: ${cure}`, line);
}
