/** From lines to the numbers in them, still as text: titles, tables, brackets and commas are dealt with. */
import { InputError } from '../errors.js';
import { quote } from '../text.js';
import type { Block, Note } from './blocks.js';
import { type CommaReading, CommaSurvey, forEachPiece, withoutCommas } from './commas.js';
import { allLines, type Line, linesLeftBy, type Shortcut } from './lines.js';
import { columnCells, refuseTable } from './table.js';
import { isTitle, Titles } from './titles.js';
import { scanWords, type WordVisitor } from './words.js';

export interface ListOptions {
  comma?: CommaReading;
  column?: string;
}

export type NumberVisitor = (text: string) => void;

const SPACED_THOUSANDS = /(?<![\d.,])[1-9]\d{0,2}( 0\d\d|[\u00a0\u202f]\d{3})(?!\d)/;
const ONE_PLAIN_NUMBER = /^[-+.\d]+$/;

/**
 * The parts of the input that hold numbers: the lines below the titles, or the cells of a column.
 * Below the first number, a line is offered to the `shortcut` first.
 */
export function numberRows(
  blocks: Iterable<Block>,
  { column }: ListOptions,
  note: Note,
  shortcut?: Shortcut,
): Iterable<Line> {
  if (column !== undefined) return columnCells(allLines(blocks), column, note);
  return belowTitles(blocks, note, shortcut);
}

function* belowTitles(blocks: Iterable<Block>, note: Note, shortcut?: Shortcut): Generator<Line> {
  let titles: Titles | undefined = new Titles();
  const lines = shortcut
    ? linesLeftBy(
        (bytes, start, end) => titles === undefined && shortcut(bytes, start, end),
        blocks,
      )
    : allLines(blocks);
  let lastTitle: Line | undefined;
  for (const line of lines) {
    const text = line.text.trim();
    if (text === '') continue;
    if (titles !== undefined) {
      if (!/[^\s,;]/.test(text)) continue;
      if (lastTitle !== undefined && /\d/.test(text)) refuseTable(lastTitle, line);
      if (isTitle(text)) {
        titles.add({ ...line, text });
        lastTitle = line;
        continue;
      }
      titles.noteSkipped(note);
      titles = undefined;
    }
    line.text = text;
    yield line;
  }
  // With no number below it, a title was meant as one: the parser will say what is wrong with it.
  if (titles?.first !== undefined) yield titles.first;
}

/** Reads the rows of one list in their order. Brackets can stay open from one row to the next. */
export class ListReader {
  private depth = 0;

  constructor(
    private readonly options: ListOptions,
    private readonly note: Note,
  ) {}

  /** The reading of commas that fits all of these rows, which are the next to be read. */
  commaReading(rows: Iterable<Line>): CommaReading {
    if (this.options.comma !== undefined) return this.options.comma;
    const survey = new CommaSurvey();
    let { depth } = this;
    for (const { text, number } of rows) {
      const addWord: WordVisitor = (word, isQuoted) => survey.addWord(word, isQuoted, number);
      if (this.options.column === undefined) {
        const shape = scanWords(text, depth, addWord);
        survey.endLine(shape.isSpaced);
        depth = shape.depth;
      } else addWord(text, true);
    }
    return survey.decide(this.note);
  }

  /** Without a `reading`, the row's commas are judged by the row alone. */
  read(row: Line, visit: NumberVisitor, reading?: CommaReading): void {
    const { text } = row;
    if (ONE_PLAIN_NUMBER.test(text)) return visit(text);
    const commas = reading ?? (text.includes(',') ? this.commaReading([row]) : 'separator');
    if (this.options.column !== undefined) return visit(withoutCommas(text, commas));
    const spaced = SPACED_THOUSANDS.exec(text)?.[0];
    if (spaced !== undefined) {
      this.note(`read ${quote(spaced)} as two numbers: if it is one, take out its space`, 'spaces');
    }
    const visitWord: WordVisitor = (word) =>
      commas === 'separator' ? forEachPiece(word, visit) : visit(withoutCommas(word, commas));
    this.depth = scanWords(text, this.depth, visitWord).depth;
  }

  /** A list that stops inside its brackets has probably lost its end. */
  finish(): void {
    if (this.depth > 0) throw new InputError('a bracket is never closed: end the list with ] or )');
  }
}
