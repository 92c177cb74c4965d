/** What a course site's bulk upload of feedback takes. */
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import type { Gradebook, Row } from '../gradebook/book.js';
import { UNREAD } from '../gradebook/decision.js';
import { type Outcome, outcomesIn } from '../gradebook/outcomes.js';
import { commentOf, feedbackOf } from './feedback.js';
import { pointsLine } from './summary.js';

export type ZipEntry = [name: string, bytes: Buffer];

const COMMENTS_WITH_HASH = /\.(pyw?|txt|sh|rb|pl|r|jl)$/i;

/** Below this many bytes, compressing an entry saves less memory than it takes. */
const WORTH_COMPRESSING = 8192;

export function takesZip(site: Gradebook['site']): boolean {
  return site === 'moodle' || site === 'canvas';
}

export function isAllInZip(site: Gradebook['site'], { student, scores }: Row): boolean {
  if (site === 'moodle') return student.feedbackFolder !== undefined;
  const programs = scores.flatMap((score) => score.programs);
  return programs.length > 0 && programs.every((one) => one.feedbackFile && one.files.length > 0);
}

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
  for (const [name, bytes] of entries)
    zip.addBuffer(bytes, name, { compress: bytes.length > WORTH_COMPRESSING });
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
    ...commentsWithNoProgram(row),
    `In all you have ${pointsLine(row)}.`,
  ];
  const mark = COMMENTS_WITH_HASH.test(name) ? '#' : '//';
  const comments = ['', '', ...lines.map((line) => `${mark} ${line}`), ''];
  return Buffer.concat([
    bytes,
    Buffer.from(comments.join(Buffer.from(bytes).includes('\r\n') ? '\r\n' : '\n')),
  ]);
}

/** These have no file of their own to go back in, so they go with each of the student's programs. */
function commentsWithNoProgram({ decisions, scores }: Row): string[] {
  return [...decisions.values()].flatMap(({ exercise, comment }) => {
    const hasProgram = scores.some((one) => one.exercise === exercise && one.programs.length > 0);
    if (hasProgram || comment === undefined) return [];
    const subject = exercise === UNREAD ? 'the files that the grader did not read' : exercise;
    return [`About ${subject}:`, ...commentOf(comment)];
  });
}
