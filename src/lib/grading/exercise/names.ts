/** Finds an exercise by what a person calls it. */
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { badValue } from '../../errors.js';
import { type Exercise, loadExercise, PLAN_FILE } from './exercise.js';

/** The exercise that "pig_latin", "FinalProject(2)" or "2" names, whatever the case and punctuation. */
export function findExercise(text: string, exercises: readonly Exercise[]): Exercise | undefined {
  const plain = (name: string): string =>
    name
      .normalize()
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, '');
  const number = /^(?:final[\W_]*project)?[\W_]*(\d+)\W*$/i.exec(text)?.[1];
  return (
    exercises.find(({ exam }) => number !== undefined && exam === Number(number)) ??
    exercises.find(({ name }) => plain(name) === plain(text)) ??
    exercises.find(({ aliases }) => aliases.map(plain).includes(plain(text)))
  );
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
