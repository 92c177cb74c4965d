/** Results folders of made-up classes, with no program run. */
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import { withRoster } from '../../src/lib/grading/gradebook/sheets/roster.js';
import { parseSheet } from '../../src/lib/grading/gradebook/sheets/sheet.js';
import { checkFolder, writeFolder } from '../../src/lib/grading/results/regrade.js';
import { Review } from '../../src/lib/grading/results/review.js';
import { serveReview } from '../../src/lib/grading/results/server.js';
import { gradingOf } from './gradebook.js';

/** Moodle's sheet, out of 100. Each row is like `ann: '85'` or `ann: '85,A comment'`. */
export function exportOf(cells: Record<string, string>): string {
  const rows = Object.entries(cells).map(([name, own], index) => {
    const [mark, comment = ''] = own.split(',');
    return `Participant ${index + 1},${name},100.00,${mark},${comment}\n`;
  });
  return `Identifier,Full name,Maximum Grade,Grade,Feedback comments\n${rows.join('')}`;
}

export function resultsIn(scratch: string, defaults = {}) {
  const path = mkdtempSync(join(scratch, 'results-'));
  const read = (name) => readFileSync(join(path, name), 'utf8');
  return {
    path,
    read,
    write: (name, text) => writeFileSync(join(path, name), text),
    edit(name, from, to) {
      const edited = read(name).replace(from, to);
      if (edited === read(name)) throw new Error(`${name} has no ${from}`);
      writeFileSync(join(path, name), edited);
    },
    /** As `grade --out` does it. Gives the notes. */
    async grade(people, options = {}) {
      const {
        sheet: text,
        paths = ['class'],
        replacesMarks,
        ...terms
      } = { ...defaults, ...options };
      const { grading, rows } = gradingOf(people, terms);
      const sheet = text && parseSheet(Buffer.from(text));
      if (sheet) grading.handIn = withRoster(grading.handIn, sheet, grading.assignment);
      const regrade = { ...grading, paths, rows, sheet, replacesMarks };
      await checkFolder(path, regrade);
      const { notes, book } = await writeFolder(path, regrade, grading);
      return [...notes, ...book.notes].join('\n');
    },
    /** The rows of verdicts.csv, without their digests. */
    decisions: () =>
      read('verdicts.csv')
        .split(/digest\n|,+sha\S+\n/)
        .slice(1, -1)
        .sort(),
    /** The mark and the comment of each row of gradebook.csv. */
    cells: () =>
      read('gradebook.csv')
        .split(/^Participant.*?100\.00,/m)
        .slice(1)
        .map((cells) => cells.trim().replace(/,$/, '')),
    /** The text of every file, by its name. */
    snapshot: () =>
      Object.fromEntries(
        readdirSync(path, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map(({ parentPath, name }) => join(parentPath, name).slice(path.length + 1))
          .sort()
          .map((name) => [name, read(name)]),
      ),
  };
}

/** Gives the way to serve a folder from this process, until the end of the test. */
export function useServer() {
  const closers = new Set<() => Promise<void>>();
  afterEach(() => Promise.all([...closers].map((close) => close())));
  return async (path: string) => {
    const review = new Review(path);
    const server = await serveReview(review);
    const close = async () => {
      closers.delete(close);
      await server.close();
      await review.write();
    };
    closers.add(close);
    return { review, address: server.address, close };
  };
}

/** Talks to the server at `address` as its page does. */
export function clientOf(address: string) {
  const status = async () => (await fetch(new URL('status', address))).json();
  const act = async (action) => {
    const headers = { Origin: new URL(address).origin };
    const request = { method: 'POST', headers, body: JSON.stringify(action) };
    return (await fetch(new URL('action', address), request)).json();
  };
  return {
    status,
    act,
    /** On the student's first work, as `view` has it. */
    decide(view, student, entry, before = {}) {
      const [{ exercise, digest }] = view.students.find(({ key }) => key === student).works;
      return act({ kind: 'decide', work: { student, exercise, digest }, before, entry });
    },
  };
}
