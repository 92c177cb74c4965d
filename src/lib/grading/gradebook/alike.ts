/** Hands a class's programs to the search for copies. */
import type { SourceFile } from '../copying/fingerprints.js';
import type { likenessesAmong } from '../copying/likeness.js';
import { type AlikePair, findAlike } from '../copying/pairs.js';
import type { ProgramFile } from '../core/run.js';
import type { Submission } from '../intake/hand-in.js';
import { filesOf } from './digest.js';

/** A program's place in the pairs is its place among the submissions. */
export function alikeAmong(
  submissions: Submission[],
  compare?: typeof likenessesAmong,
): AlikePair[] {
  if (new Set(submissions.map(({ student }) => student)).size < 2) return [];
  return findAlike(
    submissions.map((submission) => ({
      student: submission.student,
      exercise: submission.exercise.name,
      files: sourcesOf(filesOf(submission)),
    })),
    compare,
  );
}

/** The program and its modules, without its data files. */
export function sourcesOf(files: ProgramFile[]): SourceFile[] {
  return files
    .filter(({ name }, index) => index === 0 || name.endsWith('.py'))
    .map(({ name, bytes }) => {
      return { name, text: new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n') };
    });
}
