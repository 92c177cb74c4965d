/** Lays files out in a folder or a zip, and tells in short what the grader makes of them. */
import { mkdirSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { zipOf } from '../../scripts/downloads/pack.js';
import { builtInExercises } from '../../src/lib/grading/disk/exercises.js';
import { findSubmissions } from '../../src/lib/grading/intake/find.js';
import { folderOf } from './grading.js';

export const CODE = 'print(input())\n';
export const exercise = (name) => builtInExercises().find((one) => one.name === name);

/** A list of paths stands for files that each hold a small program. */
export function filesOf(files) {
  return Array.isArray(files) ? Object.fromEntries(files.map((name) => [name, CODE])) : files;
}

export function finderIn(scratch: string) {
  async function find(files, { paths = ['.'], only = undefined, ...wanted } = {}) {
    const entries = Object.entries(filesOf(files));
    const folder = folderOf(
      scratch,
      Object.fromEntries(entries.filter(([path]) => !path.endsWith('/'))) as never,
    );
    for (const [path] of entries.filter(([path]) => path.endsWith('/'))) {
      mkdirSync(join(folder, path), { recursive: true });
    }
    return findIn(folder, { paths, only, ...wanted });
  }
  const findZipped = async (files, options = {}, name = 'download.zip') =>
    find({ [name]: await zipOf(filesOf(files)) }, { ...options, paths: [name] });
  return { find, findZipped };
}

export async function findIn(folder, { paths = ['.'], only = undefined, ...wanted } = {}) {
  const handIn = await findSubmissions(
    paths.map((path) => join(folder, path)),
    { exercises: builtInExercises(), anyLanguage: false, only: exercise(only), ...wanted },
  );
  const short = (key) => (key === basename(folder) ? '.' : key);
  return {
    handIn,
    notes: handIn.notes,
    students: handIn.students.map(({ key }) => short(key)),
    graded: handIn.submissions.map(({ student, exercise }) => `${short(student)} ${exercise.name}`),
    sources: handIn.submissions.map(({ program }) =>
      typeof program === 'string' ? program : String(program[0].bytes),
    ),
    handedOver: handIn.submissions.map(
      ({ program }) => typeof program !== 'string' && program.map(({ name }) => name),
    ),
    notGraded: handIn.notGraded.map(({ file }) => relative(folder, file)),
    whys: handIn.notGraded.map(({ why }) => why),
    unread: handIn.students.flatMap(({ key, unread }) =>
      unread.map((one) => `${short(key)} ${one.exercise?.name ?? 'any'}`),
    ),
  };
}
