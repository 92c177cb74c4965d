/** What `--out`, `--gradebook` and `--column` ask for. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../lib/errors.js';
import type { Gradebook } from '../../lib/grading/gradebook/book.js';
import { outFiles, SHEET_FILE } from '../../lib/grading/reports/out-files.js';
import { readSheet, type Sheet } from '../../lib/grading/gradebook/sheets/sheet.js';
import type { Io } from '../../lib/terminal/io.js';
import { writeOutFolder } from './out-folder.js';

export interface ResultsChoice {
  out?: string;
  gradebook?: string;
  column?: string;
}

export function chooseSheet({ out, gradebook, column }: ResultsChoice): Sheet | undefined {
  if (gradebook === undefined && column !== undefined)
    throw new InputError('--column picks a column of the sheet: give that with --gradebook FILE');
  if (gradebook !== undefined && out === undefined)
    throw new InputError(`--gradebook needs --out DIR, the folder for ${SHEET_FILE}`);
  return gradebook === undefined ? undefined : readSheet(gradebook, column);
}

export async function writeResults(
  out: string,
  book: Gradebook,
  sheet: Sheet | undefined,
  io: Io,
): Promise<void> {
  writeOutFolder(out, await outFiles(book, sheet, io.note));
  const oldSheet = join(out, SHEET_FILE);
  if (sheet === undefined && existsSync(oldSheet))
    io.note(`${oldSheet} has the marks of an earlier run: give --gradebook to renew them`);
}
