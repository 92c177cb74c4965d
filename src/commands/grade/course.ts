import { InputError } from '../../lib/errors.js';
import { type Assignment, entriesOf } from '../../lib/grading/exercise/assignment.js';
import { FINAL_EXAM, loadAssignment } from '../../lib/grading/disk/assignments.js';
import { builtInExercises, parseExercise } from '../../lib/grading/disk/exercises.js';
import type { Exercise } from '../../lib/grading/exercise/exercise.js';

export interface CourseChoice {
  exercise?: string;
  assignment?: string;
  final?: boolean;
}

export interface Course {
  assignment?: Assignment;
  /** The assignment's, and then all the others. */
  exercises: Exercise[];
  /** Those that a file's name may give. */
  recognised: Exercise[];
  /** The assignment's that come from the teacher's own folders. */
  own: Exercise[];
  /** The exercise of every program, whatever it is called. */
  only?: Exercise;
}

export function chooseCourse(choice: CourseChoice): Course {
  const file = choice.final ? FINAL_EXAM : choice.assignment;
  const assignment = file === undefined ? undefined : loadAssignment(file, builtInExercises());
  const assigned = assignment ? entriesOf(assignment).map(({ exercise }) => exercise) : [];
  const own = assigned.filter(({ isBuiltIn }) => !isBuiltIn);
  const known = [...assigned, ...apartFrom(assigned, builtInExercises())];

  const asked = choice.exercise === undefined ? undefined : exerciseNamed(choice.exercise, known);
  const sole = assigned.length === 1 ? assigned[0] : undefined;
  const only = asked ? (assigned.find(({ name }) => name === asked.name) ?? asked) : sole;
  const exercises = only && !known.includes(only) ? [...apartFrom([only], known), only] : known;
  // Beside a teacher's "temperature", converter.py is no failed feet-to-yards: it is unread work.
  const recognised = own.length > 0 && only === undefined ? assigned : exercises;
  return { assignment, exercises, recognised, own, only };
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
