/** Reads a `--verdicts` file, whether it was typed or saved by a spreadsheet. */
import { atLine, badValue, type InputError } from '../../errors.js';
import type { Note } from '../../input/blocks.js';
import { readCsv, type Row, splitRow } from '../../input/csv.js';
import { declaredDelimiter, delimiterOf } from '../../input/delimiter.js';
import { readTextFile } from '../../input/files.js';
import { allLines } from '../../input/lines.js';
import { isNumber, parseNumber } from '../../numbers.js';
import type { Exercise } from '../exercise/exercise.js';
import { parseExercise } from '../disk/exercises.js';
import { COLUMNS, type Decision, FORMULA, UNREAD } from './decision.js';

export interface Terms {
  exercises: readonly Exercise[];
  maxPointsOf(exercise: string): number;
  /** Told of points that cannot be given. If it returns, the row holds without them. */
  onBadPoints(error: InputError): void;
}

type Cells = Partial<Record<(typeof COLUMNS)[number], string>>;

const NEEDED = COLUMNS.slice(0, 3);

export function readDecisions(path: string, note: Note, terms: Terms): Decision[] {
  const lines = [...allLines(readTextFile(path, note))].map(({ text }) => text);
  return parseDecisions(lines.join('\n'), terms);
}

/** A header is optional. One that names the three needed columns may have them in any order. */
export function parseDecisions(text: string, terms: Terms): Decision[] {
  const csv = tableIn(text);
  const rows = csv.rows.map(withOwnDelimiter).filter(({ cells }) => cells.join('') !== '');
  const first = rows.findIndex(({ cells }) => cells.filter(Boolean).length >= NEEDED.length);
  const names = rows[first]?.cells.map((cell) => cell.toLowerCase()) ?? [];
  const isNamed = NEEDED.every((name) => names.includes(name));
  const hasHeader = isNamed || names[1] === 'exercise';
  const header = isNamed ? names : [...NEEDED, ...names.slice(NEEDED.length)];
  // What stands above a header is a title.
  return rows.slice(hasHeader ? first + 1 : 0).map((row) => {
    const columns = hasHeader ? header : usualColumns(row);
    return atLine(row.line, () => parseRow(cellsOf(row, columns, csv.delimiter), row, terms));
  });
}

/** Version 1 took each line for a row, whatever quotes followed its verdict. */
function tableIn(text: string): { rows: Row[]; delimiter: string } {
  try {
    return readCsv(text);
  } catch {
    const rows = text.split(/\r\n?|\n/).map((line, index) => {
      const cells = declaredDelimiter(line) ? [] : splitRow(line, delimiterOf(line, [])).cells;
      return { cells: cells.map((cell) => cell.trim()), line: index + 1, text: line };
    });
    return { rows: rows.filter(({ cells }) => cells.join('') !== ''), delimiter: ',' };
  }
}

/** A row that was typed under a spreadsheet's may have commas where those have semicolons. */
function withOwnDelimiter(row: Row): Row {
  const isCut = row.cells.length >= NEEDED.length;
  return isCut ? row : { ...row, cells: atLine(row.line, () => readCsv(row.text)).rows[0].cells };
}

/** With no header, words after the verdict are a comment. */
function usualColumns({ cells }: Row): readonly string[] {
  const [points = '', , digest = ''] = cells.slice(NEEDED.length);
  if (points !== '' && !isNumber(asDecimal(points))) return [...NEEDED, 'comment'];
  return digest.startsWith('sha-') ? COLUMNS : [...NEEDED, 'points', 'comment'];
}

/** A comment in the last column may hold the delimiter without quotes. */
function cellsOf({ cells, text }: Row, header: readonly string[], delimiter: string): Cells {
  const named: Cells = Object.fromEntries(header.map((name, place) => [name, cells[place]]));
  if (named.points && header.at(-1) === 'points' && /^\d+$/.test(cells[header.length] ?? ''))
    throw badValue(text, 'has more cells than the header: write its points as 7.5, not 7,5');
  if (header.at(-1) !== 'comment') return named;
  const pieces = cells.slice(header.length - 1).filter(Boolean);
  return { ...named, comment: pieces.join(`${delimiter} `) };
}

function parseRow(cells: Cells, row: Row, terms: Terms): Decision {
  const { student, exercise: called, verdict = '', points = '', comment = '', digest } = cells;
  if (!student || !called || verdict + points + comment === '') {
    const cure = 'write student,exercise,pass or student,exercise,fail';
    throw badValue(row.text.trim(), `is not a decision: ${cure}`);
  }
  const isUnread = called.toLowerCase() === UNREAD;
  const exercise = isUnread ? UNREAD : parseExercise(called, terms.exercises).name;
  return {
    student: withoutApostrophe(student),
    exercise,
    verdict: verdict === '' ? undefined : parseVerdict(verdict, isUnread),
    points: points === '' ? undefined : pointsIn(points, exercise, row, terms),
    comment: withoutApostrophe(comment) || undefined,
    digest: digest || undefined,
  };
}

function parseVerdict(text: string, isUnread: boolean): Decision['verdict'] {
  const allowed = isUnread ? (['ignore'] as const) : (['pass', 'fail'] as const);
  const verdict = allowed.find((one) => one === text.toLowerCase());
  if (verdict !== undefined) return verdict;
  const cure = isUnread ? 'use ignore, or name the exercise' : 'use pass or fail';
  throw badValue(text, `is not a verdict${isUnread ? ' on unread work' : ''}: ${cure}`);
}

function pointsIn(text: string, exercise: string, row: Row, terms: Terms): number | undefined {
  try {
    return atLine(row.line, () => parsePoints(text, exercise, terms.maxPointsOf(exercise)));
  } catch (error) {
    terms.onBadPoints(error as InputError);
    return undefined;
  }
}

/** The teacher's page reads its points here too. */
export function parsePoints(text: string, exercise: string, most: number): number {
  const points = isNumber(asDecimal(text)) ? parseNumber(asDecimal(text)).toNumber() : NaN;
  if (points >= 0 && points <= most) return points;
  throw badValue(text, `is not a number of points for ${exercise}: use 0 to ${most}`);
}

/** "7,5" is seven and a half. "1,000" could be either, and stays as it is. */
function asDecimal(text: string): string {
  return text.replace(/^(\d+),(\d\d?)$/, '$1.$2');
}

/** Our own CSV has an apostrophe before whatever would be a formula. */
function withoutApostrophe(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}
