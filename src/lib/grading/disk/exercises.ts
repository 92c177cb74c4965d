/** Reads exercises from their folders: the built-in ones, and a teacher's own. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { badValue } from '../../errors.js';
import { EXERCISE_LIST } from '../../exercise-list.js';
import { readTextFile } from '../../input/files.js';
import { allLines } from '../../input/lines.js';
import { packagePath } from '../../package-root.js';
import { type Exercise, exerciseFrom, lostProject, PLAN_FILE } from '../exercise/exercise.js';
import { findExercise } from '../exercise/names.js';
import type { TextFile } from '../exercise/yaml.js';

/** What a file manager or Python leaves in a folder. */
const NOT_DATA = /\/(\.|__pycache__|Thumbs\.db$|desktop\.ini$)/;

export function readText(file: string): TextFile {
  const lines = [...allLines(readTextFile(file, () => {}))];
  return { file, text: lines.map(({ text }) => `${text}\n`).join('') };
}

export function loadExercise(folder: string): Exercise {
  const has = (name: string): boolean => existsSync(join(folder, name));
  const mistakes = has('mistakes') ? readdirSync(join(folder, 'mistakes')).sort() : [];
  const names = [
    PLAN_FILE,
    ...['solution.py', 'task.md'].filter(has),
    ...mistakes.filter((name) => /^[^.].*\.py$/.test(name)).map((name) => `mistakes/${name}`),
  ];
  const files = Object.fromEntries(names.map((name) => [name, readText(join(folder, name))]));
  const data = has('data') ? dataIn(folder) : {};
  return { ...exerciseFrom(basename(resolve(folder)), { ...files, ...data }), folder };
}

/** A last line keeps its lack of a line end, since programs can tell. */
function dataIn(folder: string): Exercise['files'] {
  const names = readdirSync(join(folder, 'data'), { recursive: true, encoding: 'utf8' })
    .map((name) => `data/${name.replaceAll(sep, '/')}`)
    .filter((name) => !NOT_DATA.test(name) && statSync(join(folder, name)).isFile());
  const entries = names.sort().map((name) => {
    const { file, text } = readText(join(folder, name));
    const isEnded = /[\r\n]\0?$/.test(readFileSync(file, 'latin1').slice(-2));
    return [name, { file, text: isEnded ? text : text.slice(0, -1) }] as const;
  });
  return Object.fromEntries(entries);
}

let builtIn: Exercise[] | undefined;

/** In the order of a report's columns. */
export function builtInExercises(): readonly Exercise[] {
  return (builtIn ??= [
    lostProject(),
    ...EXERCISE_LIST.map(({ name, exam, alias }) => {
      const exercise = loadExercise(packagePath('exercises', name));
      const aliases = [alias ?? [], exercise.aliases].flat();
      return { ...exercise, isBuiltIn: true, exam, aliases };
    }),
  ]);
}

/** One of the exercises by its name, or else a teacher's own by the path of its folder. */
export function parseExercise(text: string, exercises: readonly Exercise[]): Exercise {
  const folder = basename(text) === PLAN_FILE ? dirname(text) : text;
  const isPath = /[\\/]/.test(text);
  const named = findExercise(text, exercises);
  // "prime" is the built-in one wherever the command is run, and "./prime" is the folder.
  if (named !== undefined && !isPath) return named;
  if (isPath || existsSync(join(folder, PLAN_FILE))) return loadExercise(folder);
  if (existsSync(join(folder, 'solution.py')))
    throw badValue(text, `has no file called exactly ${PLAN_FILE}`);
  const names = exercises.filter((one) => one.folder).map(({ name }) => name);
  throw badValue(
    text,
    `is not an exercise: use ${names.join(', ')}, a number from the exam, or your own folder`,
  );
}
