/** From rows to the numbers in them, still as text: brackets, signs and marks are dealt with. */
import { InputError } from '../errors.js';
import { quote } from '../text.js';
import { Accounting } from './accounting.js';
import type { Note } from './blocks.js';
import { SharedSign, withoutSpaces } from './cells.js';
import type { Shortcut } from './lines.js';
import { MarkSurvey, SAY_WHICH } from './mark-survey.js';
import {
  type CommaReading,
  forEachPiece,
  type Marks,
  PLAIN_MARKS,
  styleOf,
  withoutMarks,
} from './marks.js';
import type { NumberRow } from './number-list.js';
import { scanWords, spacedThousands } from './words.js';

export type NumberVisitor = (text: string) => void;

const ONE_PLAIN_NUMBER = /^[-+.\d]+$/;

/** Reads the rows of one input in their order. Brackets can stay open from one row to the next. */
export class NumberReader {
  private depth = 0;
  private readonly sign = new SharedSign();
  private readonly accounting: Accounting;
  private marks = PLAIN_MARKS;
  private isSettled = false;
  /** While the marks are not settled: the cells that have been read, one of each style. */
  private cellsRead = new MarkSurvey();

  constructor(
    private readonly given: CommaReading | undefined,
    private readonly note: Note,
  ) {
    this.accounting = new Accounting(given, note);
  }

  /** Adds a row's numbers to the evidence. */
  show(written: NumberRow, survey: MarkSurvey): void {
    const row = this.withMinusSigns(written);
    this.depth = addTo(survey, row, this.asCell(row), this.depth);
  }

  /** Fixes the marks for all rows, and starts again. Without this, they are judged as they come. */
  settle(survey: MarkSurvey): Marks {
    this.isSettled = true;
    this.depth = 0;
    return (this.marks = survey.settle(this.note, this.given));
  }

  /** The same shortcut, while a plain number means what it says. */
  guard(shortcut: Shortcut): Shortcut {
    return (bytes, start, end) =>
      this.marks.point === 'decimal' &&
      this.sign.isAbsent &&
      !this.accounting.isInDoubt &&
      shortcut(bytes, start, end);
  }

  read(written: NumberRow, visit: NumberVisitor): void {
    const row = this.withMinusSigns(written);
    const { text } = row;
    const cell = this.asCell(row);
    if (cell !== undefined) return visit(withoutMarks(cell, this.marksForCell(row, cell)));
    const marks = this.marksForLine(row);
    if (ONE_PLAIN_NUMBER.test(text)) return visit(withoutMarks(text, marks));
    const spaced = spacedThousands(text);
    if (spaced !== undefined) {
      this.note(
        `read ${quote(spaced)} as separate numbers: if it is one, take out the spaces`,
        'spaces',
      );
    }
    this.depth = scanWords(text, this.depth, (word) =>
      marks.comma === 'separator' ? forEachPiece(word, visit) : visit(withoutMarks(word, marks)),
    ).depth;
  }

  finish(): void {
    // A list that stops inside its brackets has probably lost its end.
    if (this.depth > 0) throw new InputError('a bracket is never closed: end the list with ] or )');
    this.sign.noteDropped(this.note);
  }

  private withMinusSigns(row: NumberRow): NumberRow {
    const text = this.accounting.textOf(row, row.table !== undefined);
    return text === row.text ? row : { ...row, text };
  }

  /** A table's cell is one number, and so is a piped line with a percent or currency sign. */
  private asCell(row: NumberRow): string | undefined {
    const unsigned = row.number === undefined ? undefined : this.sign.drop(row);
    const cell = unsigned ?? (row.table && row.text);
    return cell && withoutSpaces(cell, this.note);
  }

  private marksForLine(row: NumberRow): Marks {
    if (this.isSettled || this.given === 'separator') return this.marks;
    if (this.given !== 'decimal' && !row.text.includes(',')) return PLAIN_MARKS;
    const survey = new MarkSurvey();
    addTo(survey, row, undefined, this.depth);
    const marks = survey.settle(this.note, this.given);
    if (marks.comma === 'separator') return marks;
    if (![marks.comma, 'separator'].includes(this.marks.comma)) {
      const change = `the commas on line ${row.number} mean something else than those above`;
      this.note(`${change}: if that is wrong, ${SAY_WHICH}`, 'changed commas');
    }
    return (this.marks = marks);
  }

  /** The cells above have been answered, so one that would change their meaning is refused. */
  private marksForCell(row: NumberRow, cell: string): Marks {
    const style = styleOf(cell);
    const above = this.cellsRead.examples;
    if (this.isSettled || style === undefined || above.has(style)) return this.marks;
    const survey = new MarkSurvey();
    for (const { text } of above.values()) survey.addWord(text, true);
    addTo(survey, row, cell, 0);
    const marks = survey.settle(this.note, this.given);
    for (const { text } of above.values()) {
      if (withoutMarks(text, marks) === withoutMarks(text, this.marks)) continue;
      throw new InputError(`${quote(cell)} shows that ${quote(text)} was misread: ${SAY_WHICH}`);
    }
    this.cellsRead = survey;
    return (this.marks = marks);
  }
}

/** Gives the number of brackets that are open after the row. */
function addTo(
  survey: MarkSurvey,
  row: NumberRow,
  cell: string | undefined,
  depth: number,
): number {
  survey.table = row.table;
  if (cell !== undefined) {
    survey.addWord(cell, true, row.number);
    return depth;
  }
  const shape = scanWords(row.text, depth, (word, isQuoted) =>
    survey.addWord(word, isQuoted, row.number),
  );
  survey.endLine(row.text, shape.isSpaced);
  return shape.depth;
}
