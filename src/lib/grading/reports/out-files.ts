/** The files of `--out`, by their paths within it. */
import { createHash } from 'node:crypto';
import { quote } from '../../text.js';
import type { Gradebook, Row } from '../gradebook/book.js';
import { UNREAD } from '../gradebook/decision.js';
import { fillSheet, type SheetMark } from '../gradebook/sheets/fill.js';
import type { Sheet } from '../gradebook/sheets/sheet.js';
import { entriesFor, zipOf } from './feedback-zip.js';
import { studentPage } from './pages/student-page.js';
import { teacherPage } from './pages/teacher-page.js';

export type OutFiles = Map<string, string | Buffer>;

export const SHEET_FILE = 'gradebook.csv';

const LONGEST_NAME = 60;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

export async function outFiles(
  book: Gradebook,
  sheet: Sheet | undefined,
  note: (text: string) => void,
): Promise<OutFiles> {
  const { rows, site } = book;
  const paths = pagePaths(rows.map(({ student }) => student.key));
  const pages = rows.map((row) => studentPage(book, row));
  const files: OutFiles = new Map(paths.map((path, index) => [path, pages[index]]));
  const notes: string[] = [];
  const mention = (some: Row[], what: string): void => {
    const names = some.map(({ student }) => quote(student.name));
    if (names.length > 0) notes.push(`${what}: ${names.join(', ')}`);
  };

  if (site === 'moodle' || site === 'canvas') {
    const entries = rows.map((row, index) => entriesFor(book, row, pages[index]));
    files.set('feedback.zip', await zipOf(entries.flat()));
    const short = rows.filter((row, index) => entries[index].length < entriesDue(row, site));
    mention(short, 'not all their feedback can go in feedback.zip, so send them their page');
  }
  if (sheet !== undefined) {
    const marks = new Map(rows.map((row) => [row.student.key, markOf(row)]));
    files.set(
      SHEET_FILE,
      fillSheet(
        sheet,
        rows.map(({ student }) => student),
        marks,
      ),
    );
    const open = rows.filter(({ points }) => points === null);
    mention(open, `no mark in ${SHEET_FILE} yet, since a review could change it`);
  }
  notes.forEach((text) => note(text));
  return files.set('index.html', teacherPage({ ...book, notes: [...book.notes, ...notes] }, paths));
}

function entriesDue({ scores }: Row, site: 'moodle' | 'canvas'): number {
  return site === 'moodle' ? 1 : Math.max(scores.flatMap(({ programs }) => programs).length, 1);
}

function markOf({ points, maxPoints, scores, decisions }: Row): SheetMark {
  const comments = [...decisions.values()].flatMap(({ exercise, comment }) => {
    const isPlain = scores.length === 1 || exercise === UNREAD;
    return comment === undefined ? [] : isPlain ? comment : `${exercise}: ${comment}`;
  });
  return { points, maxPoints, comment: comments.join('\n') };
}

/** Names that every file system takes, and that differ in more than case. */
function pagePaths(keys: string[]): string[] {
  const names = keys.map((key) => {
    const words = key
      .normalize()
      .replace(/_assignsubmission_.*/, '')
      .match(/[\p{L}\p{M}\p{N}_]+/gu);
    return [...(words?.join('-') ?? '')].slice(0, LONGEST_NAME).join('');
  });
  const folded = names.map((name) => name.toLowerCase());
  return names.map((name, index) => {
    const isShared = folded.indexOf(folded[index]) !== folded.lastIndexOf(folded[index]);
    if (name !== '' && !isShared && !RESERVED_ON_WINDOWS.test(name)) return `feedback/${name}.html`;
    const hash = createHash('sha256').update(keys[index]).digest('hex').slice(0, 8);
    return `feedback/${name || 'student'}-${hash}.html`;
  });
}
