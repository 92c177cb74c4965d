import { InputError } from '../../lib/errors.js';
import {
  type Assignment,
  entriesOf,
  FINAL_EXAM,
  loadAssignment,
} from '../../lib/grading/course/assignment.js';
import { builtInExercises } from '../../lib/grading/course/built-in.js';
import type { Exercise } from '../../lib/grading/course/exercise.js';
import { parseExercise } from '../../lib/grading/course/names.js';

export interface CourseChoice {
  exercise?: string;
  assignment?: string;
  final?: boolean;
}

export interface Course {
  assignment?: Assignment;
  /** The assignment's, and then the others that a file's name may give. */
  exercises: Exercise[];
  /** The exercise of every program, whatever it is called. */
  only?: Exercise;
}

export function chooseCourse(choice: CourseChoice): Course {
  const file = choice.final ? FINAL_EXAM : choice.assignment;
  const assignment = file === undefined ? undefined : loadAssignment(file, builtInExercises());
  const assigned = assignment ? entriesOf(assignment).map(({ exercise }) => exercise) : [];
  const others = apartFrom(assigned, builtInExercises());
  if (choice.exercise === undefined) {
    const only = assigned.length === 1 ? assigned[0] : undefined;
    return { assignment, exercises: [...assigned, ...others], only };
  }
  const asked = exerciseNamed(choice.exercise, [...assigned, ...others]);
  const only = assigned.find(({ name }) => name === asked.name) ?? asked;
  const exercises = [...assigned, ...apartFrom(assigned, [only, ...apartFrom([only], others)])];
  return { assignment, exercises, only };
}

function apartFrom(taken: Exercise[], exercises: readonly Exercise[]): Exercise[] {
  return exercises.filter(({ name }) => !taken.some((other) => other.name === name));
}

function exerciseNamed(text: string, exercises: Exercise[]): Exercise {
  try {
    return parseExercise(text, exercises);
  } catch (error) {
    if (error instanceof InputError) error.message = `--exercise: ${error.message}`;
    throw error;
  }
}
