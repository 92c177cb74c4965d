/** With no assignment, the marks are out of the exercises that the class as a whole did. */
import { InputError } from '../../errors.js';
import { quote } from '../../text.js';
import type { Submission } from '../intake/hand-in.js';
import type { Decisions } from './decision.js';

/** An exercise from at most this share of the class, or from one student, was not set. */
const STRAY_SHARE = 0.1;

interface Tally {
  exercise: string;
  students: string[];
  status: 'set' | 'stray' | 'unclear';
}

/**
 * The exercises that count, or undefined if the class did not plainly do one set. An exercise that
 * the teacher marked by hand for most students counts too.
 */
export function classSet(
  submissions: Submission[],
  decisions: ReadonlyMap<string, Decisions>,
): string[] | undefined {
  if (!isPlain(tally(submissions))) return undefined;
  return tally(submissions, decisions)
    .filter(({ status }) => status === 'set')
    .map(({ exercise }) => exercise);
}

/** Refuses a class whose marks could be out of several sets. Returns a note on each stray exercise. */
export function checkClassSet(submissions: Submission[]): string[] {
  const tallies = tally(submissions);
  if (tallies.length > 0 && !isPlain(tallies)) {
    const counts = tallies.map(({ exercise, students }) => `${exercise} from ${students.length}`);
    throw new InputError(
      `the students handed in different exercises (${counts.join(', ')}), so say what the marks ` +
        'are out of: give --exercise NAME, --assignment FILE or --final',
    );
  }
  return tallies
    .filter(({ status }) => status === 'stray')
    .map(({ exercise, students }) => {
      const names = students.map((student) => quote(student, 80)).join(', ');
      return `${exercise} is not part of the marks in the sheet, since it came only from ${names}`;
    });
}

function isPlain(tallies: Tally[]): boolean {
  const statuses = tallies.map(({ status }) => status);
  return statuses.includes('set') && !statuses.includes('unclear');
}

function tally(
  submissions: Submission[],
  decisions: ReadonlyMap<string, Decisions> = new Map(),
): Tally[] {
  const done = new Map<string, Set<string>>();
  const add = (exercise: string, student: string): void => {
    done.set(exercise, (done.get(exercise) ?? new Set<string>()).add(student));
  };
  for (const { exercise, student } of submissions) add(exercise.name, student);
  for (const [student, own] of decisions) for (const exercise of own.keys()) add(exercise, student);

  const size = new Set(submissions.map(({ student }) => student)).size;
  // The two bounds are at least two apart, so that no one student can turn a stray into a set exercise.
  const mostStray = Math.min(Math.max(Math.floor(size * STRAY_SHARE), 1), size - 2);
  const leastSet = Math.max(Math.floor(size / 2) + 1, mostStray + 2);
  return [...done].map(([exercise, students]) => ({
    exercise,
    students: [...students],
    status: students.size >= leastSet ? 'set' : students.size <= mostStray ? 'stray' : 'unclear',
  }));
}
