/** Keeps the results of two classes, or of two assignments, out of one folder. */
import { resolve } from 'node:path';
import { InputError } from '../../errors.js';
import { listOf, plural, quote } from '../../text.js';
import { digestOf } from '../gradebook/digest.js';
import { byStudent } from '../gradebook/match.js';
import type { HandIn } from '../intake/hand-in.js';
import { shown } from './files.js';
import type { State } from './state.js';

type Class = State['class'];

/** The class that the folder holds from now on. Throws if it held another, or far more of this one. */
export function joinClass(folder: string, held: Class, handIn: HandIn, paths: string[]): Class {
  const now = classOf(handIn, paths);
  const difference = held.students.length > 0 ? differenceOf(held, now, handIn) : undefined;
  if (difference !== undefined)
    throw new InputError(
      `${shown(folder)} holds the results of ${difference}: give another folder`,
    );
  const [before, after] = [held, now].map(studentsWithWork);
  if (now.students.length < before / 2)
    throw new InputError(
      `${shown(folder)} holds the work of ${before} students, and this run has that of ${after}, ` +
        "so the others' marks and pages would go: grade the whole class with this work in it, or give another folder",
    );
  const both = (key: keyof Class): string[] => [...new Set([...held[key], ...now[key]])];
  return { ...now, students: both('students'), exercises: both('exercises'), paths: both('paths') };
}

function studentsWithWork({ digests }: Class): number {
  return new Set(digests.map((entry) => entry.slice(0, entry.lastIndexOf(' ')))).size;
}

function classOf({ students, submissions }: HandIn, paths: string[]): Class {
  const handedIn = byStudent(submissions);
  const digests = students.flatMap((student) => {
    const own = handedIn.get(student.key) ?? [];
    return own.map(({ exercise }) => `${student.key} ${digestOf(student, own, exercise.name)}`);
  });
  return {
    students: students.map(({ key }) => key),
    exercises: [...new Set(submissions.map(({ exercise }) => exercise.name))],
    paths: paths.map((path) => resolve(path)),
    digests,
  };
}

function differenceOf(held: Class, now: Class, { students }: HandIn): string | undefined {
  const common = (key: keyof Class, ours = now[key]): number => {
    const theirs = new Set(held[key]);
    return ours.filter((one) => theirs.has(one)).length;
  };
  const keys = students.flatMap(({ key, formerKeys }) => [key, ...formerKeys]);
  const fewest = Math.min(held.students.length, students.length);
  // Two classes may both have folders called student-01, student-02 and so on.
  const areNamesakes =
    fewest > 1 &&
    held.paths.length > 0 &&
    students.every(({ id }) => id === null) &&
    common('paths') + common('digests') === 0;
  if (common('students', keys) < fewest / 2 || areNamesakes) {
    const size = plural(held.students.length, 'student');
    return `another class (${size}, such as ${quote(held.students[0])})`;
  }
  const isOtherWork = held.exercises.length > 0 && common('exercises') === 0;
  return isOtherWork ? `another assignment (${listOf(held.exercises, 'and')})` : undefined;
}
