import { basename, resolve } from 'node:path';
import { InputError } from '../../lib/errors.js';
import type { Gradebook } from '../../lib/grading/gradebook/book.js';
import { csvReport } from '../../lib/grading/reports/csv.js';
import { gradescopeReport } from '../../lib/grading/reports/gradescope.js';
import { jsonReport } from '../../lib/grading/reports/json.js';
import { junitReport } from '../../lib/grading/reports/junit.js';
import { textReport } from '../../lib/grading/reports/text.js';
import { findSubmissions } from '../../lib/grading/intake/find.js';
import type { HandIn, Wanted } from '../../lib/grading/intake/hand-in.js';
import type { Io } from '../../lib/terminal/io.js';
import { findHandIn } from './hand-in.js';

const REPORTS = {
  json: jsonReport,
  csv: csvReport,
  junit: junitReport,
  gradescope: gradescopeReport,
};

export type Format = 'text' | keyof typeof REPORTS;
export const FORMATS = ['text', ...Object.keys(REPORTS)];

export function formatOf(format: Format | undefined, io: Io): Format {
  if (!io.json) return format ?? 'text';
  if ((format ?? 'json') === 'json') return 'json';
  throw new InputError(`--json and --format ${format} ask for different reports: give one of them`);
}

export function printReport(book: Gradebook, format: Format, io: Io): void {
  const { out } = io;
  if (format === 'text')
    return out.write(textReport(book, out.colors, out.isTerminal ? out.columns : Infinity));
  for (const { file, why } of book.notGraded) io.note(`not graded: ${file}: ${why}`);
  out.write(REPORTS[format](book));
}

/**
 * Gradescope's folder, `submission`, is one student's however it is laid out. It gets a report even
 * with nothing to grade, since its student would take no report for a broken autograder.
 */
export function findForGradescope(paths: string[], wanted: Wanted): Promise<HandIn> {
  const asOne: Wanted = { ...wanted, oneStudent: true };
  if (paths.length > 1) return findHandIn(paths, wanted);
  if (basename(resolve(paths[0])) === 'submission') return findSubmissions(paths, asOne);
  return findHandIn(paths, wanted).catch(() => findSubmissions(paths, asOne));
}
