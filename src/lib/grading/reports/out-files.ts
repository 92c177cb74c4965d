/** The files of `--out`, by their paths within it. */
import { createHash } from 'node:crypto';
import { listOf } from '../../text.js';
import type { Gradebook, Row } from '../gradebook/book.js';
import { entriesFor, zipOf } from './feedback-zip.js';
import { studentPage } from './pages/student-page.js';
import { teacherPage } from './pages/teacher-page.js';

export type OutFiles = Map<string, string | Buffer>;

const LONGEST_NAME = 60;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

export async function outFiles(book: Gradebook, note: (text: string) => void): Promise<OutFiles> {
  const { rows, site } = book;
  const paths = pagePaths(rows.map(({ student }) => student.key));
  const pages = rows.map((row) => studentPage(book, row));
  const files: OutFiles = new Map(paths.map((path, index) => [path, pages[index]]));
  let { notes } = book;

  if (site === 'moodle' || site === 'canvas') {
    const entries = rows.map((row, index) => entriesFor(book, row, pages[index]));
    files.set('feedback.zip', await zipOf(entries.flat()));
    const names = rows
      .filter((row, index) => entries[index].length < entriesDue(row, site))
      .map(({ student }) => student.name);
    const gap = `feedback.zip cannot hold all the feedback of ${listOf(names, 'and')}: send them their page`;
    if (names.length > 0) note(gap);
    if (names.length > 0) notes = [...notes, gap];
  }
  return files.set('index.html', teacherPage({ ...book, notes }, paths));
}

function entriesDue({ scores }: Row, site: 'moodle' | 'canvas'): number {
  return site === 'moodle' ? 1 : Math.max(scores.flatMap(({ programs }) => programs).length, 1);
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
