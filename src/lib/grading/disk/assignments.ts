import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, parse } from 'node:path';
import { packagePath } from '../../package-root.js';
import { type Assignment, assignmentFrom } from '../exercise/assignment.js';
import { type Exercise, PLAN_FILE } from '../exercise/exercise.js';
import { loadExercise, readText } from './exercises.js';

export const FINAL_EXAM = packagePath('assignments', 'final.yaml');

/** `known` are the exercises that the file may name without giving a folder. */
export function loadAssignment(file: string, known: readonly Exercise[]): Assignment {
  return assignmentFrom(readText(file), {
    defaultTitle: parse(file).name,
    known,
    inFolder: (name, folder) => inFolder(name, folder, file),
  });
}

/** The key names it, and a student's file may be named after the folder as well. */
function inFolder(name: string, folder: string, file: string): Exercise | string {
  const path = isAbsolute(folder) ? folder : join(dirname(file), folder);
  if (!existsSync(join(path, PLAN_FILE)))
    return `there is no ${join(path, PLAN_FILE)}: a folder is relative to this file`;
  const exercise = loadExercise(path);
  return { ...exercise, name, aliases: [exercise.name, ...exercise.aliases] };
}
