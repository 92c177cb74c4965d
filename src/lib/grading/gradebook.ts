/** The results by student, and the exam's rule. */
import { builtInExercises } from './course/built-in.js';
import { type Result, type Verdict, worstOf } from './marking/result.js';
import type { NotGraded } from './submissions/hand-in.js';

export type Final = 'pass' | 'fail' | 'undecided';

export interface Row {
  student: string;
  /** By exercise. One that was not handed in has none. */
  verdicts: Record<string, Verdict | undefined>;
  passed: number;
  /** Only when the exam's rule was asked for. */
  final?: Final;
}

export interface Gradebook {
  /** Those that anyone handed in. */
  exercises: string[];
  rows: Row[];
  results: Result[];
  notGraded: NotGraded[];
  seed: number;
}

/** Five of the projects 1 to 10, and one of 11 to 14. */
export const EXAM_PARTS = [
  { first: 1, last: 10, needed: 5 },
  { first: 11, last: 14, needed: 1 },
];

export function tabulate(
  students: string[],
  results: Result[],
  withFinal: boolean,
): Pick<Gradebook, 'exercises' | 'rows'> {
  const rows = new Map(students.map((student): [string, Row['verdicts']] => [student, {}]));
  for (const { student, exercise, verdict } of results) {
    const verdicts = rows.get(student) ?? {};
    // Of two files for one exercise that fare differently, a person must say which counts.
    verdicts[exercise] = (verdicts[exercise] ?? verdict) === verdict ? verdict : 'review';
  }
  const handedIn = new Set(results.map(({ exercise }) => exercise));
  return {
    exercises: builtInExercises()
      .map(({ name }) => name)
      .filter((name) => handedIn.has(name)),
    rows: [...rows].map(([student, verdicts]) => ({
      student,
      verdicts,
      passed: Object.values(verdicts).filter((verdict) => verdict === 'pass').length,
      final: withFinal ? finalOf(verdicts) : undefined,
    })),
  };
}

/** How many projects of a part of the exam have this verdict. */
export function countIn(
  { first, last }: (typeof EXAM_PARTS)[number],
  verdicts: Row['verdicts'],
  verdict: Verdict,
): number {
  return builtInExercises().filter(
    ({ name, exam = 0 }) => exam >= first && exam <= last && verdicts[name] === verdict,
  ).length;
}

function finalOf(verdicts: Row['verdicts']): Final {
  const isMetBy = (...counted: Verdict[]): boolean =>
    EXAM_PARTS.every(
      (part) =>
        counted.reduce((sum, verdict) => sum + countIn(part, verdicts, verdict), 0) >= part.needed,
    );
  if (isMetBy('pass')) return 'pass';
  return isMetBy('pass', 'review') ? 'undecided' : 'fail';
}

/** The verdict on the whole grading: from the students' results under the exam's rule, else from the programs'. */
export function overallVerdict({ rows, results }: Gradebook): Verdict {
  const finals = rows.flatMap(({ final }) => (final === 'undecided' ? 'review' : (final ?? [])));
  return worstOf(finals.length > 0 ? finals : results.map(({ verdict }) => verdict));
}
