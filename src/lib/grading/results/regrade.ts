/** What `grade --out` does to the folder, before the programs are run and after. */
import { existsSync } from 'node:fs';
import { InputError } from '../../errors.js';
import { plural, quote } from '../../text.js';
import { type Gradebook, maxPointsOf } from '../gradebook/book.js';
import type { Decision } from '../gradebook/decision.js';
import { matchDecisions } from '../gradebook/match.js';
import { pinned, withAddedRows } from '../gradebook/merge.js';
import { bytesOf } from '../gradebook/sheets/fill.js';
import type { Sheet } from '../gradebook/sheets/sheet.js';
import { takesZip } from '../reports/feedback-zip.js';
import { INDEX_FILE, pagePaths, SHEET_FILE } from '../reports/out-files.js';
import { VERDICTS_FILE, ZIP_FILE } from '../reports/out-files.js';
import { readEdits } from './edits.js';
import { ResultsFolder } from './folder.js';
import { withLock } from './lock.js';
import { readOldFolder } from './old-folder.js';
import { joinClass } from './same-class.js';
import type { SavedGrading } from './saved-grading.js';
import { EMPTY_STATE, readState, type State, statePath } from './state.js';

export interface Regrade extends Pick<SavedGrading, 'handIn' | 'exercises' | 'assignment'> {
  /** The submissions, as they were named. */
  paths: string[];
  /** Those of `--verdicts`. */
  rows: Decision[];
  sheet?: Sheet;
  replacesMarks?: boolean;
}

/** `column` is the sheet's. Only a folder of version 1.0 needs it. */
export function openFolder(path: string, column?: string, checkHeld?: () => void): ResultsFolder {
  const state = readState(path) ?? readOldFolder(path, column) ?? EMPTY_STATE;
  return new ResultsFolder(path, state, checkHeld);
}

/** Finds out now, and not after the whole class has run, whether the folder can be used. */
export async function checkFolder(path: string, regrade: Regrade): Promise<void> {
  const check = (): void => void update(openFolder(path, regrade.sheet?.column), regrade);
  // Taking the lock would leave a trace in a folder that turns out not to be ours.
  if (!existsSync(statePath(path))) check();
  await withLock(path, check);
}

/** The folder is read again, since decisions may have been made while the programs ran. */
export function writeFolder(
  path: string,
  regrade: Regrade,
  grading: SavedGrading,
): Promise<{ book: Gradebook; notes: string[] }> {
  return withLock(path, async (checkHeld) => {
    const folder = openFolder(path, regrade.sheet?.column, checkHeld);
    const before = folder.state;
    const notes = update(folder, regrade);
    const report = folder.report(grading, regrade.replacesMarks);
    const copies = await folder.publish(report, { fresh: { grading, before } });
    return { book: report.book, notes: [...notes, ...copies] };
  });
}

/** Brings the folder's state up to this run, or refuses. It writes nothing. */
function update(folder: ResultsFolder, regrade: Regrade): string[] {
  const { handIn, paths, rows, sheet, exercises, assignment } = regrade;
  const joined = joinClass(folder.path, folder.state.class, handIn, paths);
  const earlier = folder.state.ledger;
  folder.state = {
    ...folder.state,
    ledger: { ...earlier, decisions: pinned(earlier.decisions, handIn) },
  };
  const edits = readEdits(folder, regrade);
  const { ledger, notes } = withAddedRows(folder.state.ledger, rows, handIn);
  const pages = pagePaths(handIn.students.map(({ key }) => key));
  const extras = [...(sheet ? [SHEET_FILE] : []), ...(takesZip(handIn.site) ? [ZIP_FILE] : [])];
  for (const name of [INDEX_FILE, VERDICTS_FILE, ...extras, ...pages]) folder.checkOurs(name);

  const worth = exercises.map(({ name }) => [name, maxPointsOf(name, assignment)] as const);
  const maxPoints = Object.fromEntries(worth);
  const held = [...matchDecisions(ledger.decisions, handIn).decisions.values()];
  const decisions = held.flatMap((own) => [...own.values()]);
  const rescaled = checkPoints(decisions, folder.state.maxPoints, maxPoints);
  const saved = sheet && { bytes: bytesOf(sheet).toString('base64'), column: sheet.column };
  folder.state = { ...folder.state, class: joined, ledger, maxPoints, sheet: saved };
  return [...edits, ...notes, ...rescaled];
}

/** Points that were given on one scale must not pass in silence for points on another. */
function checkPoints(
  decisions: Decision[],
  before: State['maxPoints'],
  now: State['maxPoints'],
): string[] {
  return decisions.flatMap(({ student, exercise, points = 0 }) => {
    const [was, is] = [before[exercise] ?? now[exercise], now[exercise]];
    const given = `you gave ${quote(student)} ${plural(points, 'point')} for ${exercise}`;
    const clash = `${given}, which is now worth ${is}`;
    if (points > is)
      throw new InputError(`${clash}: use the same assignment, or change ${VERDICTS_FILE} there`);
    return points > 0 && was !== is ? [`${clash}, not ${was}: those points stay`] : [];
  });
}
