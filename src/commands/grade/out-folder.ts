/** What `--out`, `--gradebook` and their companions ask for. */
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InputError } from '../../lib/errors.js';
import type { Gradebook } from '../../lib/grading/gradebook/book.js';
import { readSheet, type Sheet } from '../../lib/grading/gradebook/sheets/sheet.js';
import { pagePaths, SHEET_FILE } from '../../lib/grading/reports/out-files.js';
import { shown } from '../../lib/grading/results/files.js';
import { checkFolder, openFolder, type Regrade } from '../../lib/grading/results/regrade.js';
import type { Io } from '../../lib/terminal/io.js';
import { escapeControls, plural } from '../../lib/text.js';

export interface OutChoice {
  out?: string;
  gradebook?: string;
  column?: string;
  replaceMarks?: boolean;
  rerun?: boolean;
}

/** A folder keeps the sheet that it was last given, so that its gradebook.csv is never left behind. */
export function chooseSheet(choice: OutChoice, io: Io): Sheet | undefined {
  const { out, gradebook, column, replaceMarks } = choice;
  if (gradebook === undefined && column !== undefined)
    throw new InputError('--column picks a column of the sheet: give that with --gradebook FILE');
  if (out === undefined) {
    if (gradebook === undefined && !replaceMarks) return undefined;
    const flag = gradebook === undefined ? '--replace-marks' : '--gradebook';
    throw new InputError(`${flag} needs --out DIR, the folder for ${SHEET_FILE}`);
  }
  const filled = join(out, SHEET_FILE);
  const isFilled = gradebook !== undefined && realPath(gradebook) === realPath(filled);
  if (gradebook !== undefined && !isFilled) return readSheet(gradebook, column);
  const kept = openFolder(out, column).sheet;
  if (kept === undefined && isFilled)
    throw new InputError(`${shown(filled)} is where the marks go: move the site's sheet elsewhere`);
  if (kept !== undefined) io.note(`${filled} is filled in from the sheet of the last run`);
  else if (existsSync(filled)) io.note(`${filled} is left as it is: --gradebook fills in a sheet`);
  return kept;
}

export function checkOutFolder(out: string, regrade: Regrade): Promise<void> {
  const around = regrade.paths.find((path) =>
    join(realPath(out), sep).startsWith(join(realPath(path), sep)),
  );
  if (around === undefined) return aboutOut(checkFolder(out, regrade));
  const place = `${shown(out)} is in ${shown(around)}`;
  throw new InputError(`--out: ${place}, where it would pass for a student's work: put it outside`);
}

export function aboutOut<T>(work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    if (error instanceof InputError) error.message = `--out: ${error.message}`;
    throw error;
  });
}

/** The last words of a run. They go to standard error, since the report may be JSON or CSV. */
export function tellNextStep(out: string, { rows }: Gradebook, io: Io): void {
  const typed = /^[\p{L}\d_./\\:-]+$/u.test(out) ? out : `"${out}"`;
  const waiting = rows.filter(({ scores }) => scores.some(({ isOpen }) => isOpen)).length;
  const lead = waiting > 0 ? `To decide on ${plural(waiting, 'student')}` : 'To look and comment';
  const own = rows.length === 1 ? pagePaths([rows[0].student.key]) : [];
  const lines = [
    ...own.map((page) => `The page with the feedback is ${join(out, page)}`),
    `${lead}, run: pyfinal review ${typed}`,
  ];
  for (const line of lines) io.err.line(escapeControls(line));
}

/** Through any links, as far as the path exists. */
function realPath(path: string): string {
  const full = resolve(path);
  if (existsSync(full)) return realpathSync(full);
  return dirname(full) === full ? full : join(realPath(dirname(full)), basename(full));
}
