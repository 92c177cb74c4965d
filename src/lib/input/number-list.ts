/** The parts of an input that hold numbers: the lines below its titles, or the cells of a column. */
import { quote } from '../text.js';
import { mayBeListOfOne } from './accounting.js';
import type { Block, Note } from './blocks.js';
import { skipsNoValue } from './cells.js';
import { headerNames, needsColumn } from './headers.js';
import { type Line, linesLeftBy, type Shortcut } from './lines.js';
import type { TableHints } from './mark-survey.js';
import type { CommaReading } from './marks.js';
import { TableTop } from './table-top.js';
import { columnCells } from './table.js';
import { isTitle, Titles } from './titles.js';

export interface ListOptions {
  comma?: CommaReading;
  column?: string;
}

/** A line of a list, or a cell of a table. */
export interface NumberRow extends Line {
  table?: TableHints;
}

const NUMBERED = /^(\d{1,9})\.\s+(?!.*\.(\s|$))/;

/** Below the first number, a line or a cell is offered to the `shortcut` first. */
export function* numberRows(
  blocks: Iterable<Block>,
  { column, comma }: ListOptions,
  note: Note,
  shortcut?: Shortcut,
): Generator<NumberRow> {
  const rows =
    column === undefined
      ? withoutNumbering(belowTitles(blocks, note, shortcut), note)
      : columnCells(blocks, new TableTop(column, comma, note), note, shortcut);
  for (const row of rows) if (!skipsNoValue(row, note)) yield row;
}

/** In `1. 80`, `2. 90` and so on, the first number only counts the lines. */
function* withoutNumbering(lines: Iterable<Line>, note: Note): Generator<Line> {
  let count = 0;
  let isNumbered = true;
  for (const line of lines) {
    const label: string[] | null = isNumbered ? NUMBERED.exec(line.text.slice(0, 100)) : null;
    isNumbered = label !== null && (count++ > 0 || label[1] === '1');
    if (label && isNumbered) {
      note(`dropped the numbering of the lines, as in ${quote(line.text)}`, 'numbering');
      line.text = line.text.slice(label[0].length);
    }
    yield line;
  }
}

function* belowTitles(blocks: Iterable<Block>, note: Note, shortcut?: Shortcut): Generator<Line> {
  let titles: Titles | undefined = new Titles();
  let lastTitle: Line | undefined;
  // A first line such as (7) waits for a second, which shows that it is minus seven.
  let waiting: Line | undefined;
  const takesLine: Shortcut = (bytes, start, end) =>
    !titles && !waiting && shortcut !== undefined && shortcut(bytes, start, end);
  for (const line of linesLeftBy(takesLine, blocks)) {
    const text = line.text.trim();
    if (text === '') continue;
    if (titles !== undefined) {
      if (!/[^\s,;]/.test(text)) continue;
      const names = lastTitle && /\d/.test(text) ? headerNames(lastTitle, line) : undefined;
      if (names !== undefined) throw needsColumn('the input', names, lastTitle?.number);
      if (isTitle(text)) {
        titles.add({ ...line, text });
        lastTitle = line;
        continue;
      }
      titles.noteSkipped(note);
      titles = undefined;
      waiting = mayBeListOfOne(text) ? { ...line, text } : undefined;
      if (waiting) continue;
    }
    if (waiting) yield waiting;
    waiting = undefined;
    line.text = text;
    yield line;
  }
  if (waiting) yield { ...waiting, text: waiting.text.slice(1, -1).trim() };
  // With no number below it, a title was meant as one: the parser will say what is wrong with it.
  if (titles?.first !== undefined) yield titles.first;
}
