import Papa from 'papaparse';
import { escapeControls } from '../../text.js';
import type { Gradebook } from '../gradebook.js';

/** A spreadsheet runs a cell that starts with one of these, even after spaces. */
const FORMULA = /^\s*[=+\-@]/;

/** A row for each student. An exercise that was not handed in is an empty cell. */
export function csvReport({ exercises, rows }: Gradebook): string {
  const hasFinal = rows[0].final !== undefined;
  const fields = ['student', ...exercises, 'passed', ...(hasFinal ? ['final'] : [])];
  const data = rows.map(({ student, verdicts, passed, final }) => [
    escapeControls(student),
    ...exercises.map((name) => verdicts[name] ?? ''),
    passed,
    ...(final ? [final] : []),
  ]);
  // Where the list separator is a semicolon, an unquoted one would start a new cell.
  const quotes = (cell: unknown): boolean => String(cell).includes(';');
  return `${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA, newline: '\n', quotes })}\n`;
}
