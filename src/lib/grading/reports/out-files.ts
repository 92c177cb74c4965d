/** The files of `--out`, by their paths within it. */
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { quote } from '../../text.js';
import type { Gradebook, Row } from '../gradebook/book.js';
import { UNREAD } from '../gradebook/decision.js';
import type { Filled, SheetMark } from '../gradebook/sheets/fill.js';
import { entriesFor, isAllInZip, takesZip, type ZipEntry, zipOf } from './feedback-zip.js';
import { studentPage } from './pages/student-page.js';
import { teacherPage, titleOf } from './pages/teacher-page.js';

export const INDEX_FILE = 'index.html';
export const VERDICTS_FILE = 'verdicts.csv';
export const SHEET_FILE = 'gradebook.csv';
export const ZIP_FILE = 'feedback.zip';

export interface OutFile {
  name: string;
  content: string | Buffer;
  /** For a student's page: a hash of all that it was made from. */
  source?: string;
}

/** The students' pages that were written earlier. */
export interface PageCache {
  hash(source: string): string;
  read(hash: string): string | undefined;
}

const LONGEST_NAME = 60;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** The pages and the zip, one at a time. */
export async function* outFiles(book: Gradebook, cache?: PageCache): AsyncGenerator<OutFile> {
  const paths = pagePaths(book.rows.map(({ student }) => student.key));
  const entries: ZipEntry[] = [];
  for (const [index, row] of book.rows.entries()) {
    const source = cache?.hash(sourceOf(book, row));
    const content = cache?.read(source ?? '') ?? studentPage(book, row);
    if (takesZip(book.site)) entries.push(...entriesFor(book, row, content));
    yield { name: paths[index], content, source };
  }
  if (takesZip(book.site)) yield { name: ZIP_FILE, content: await zipOf(entries) };
  yield { name: INDEX_FILE, content: teacherPage(book, paths) };
}

/** What the teacher must know before they upload the sheet and the zip. */
export function notesOn({ rows, site }: Gradebook, filled?: Filled): string[] {
  const note = (what: string, items: string[]): string[] =>
    items.length > 0 ? [`${what}: ${items.join(', ')}`] : [];
  const names = (isMeant: (row: Row) => boolean): string[] =>
    rows.filter(isMeant).map(({ student }) => quote(student.name));
  return [
    ...note(
      `not all their feedback can go in ${ZIP_FILE}, so send them their page`,
      names((row) => takesZip(site) && !isAllInZip(site, row)),
    ),
    ...note(
      `no mark in ${SHEET_FILE} yet, since a review could change it`,
      names(({ points }) => filled !== undefined && points === null),
    ),
    ...note(
      `your own marks stay in ${SHEET_FILE}, unless you grade with --replace-marks`,
      (filled?.kept ?? []).map(
        ({ name, theirs, ours }) => `${quote(name)} has ${quote(theirs)} and would get ${ours}`,
      ),
    ),
  ];
}

type Marked = Pick<Row, 'points' | 'maxPoints' | 'decisions'> & {
  student: { key: string };
  scores: unknown[];
};

export function sheetMarks(rows: Marked[]): Map<string, SheetMark> {
  return new Map(rows.map((row) => [row.student.key, markOf(row)]));
}

function markOf({ points, maxPoints, scores, decisions }: Marked): SheetMark {
  const comments = [...decisions.values()].flatMap(({ exercise, comment }) => {
    const isPlain = scores.length === 1 || exercise === UNREAD;
    return comment === undefined ? [] : isPlain ? comment : `${exercise}: ${comment}`;
  });
  return { points, maxPoints, comment: comments.join('\n') };
}

/** All that a student's page shows. It leaves out paths, since each download has another name. */
function sourceOf(book: Gradebook, { student, scores, decisions, ...standing }: Row): string {
  const works = scores.map(({ programs, ...score }) => [
    score,
    programs.map((one) => ({
      ...one,
      file: '',
      place: 0,
      files: one.files.map(({ name }) => name),
    })),
  ]);
  const unread = student.unread.map(({ file }) => basename(file));
  const titles = [titleOf(book), book.exercises.map(({ title }) => title)];
  const terms = [titles, book.rules, book.assignment !== undefined];
  return JSON.stringify([terms, student.name, unread, standing, [...decisions], works]);
}

/** Names that every file system takes, and that differ in more than case. */
export function pagePaths(keys: string[]): string[] {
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
