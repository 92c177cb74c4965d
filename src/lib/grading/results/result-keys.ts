/** A saved result is used again only where all that went into it is the same. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../package-root.js';
import type { Exercise } from '../exercise/exercise.js';
import type { Submission } from '../intake/hand-in.js';
import { hashOf } from './files.js';

const GRADER = ['dist/binary', 'dist/pages', 'src/lib/grading/python'];
/** Python's caches, a file manager's, and the bundles that only start an exercise. */
const IRRELEVANT = /^(__pycache__|\.DS_Store|Thumbs\.db|for-.*\.cjs)$/;

let graderHash: string | undefined;

/** Tells this build from any other, even one with the same version number. */
export function hashOfGrader(): string {
  return (graderHash ??= hashOf(GRADER.map((folder) => hashOfFolder(packagePath(folder))).join()));
}

/** `settings` are the seed, the flags and the Python. A program that was not read has no key. */
export function resultKeys(submissions: Submission[], settings: object): (string | null)[] {
  const exercises = new Map(
    [...new Set(submissions.map(({ exercise }) => exercise))].map((one) => [one, termsOf(one)]),
  );
  return submissions.map(({ exercise, program }) => {
    if (typeof program === 'string') return null;
    const files = program.map(({ name, bytes }) => [name, hashOf(bytes)]);
    return hashOf(JSON.stringify([hashOfGrader(), settings, exercises.get(exercise), files]));
  });
}

function termsOf({ name, settings, files }: Exercise): string {
  const texts = Object.entries(files).map(([file, { text }]) => [file, text]);
  return hashOf(JSON.stringify([name, settings, texts]));
}

function hashOfFolder(folder: string): string {
  const names = readdirSync(folder).filter((name) => !IRRELEVANT.test(name));
  const hashes = names.sort().map((name) => {
    const path = join(folder, name);
    const found = statSync(path, { throwIfNoEntry: false });
    return [name, found && (found.isDirectory() ? hashOfFolder(path) : hashOf(readFileSync(path)))];
  });
  return hashOf(JSON.stringify(hashes));
}
