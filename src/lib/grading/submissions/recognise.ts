/** Which files are programs, and for which exercise. */
import { basename, dirname, join, parse } from 'node:path';
import type { Exercise } from '../course/exercise.js';
import { findExercise } from '../course/names.js';
import type { NotGraded, Wanted } from './hand-in.js';
import { isPython, readProgram } from './program.js';

const NOT_CODE =
  /\.(txt|md|rtf|pdf|docx?|odt|csv|json|in|ans|out|log|png|jpe?g|gif|zip|pyc|class|o|ipynb)$|^(readme|licen[cs]e)$/i;
/** What a browser or a file manager adds to the name of a second copy. */
const COPY_MARK = /(?<=\d\)?|\p{L})( ?\(\d+\)| - copy| copy)$/iu;

/** A file's exercise, or why it has none. */
export function exerciseOf(file: string, wanted: Wanted, wasNamed: boolean): Exercise | string {
  if (wasNamed && wanted.only !== undefined) return wanted.only;
  if (wanted.anyLanguage ? NOT_CODE.test(basename(file)) : !isPython(file)) {
    return wanted.anyLanguage ? 'it is not a program' : 'it is not a .py file';
  }
  const stem = parse(file).name.replace(/\.py$/i, '');
  // A bare number could be anything, and in "FinalProject(6)" the brackets are no copy's mark.
  const named = /^[\W\d_]*$/.test(stem)
    ? undefined
    : (findExercise(stem, wanted.exercises) ??
      findExercise(stem.replace(COPY_MARK, ''), wanted.exercises));
  return wanted.only ?? named ?? 'its name gives no exercise: rename it, or use --exercise';
}

/** Under --exercise every file counts as a program, except one that is only there to be imported. */
export function withoutModules<T extends { file: string }>(
  programs: T[],
  notGraded: NotGraded[],
): T[] {
  const modules = new Map<string, string>();
  for (const { file } of programs) {
    try {
      for (const { name } of readProgram(file).slice(1))
        modules.set(join(dirname(file), name), file);
    } catch {
      // It is reported when its turn comes to be graded.
    }
  }
  return programs.filter(({ file }) => {
    const importer = modules.get(file);
    if (importer === undefined || modules.has(importer)) return true;
    notGraded.push({ file, why: `it is a module that ${basename(importer)} imports` });
    return false;
  });
}
