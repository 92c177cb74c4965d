/** A file of names: one to a line, or a column of a table. A name that is in it must never be missed. */
import { InputError } from '../errors.js';
import { quote, withCommas } from '../text.js';
import type { Block, Note } from './blocks.js';
import { isTooWide, type Row, RowReader, tooWide } from './csv.js';
import { declaredDelimiter, delimiterOf } from './delimiter.js';
import { readTextFile } from './files.js';
import { cellsOf, indexOfName, needsColumn, noSuchColumn, positionOf } from './headers.js';
import { type Line, linesLeftBy } from './lines.js';
import { hasLetter, namesSummary, summaryLabel } from './summary-labels.js';
import { Titles } from './titles.js';

const MOST_NAMES = 5_000_000;
const TABLE_FILE = /\.[ct]sv$/i;
const LINES_CHECKED = 100;
const SIGN_OF_TABLE = /^"|[\t;,]/;
const LAST_NAME_FIRST = /^\p{Lu}[\p{L}\p{M}.'’ -]{0,99}, \p{Lu}[\p{L}\p{M}.'’ -]{0,99}$/u;

interface Top {
  delimiter: string;
  rows: { line: Line; cells: string[] }[];
  /** The commonest number of cells, which a title does not sway. */
  width: number;
}

export function readNames(path: string, column: string | undefined, note: Note): string[] {
  const blocks = readTextFile(path, note);
  const names: string[] = [];
  const found =
    column === undefined ? namesOnLines(path, blocks, note) : namesInColumn(column, blocks, note);
  for (const name of found) {
    if (name && names.push(name) > MOST_NAMES) {
      throw new InputError(`a file can have at most ${withCommas(MOST_NAMES)} names: split it up`);
    }
  }
  if (names.length === 0) note(`found no names in ${quote(path)}, so none is taken`);
  return names;
}

function* linesOf(blocks: Block[]): Generator<Line> {
  for (const line of linesLeftBy(() => false, blocks)) if (line.text.trim() !== '') yield line;
}

/** A spreadsheet may have put a name in quotes, or empty cells beside it. */
function* namesOnLines(path: string, blocks: Block[], note: Note): Generator<string | undefined> {
  for (const line of linesOf(blocks)) {
    const text = line.text.trim();
    if (!SIGN_OF_TABLE.test(text)) yield text;
    else if (LAST_NAME_FIRST.test(text) && !TABLE_FILE.test(path)) {
      note(`took ${quote(text)} for one name: if it is a row of a table, use --column`, 'row');
      yield text;
    } else if (declaredDelimiter(text) === undefined) {
      const filled = cellsOf(line, delimiterOf(text)).filter(Boolean);
      if (filled.length > 1) throw severalCells(path, line, topOf(blocks));
      yield filled.at(0);
    }
  }
}

function severalCells(path: string, { text, number }: Line, top: Top): InputError {
  if (top.rows.length > 1 && top.width > 1) return needsColumn(quote(path), firstFullRow(top));
  const cure = 'put one name on each line, or pick a column with --column';
  return new InputError(`${quote(text)} in ${quote(path)} is more than one name: ${cure}`, number);
}

function* namesInColumn(column: string, blocks: Block[], note: Note): Generator<string> {
  const top = topOf(blocks);
  if (top.rows.length === 0) return;
  const { index, lastLineAbove } = findColumn(top, column, note);
  const reader = new RowReader(top.delimiter);
  let foot: Row[] = [];
  for (const { text, number = 0 } of linesOf(blocks)) {
    const row = number > lastLineAbove ? reader.read(text, number) : undefined;
    if (!row?.cells.some(Boolean)) continue;
    const isInFoot = foot.length > 0 ? summaryLabel(row.cells) : top.width > 1 && startsFoot(row);
    if (isInFoot) foot.push(row);
    else {
      for (const { cells } of [...foot, row]) yield cells[index];
      foot = [];
    }
  }
  reader.finish();
  if (foot.length > 0) {
    note(`skipped the summary from line ${foot[0].line} on: ${quote(foot[0].text)}`);
  }
}

/** Somebody may well be called `total`, so a summary has a capital, and only numbers beside it. */
function startsFoot({ cells }: Row): boolean {
  const label = cells.find(Boolean) ?? '';
  return namesSummary(label) && /^\p{Lu}/u.test(label) && cells.filter(hasLetter).length === 1;
}

function findColumn(
  top: Top,
  column: string,
  note: Note,
): { index: number; lastLineAbove: number } {
  const position = positionOf(column);
  if (position === -1) {
    const named = top.rows.filter(({ cells }) => indexOfName(cells, column) !== -1);
    const header = named.find(({ cells }) => cells.filter(Boolean).length > 1) ?? named.at(0);
    if (header === undefined) throw noSuchColumn(column, 'names', firstFullRow(top));
    return { index: indexOfName(header.cells, column), lastLineAbove: header.line.number ?? 0 };
  }
  if (top.rows.every(({ cells }) => position >= cells.length)) {
    throw noSuchColumn(column, 'names', firstFullRow(top));
  }
  // With a position there may be no header, so only what reads as a title is left out.
  const titles = new Titles();
  let lastLineAbove = 0;
  for (const { line, cells } of top.rows) {
    const filled = cells.filter(Boolean);
    if (top.width === 1 || cells.length > 1 || !filled.at(0)?.includes(' ')) break;
    titles.add(line);
    lastLineAbove = line.number ?? 0;
  }
  titles.noteSkipped(note);
  return { index: position, lastLineAbove };
}

function topOf(blocks: Block[]): Top {
  const lines: Line[] = [];
  for (const line of linesOf(blocks)) {
    if (isTooWide(line.text)) throw tooWide(line.number);
    if (lines.push(line) === LINES_CHECKED) break;
  }
  const cut = lines.filter(({ text }) => /[\t;,]/.test(text.trim()));
  const delimiter =
    declaredDelimiter(lines.at(0)?.text ?? '') ??
    commonest(cut.map(({ text }, at) => delimiterOf(text, [cut.at(at + 1)?.text ?? '']))) ??
    delimiterOf('');
  const rows = lines.map((line) => ({ line, cells: cellsOf(line, delimiter) }));
  return { delimiter, rows, width: commonest(rows.map(({ cells }) => cells.length)) ?? 0 };
}

function firstFullRow({ rows, width }: Top): string[] {
  const full = rows.filter(({ cells }) => cells.length === width);
  return (full.find(({ cells }) => cells.filter(Boolean).length > 1) ?? full[0]).cells;
}

/** A tie goes to the later value, since titles come first. */
function commonest<T>(values: T[]): T | undefined {
  const countOf = (value: T): number => values.filter((other) => other === value).length;
  return values.toSorted((a, b) => countOf(a) - countOf(b)).at(-1);
}
