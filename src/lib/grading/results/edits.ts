/** Reads what the teacher has typed into the folder's verdicts.csv and gradebook.csv. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../errors.js';
import { quote } from '../../text.js';
import { type Grading, maxPointsOf } from '../gradebook/book.js';
import { withEditedRows } from '../gradebook/merge.js';
import { parseSheet } from '../gradebook/sheets/sheet.js';
import { withTyping } from '../gradebook/sheets/typed.js';
import { readDecisions } from '../gradebook/verdicts-file.js';
import { SHEET_FILE, VERDICTS_FILE } from '../reports/out-files.js';
import { hashAt, shown } from './files.js';
import type { ResultsFolder } from './folder.js';

type Terms = Pick<Grading, 'handIn' | 'exercises' | 'assignment'>;

/** Brings the edits into the folder's state, and says what they change. It writes nothing. */
export function readEdits(
  folder: ResultsFolder,
  { handIn, exercises, assignment }: Terms,
): string[] {
  const notes: string[] = [];
  // In a folder that is new to us, these files are the teacher's own.
  if (folder.state.files.length === 0) return notes;

  ifEdited(folder, VERDICTS_FILE, (path) => {
    const { state } = folder;
    const edited = readDecisions(path, (note) => notes.push(note), {
      exercises,
      maxPointsOf: (name) => maxPointsOf(name, assignment),
      onBadPoints(error) {
        throw error;
      },
    });
    const merged = withEditedRows(state.ledger, { written: state.verdictRows, edited }, handIn);
    notes.push(...merged.notes);
    folder.state = { ...state, ledger: merged.ledger, verdictRows: edited };
  });

  const { sheet } = folder;
  if (sheet === undefined) return notes;
  ifEdited(folder, SHEET_FILE, (path) => {
    const edited = parseSheet(readFileSync(path), sheet.column);
    const { memory, strangers } = withTyping(folder.state.sheetMemory, edited, sheet);
    folder.state = { ...folder.state, sheetMemory: memory };
    if (strangers.length === 0) return;
    const rows = strangers.map(({ row }) => quote(row.text)).join(', ');
    notes.push(
      `${SHEET_FILE}: the site's sheet has nobody with these ids, so their rows are left out: ${rows}`,
    );
  });
  return notes;
}

function ifEdited(folder: ResultsFolder, name: string, read: (path: string) => void): void {
  const path = join(folder.path, name);
  const hash = hashAt(path);
  if (hash === undefined || !folder.isForeign(name, hash)) return;
  try {
    read(path);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const place = error.line === undefined ? '' : `, line ${error.line}`;
    throw new InputError(
      `${shown(path)}${place}: ${error.message}. Mend that file, or move it away`,
    );
  }
  folder.edits.set(name, hash);
}
