/** Tells one version of a student's work from another, so that a verdict holds only for its own. */
import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import type { ProgramFile } from '../core/run.js';
import type { Student, Submission } from '../intake/hand-in.js';

const DIGEST_LENGTH = 12;

/** `own` is all that the student handed in. Where none of it is the exercise, unread work stands for it. */
export function digestOf(student: Student, own: Submission[], exercise: string): string {
  const programs = own.filter((one) => one.exercise.name === exercise);
  if (programs.length === 0) return joined(student.unread.map(({ fingerprint }) => fingerprint));
  return joined(programs.map((one) => one.fingerprint ?? hashOfProgram(one)));
}

/** The digest in a verdicts file of version 2, which knew unread work by its name and size alone. */
export function formerDigestOf(student: Student, own: Submission[], exercise: string): string {
  const programs = own.filter((one) => one.exercise.name === exercise);
  if (programs.length > 0) return joined(programs.map(hashOfProgram));
  return joined(student.unread.map(({ file, size }) => `${parse(file).base} ${size}`));
}

/** None, if the program could not be read. */
export function filesOf({ program }: Submission): ProgramFile[] {
  return typeof program === 'string' ? [] : program;
}

function hashOfProgram(submission: Submission): string {
  return hashOf(
    filesOf(submission).map(({ bytes }, at) => (at === 0 ? (submission.identity ?? bytes) : bytes)),
  );
}

function joined(parts: string[]): string {
  // Without the prefix, a spreadsheet would take 123456e78901 for a number, and round it.
  return `sha-${hashOf([...new Set(parts)].sort()).slice(0, DIGEST_LENGTH)}`;
}

function hashOf(parts: (Uint8Array | string)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part).update('\0'), createHash('sha256'))
    .digest('hex');
}
