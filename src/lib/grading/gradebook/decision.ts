/** A teacher's own word on a student's work. */
import Papa from 'papaparse';

/** In the exercise's place, this stands for all of a student's work that was not read. */
export const UNREAD = 'unread';

export const COLUMNS = ['student', 'exercise', 'verdict', 'points', 'comment', 'digest'] as const;

/** A spreadsheet runs a cell that starts with one of these, even after spaces. */
export const FORMULA = /^\s*[=+\-@]/;

export interface Decision {
  student: string;
  exercise: string;
  /** Without one, the grader's stands. Only unread work can be ignored. */
  verdict?: 'pass' | 'fail' | 'ignore';
  points?: number;
  comment?: string;
  /** It holds only for the work that has this digest. */
  digest?: string;
}

/** One student's, by exercise. */
export type Decisions = ReadonlyMap<string, Decision>;

/** CSV in which no cell is a formula. */
export function sheetOf(rows: unknown[][]): string {
  // Where the list separator is a semicolon, an unquoted one would start a new cell.
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA, newline: '\n', quotes })}\n`;
}

/** The text of verdicts.csv. Its byte order mark tells Excel that it is UTF-8. */
export function verdictsFile(decisions: Decision[]): string {
  const rows = decisions.map((decision) => COLUMNS.map((column) => decision[column] ?? ''));
  return `\ufeff${sheetOf([[...COLUMNS], ...rows])}`;
}
