import { basename } from 'node:path';
import { builtInExercises } from '../../lib/grading/disk/exercises.js';
import { NameReader } from '../../lib/grading/intake/file-names.js';
import { stemOf } from '../../lib/grading/intake/kinds.js';

/** The name of the built-in exercise that a file is named after, as `grade` would read it. */
export function exerciseOfFile(path: string): string | undefined {
  return new NameReader(builtInExercises()).read(stemOf(basename(path))).exercise?.name;
}
