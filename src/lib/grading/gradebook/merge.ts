/** Brings the rows of a verdicts file into the ledger. */
import { plural, quote } from '../../text.js';
import type { HandIn } from '../intake/hand-in.js';
import type { Decision } from './decision.js';
import { digestOf } from './digest.js';
import { bySubject, type Change, changeText, isSameRuling } from './ledger.js';
import { type Ledger, record, subjectOf, undoLast } from './ledger.js';
import { byStudent, matchDecisions } from './match.js';

export interface Merged {
  ledger: Ledger;
  notes: string[];
}

/** By subject. */
type Rows = Map<string, Decision>;

const NEW_ROWS_NAMED = 5;
const OLDER_COPY =
  'it lacks the latest decisions, as an older copy would, so those stay: pyfinal review can take them back';

/**
 * Ties each row to a student's key and to the work as it is now, so that it cannot outlive a
 * resubmission. A row that fits nobody is kept only if its digest says what it was made for.
 */
export function pinned(rows: Decision[], handIn: HandIn): Decision[] {
  const { decisions, unused } = matchDecisions(rows, handIn);
  const handedIn = byStudent(handIn.submissions);
  const held = handIn.students.flatMap((student) =>
    [...(decisions.get(student.key)?.values() ?? [])].map((decision) => ({
      ...decision,
      digest: digestOf(student, handedIn.get(student.key) ?? [], decision.exercise),
    })),
  );
  return [...bySubject([...unused.filter(({ digest }) => digest), ...held]).values()];
}

/** `--verdicts` only adds: an empty cell leaves what was decided before. */
export function withAddedRows(ledger: Ledger, rows: Decision[], handIn: HandIn): Merged {
  const held = bySubject(ledger.decisions);
  const [changes, notes]: [Change[], string[]] = [[], unfitNotes(rows, handIn)];
  for (const row of pinned(rows, handIn)) {
    const before = held.get(subjectOf(row));
    const verdict = row.verdict ?? before?.verdict;
    const points = row.points ?? (verdict === before?.verdict ? before?.points : undefined);
    const after = { ...row, verdict, points, comment: row.comment ?? before?.comment };
    if (isSameRuling(before, after)) continue;
    if (!wasOverruled(row, ledger)) changes.push({ before, after });
    else notes.push(`${nameOf(row)} was decided again on the page since, so that row is not used`);
  }
  return merged(ledger, changes, '--verdicts', notes);
}

/** Only what the teacher changed in the folder's own file counts: the ledger may have moved on. */
export function withEditedRows(
  ledger: Ledger,
  { written, edited }: { written: Decision[]; edited: Decision[] },
  handIn: HandIn,
): Merged {
  const held = bySubject(ledger.decisions);
  const [was, is] = [written, edited].map((rows) => bySubject(pinned(rows, handIn)));
  const original = originalOf(is, was, ledger);
  const changes = differing(original, is)
    .map((subject) => ({ before: held.get(subject), after: is.get(subject) }))
    .filter(({ before, after }) => !isSameRuling(before, after));
  const notes = [...unfitNotes(edited, handIn), ...(original === was ? [] : [OLDER_COPY])];
  return merged(ledger, changes, 'verdicts.csv', notes);
}

/**
 * The version of the file that was edited. That is not the last one if it lay open in a spreadsheet
 * while more was decided, or came back from a backup, so the one most like it is taken.
 */
function originalOf(edited: Rows, last: Rows, ledger: Ledger): Rows {
  let original = last;
  for (let earlier = ledger; earlier.steps.length > 0;) {
    earlier = undoLast(earlier);
    const rows = bySubject(earlier.decisions);
    const hasLaterRow = [...edited.keys()].some((one) => last.has(one) && !rows.has(one));
    if (hasLaterRow) break;
    if (differing(rows, edited).length < differing(original, edited).length) original = rows;
  }
  return original;
}

function differing(a: Rows, b: Rows): string[] {
  const subjects = [...new Set([...a.keys(), ...b.keys()])];
  return subjects.filter((subject) => !isSameRuling(a.get(subject), b.get(subject)));
}

function merged(ledger: Ledger, changes: Change[], file: string, remarks: string[]): Merged {
  const added = changes.filter(({ before }) => before === undefined);
  const isMany = added.length > NEW_ROWS_NAMED;
  const named = changes.filter(({ before }) => before !== undefined || !isMany);
  const notes = [
    ...remarks,
    ...(isMany ? [plural(added.length, 'new decision')] : []),
    ...named.map((one) => `${nameOf((one.after ?? one.before) as Decision)}: ${changeText(one)}`),
  ].map((note) => `${file}: ${note}`);
  if (changes.length === 0) return { ledger, notes };
  const text = `${plural(changes.length, 'change')} from ${file}`;
  return { ledger: record(ledger, { source: 'file', text, changes }), notes };
}

/** Whether the row is one that held once, and that the teacher has since changed on the page. */
function wasOverruled(row: Decision, { steps }: Ledger): boolean {
  const isSaidBy = (decision?: Decision): boolean =>
    decision !== undefined &&
    subjectOf(decision) === subjectOf(row) &&
    (['verdict', 'points', 'comment'] as const).every(
      (key) => row[key] === undefined || row[key] === decision[key],
    );
  return steps.some(
    ({ source, changes }) =>
      source === 'page' &&
      changes.some(({ before, after }) => isSaidBy(before) && !isSaidBy(after)),
  );
}

/** An unused row with a digest is left out here: it stays, and gets its note at each run. */
function unfitNotes(rows: Decision[], handIn: HandIn): string[] {
  const unused = new Set(matchDecisions(rows, handIn).unused);
  const loose = rows.filter((row) => row.digest === undefined || !unused.has(row));
  return matchDecisions(loose, handIn).notes.map(withoutFlag);
}

export function withoutFlag(note: string): string {
  return note.replace(/^--verdicts: /, '');
}

function nameOf({ student, exercise }: Decision): string {
  return `${quote(student)}, ${exercise}`;
}
