/** The top of a table, down to its first row: the one place that settles its delimiter and columns. */
import { InputError } from '../errors.js';
import { quote } from '../text.js';
import { withMinusSign } from './accounting.js';
import type { Note } from './blocks.js';
import { splitSign } from './cells.js';
import { isTooWide, LONGEST_OPEN_ROW, splitRow, tooWide, unclosedQuote } from './csv.js';
import { declaredDelimiter, delimiterOf, outsideQuotes } from './delimiter.js';
import { cellsOf, indexOfName, isNamed, noSuchColumn, positionOf } from './headers.js';
import type { Line } from './lines.js';
import { SAY_WHICH } from './mark-survey.js';
import type { CommaReading } from './marks.js';
import { isTitle, Titles } from './titles.js';

export interface Layout {
  delimiter: string;
  width: number;
  /** The wanted column, counted from 0. */
  index: number;
  /** The first row of data, which has been taken from the lines. */
  firstRow: Line;
}

const MOST_LINES = 100;
const STARTS_AS_NUMBER = /^[-+−.]*\d/;
const ONE_NUMBER_WITH_COMMA = /^[-+−]?[\d.]+,\d+(\.\d+)?$/;
const MAY_MEAN_ZERO = /^(abs(ent)?|missing|incomplete)$/i;
/** A row that starts with one of these is a header, even if years or numbers head its other columns. */
const HEADS_NAMES =
  /^((first|last|full|user|student) ?)?(names?|id)$|^(student|pupil|item|country)s?$/i;
/** The delimiter of a table with one column. */
const NO_CUT = '\t';

export class TableTop {
  private readonly above: Line[] = [];
  private declared?: string;

  constructor(
    private readonly column: string,
    private readonly comma: CommaReading | undefined,
    private readonly note: Note,
  ) {}

  /** Reads to the row below the header that names the column, or to the first with a number in its position. */
  findLayout(lines: Iterator<Line, void>): Layout | undefined {
    for (let row; this.above.length < MOST_LINES && (row = nextRow(lines));) {
      if (this.above.length === 0 && this.declared === undefined) {
        if ((this.declared = declaredDelimiter(row.text))) continue;
      }
      const layout = this.underHeader(row) ?? this.atPosition(row);
      if (layout !== undefined) return layout;
      this.above.push(row);
    }
    if (this.above.length === 0 || this.underHeader({ text: '' })) return undefined;
    const tops = this.above.map((line) => cellsOf(line, this.delimiterOf(line)).filter(Boolean));
    const widest = tops.reduce((a, b) => (b.length > a.length ? b : a));
    if (widest.length === 0) return undefined;
    throw noSuchColumn(this.column, 'numbers', widest);
  }

  private underHeader(firstRow: Line): Layout | undefined {
    const header = this.above.at(-1);
    if (header === undefined) return undefined;
    const isOneColumn = isNamed(header.text, this.column);
    const delimiter = isOneColumn ? NO_CUT : this.delimiterOf(header, firstRow);
    const names = cellsOf(header, delimiter);
    const index = indexOfName(names, this.column, header.number);
    if (index === -1) return undefined;
    this.skipTitles(this.above.slice(0, -1));
    return { delimiter, width: names.length, index, firstRow };
  }

  private atPosition(firstRow: Line): Layout | undefined {
    const index = positionOf(this.column);
    if (index === -1) return undefined;
    const last = this.above.at(-1) ?? firstRow;
    const isCut = /[\t;,]/.test(outsideQuotes(firstRow.text));
    let delimiter = isCut ? this.delimiterOf(firstRow, last) : this.delimiterOf(last);
    if (!this.isData(cellsOf(firstRow, delimiter)[index], delimiter)) return undefined;

    const headerWidths = this.above
      .map((line) => cellsOf(line, delimiter))
      .flatMap((names) => (names.length > 1 && names[index] ? names.length : []));
    const mayBeMark = delimiter === ',' && this.declared === undefined && headerWidths.length === 0;
    if (mayBeMark && !this.isCutByCommas(firstRow, index)) delimiter = NO_CUT;
    const cells = cellsOf(firstRow, delimiter);
    if (!this.isData(cells[index], delimiter) || HEADS_NAMES.test(cells[0])) return undefined;

    this.skipTitles(this.above);
    if (this.above.length === 0 && isTitle(firstRow.text)) {
      this.note(`the table has no header: line ${firstRow.number} was read as data`);
    }
    const width = headerWidths.length > 0 ? Math.max(...headerWidths) : cells.length;
    return { delimiter, width, index, firstRow };
  }

  /** Below a header, `absent` starts the data too, so that it is refused there as in any other row. */
  private isData(cell: string | undefined, delimiter: string): boolean {
    const isHeader = (line: Line): boolean => cellsOf(line, delimiter).filter(Boolean).length > 1;
    return isNumeric(cell) || (MAY_MEAN_ZERO.test(cell ?? '') && this.above.some(isHeader));
  }

  /** With no header to show it, `8,5` can be two cells or one number. */
  private isCutByCommas({ text, number }: Line, index: number): boolean {
    if (this.comma === 'decimal') return !/\d,\d/.test(outsideQuotes(text));
    if (index > 0 || !ONE_NUMBER_WITH_COMMA.test(text.trim())) return true;
    if (this.comma !== undefined) return this.comma === 'separator';
    const doubt = `${quote(text)} could be two cells or one number`;
    if (this.above.length > 0) throw new InputError(`${doubt}: ${SAY_WHICH}`, number);
    this.note(`read ${quote(text)} as two cells: if it is one number, ${SAY_WHICH}`);
    return true;
  }

  private delimiterOf(line: Line, neighbour?: Line): string {
    return this.declared ?? delimiterOf(line.text, neighbour ? [neighbour.text] : []);
  }

  private skipTitles(lines: Line[]): void {
    const titles = new Titles();
    for (const line of lines) titles.add(line);
    titles.noteSkipped(this.note);
  }
}

function isNumeric(cell = ''): boolean {
  const text = withMinusSign(cell);
  return STARTS_AS_NUMBER.test(splitSign(text)?.number ?? text);
}

/** The next line that is not blank, with those that a quoted cell goes on in. */
function nextRow(lines: Iterator<Line, void>): Line | undefined {
  let row: Line | undefined;
  for (let count = 0, next; count < MOST_LINES && !(next = lines.next()).done;) {
    if (next.value.text.trim() === '') continue;
    if (row && row.text.length > LONGEST_OPEN_ROW) break;
    row = row ? { ...row, text: `${row.text}\n${next.value.text}` } : next.value;
    if (isTooWide(row.text)) throw tooWide(row.number);
    if (splitRow(row.text, delimiterOf(row.text)).fault !== 'MissingQuotes') return row;
    count++;
  }
  if (row !== undefined) throw unclosedQuote(row.text, row.number);
  return undefined;
}
