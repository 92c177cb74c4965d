/** What a course site's bulk upload of feedback takes. */
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import type { Gradebook, Row } from '../gradebook/book.js';
import { type Outcome, outcomesIn } from '../gradebook/outcomes.js';
import { feedbackOf } from './feedback.js';
import { pointsLine } from './summary.js';

export type ZipEntry = [name: string, bytes: Buffer];

const COMMENTS_WITH_HASH = /\.(pyw?|txt|sh|rb|pl|r|jl)$/i;

/** Moodle takes a student's page. Canvas takes only their own programs, so those get comments. */
export function entriesFor({ site }: Gradebook, row: Row, page: string): ZipEntry[] {
  const { feedbackFolder } = row.student;
  if (site === 'moodle' && feedbackFolder !== undefined)
    return [[`${feedbackFolder}/feedback.html`, Buffer.from(page)]];
  return row.scores
    .flatMap((score) => outcomesIn(row, score))
    .flatMap((outcome): ZipEntry[] => {
      const { feedbackFile, files } = outcome;
      return feedbackFile && files.length > 0 ? [[feedbackFile, annotated(outcome)]] : [];
    });
}

export function zipOf(entries: ZipEntry[]): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, bytes] of entries) zip.addBuffer(bytes, name);
  zip.end();
  return buffer(zip.outputStream);
}

/** The feedback comes last, so that the line numbers in it hold. */
function annotated(outcome: Outcome): Buffer {
  const { files, verdict, score, row } = outcome;
  const [{ name, bytes }] = files;
  const lines = [
    `======== Feedback: ${verdict}, ${score.points ?? '?'} of ${score.maxPoints} ========`,
    ...feedbackOf(outcome),
    `In all you have ${pointsLine(row)}.`,
  ];
  const mark = COMMENTS_WITH_HASH.test(name) ? '#' : '//';
  const comments = ['', '', ...lines.map((line) => `${mark} ${line}`), ''];
  return Buffer.concat([
    bytes,
    Buffer.from(comments.join(Buffer.from(bytes).includes('\r\n') ? '\r\n' : '\n')),
  ]);
}
