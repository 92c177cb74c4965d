/** The gradebook: all that is known after a grading, and the one thing that every report reads. */
import type { AlikePair } from '../copying/pairs.js';
import type { ProgramFile } from '../core/run.js';
import { type Assignment, entriesOf } from '../exercise/assignment.js';
import type { Exercise } from '../exercise/exercise.js';
import { type Verdict, worstOf } from '../core/finding.js';
import type { Result } from '../core/result.js';
import type { HandIn, Student } from '../intake/hand-in.js';
import { classSet } from './class-set.js';
import { type Decision, type Decisions, UNREAD } from './decision.js';
import { digestOf, filesOf } from './digest.js';
import type { Replies } from './ledger.js';
import { byStudent, type Matched } from './match.js';
import { type Question, settleClass } from './questions.js';
import { rounded, type Rule, type Standing, standingOf, type Work } from './standing.js';

/** A program, with the grader's own verdict on it. */
export interface Graded extends Result {
  /** Among the submissions. */
  place: number;
  files: ProgramFile[];
  feedbackFile?: string;
}

export interface GradedWork extends Work {
  programs: Graded[];
}

export interface Row extends Standing<GradedWork> {
  student: Student;
  decisions: Decisions;
  unreadDigest: string;
}

export interface Grading {
  handIn: HandIn;
  /** In the order of the submissions. */
  results: Result[];
  matched: Matched;
  /** The teacher's replies to the questions about grown cases. */
  replies?: Replies;
  /** The pairs of students whose work is alike. */
  alike?: AlikePair[];
  /** All that could have been handed in, in the order of the columns. */
  exercises: readonly Exercise[];
  assignment?: Assignment;
  /** Whether the text and the CSV have a column for them. */
  showsPoints: boolean;
  seed: number;
}

export interface Gradebook extends Pick<Grading, 'assignment' | 'showsPoints' | 'seed'> {
  /** The assignment's, and any other that was handed in. Each row has a score for each. */
  exercises: Exercise[];
  rules: Rule[];
  rows: Row[];
  /** Those that are still open. */
  questions: Question[];
  replies: Replies;
  site: HandIn['site'];
  notGraded: HandIn['notGraded'];
  notes: string[];
  unused: Decision[];
  alike: AlikePair[];
}

export function compile(grading: Grading): Gradebook {
  const { handIn, matched, assignment, showsPoints, seed, alike = [], replies = {} } = grading;
  const { results, questions } = settleClass(grading.results, replies, (result) =>
    Boolean(matched.decisions.get(result.student)?.get(result.exercise)?.verdict),
  );
  const handedIn = byStudent(handIn.submissions);
  const programs = handIn.submissions.map((submission, place): Graded => {
    const files = filesOf(submission);
    return { ...results[place], place, files, feedbackFile: submission.feedbackFile };
  });
  const exercises = exercisesIn(grading);
  const rules = rulesOf(grading, exercises);
  const graded = byStudent(programs);

  const rows = handIn.students.map((student): Row => {
    const [own, marked] = [handedIn.get(student.key) ?? [], graded.get(student.key) ?? []];
    const decisions = matched.decisions.get(student.key) ?? new Map<string, Decision>();
    const works = exercises.map(({ name }): GradedWork => {
      const programs = marked.filter(({ exercise }) => exercise === name);
      const digest = digestOf(student, own, name);
      return { ...workOf(name, programs, assignment), digest, programs };
    });
    const unread = student.unread.map(({ exercise }) => ({ exercise: exercise?.name }));
    const standing = standingOf({ works, unread }, decisions, rules);
    return { ...standing, student, decisions, unreadDigest: digestOf(student, own, UNREAD) };
  });
  const { site, notGraded } = handIn;
  const [notes, unused] = [[...handIn.notes, ...matched.notes], matched.unused];
  const terms = { assignment, showsPoints, seed, replies };
  return { ...terms, exercises, rules, rows, questions, site, notGraded, notes, unused, alike };
}

/** With an assignment, what it does not ask for is graded, and earns nothing. */
export function maxPointsOf(name: string, assignment?: Assignment): number {
  if (assignment === undefined) return 1;
  return entriesOf(assignment).find(({ exercise }) => exercise.name === name)?.points ?? 0;
}

/** The verdict on the whole grading: from the students' results under an assignment, else from the programs'. */
export function overallVerdict({ rows, assignment }: Gradebook): Verdict {
  if (assignment)
    return worstOf(rows.map(({ final }) => (final === 'undecided' ? 'review' : final)));
  return worstOf(
    rows
      .flatMap(({ scores }) => scores)
      .flatMap(({ decision, verdict, programs }) =>
        decision?.verdict ? (verdict ?? []) : programs.map((program) => program.verdict),
      ),
  );
}

function exercisesIn({ exercises, assignment, results, matched }: Grading): Exercise[] {
  const names = new Set([
    ...(assignment ? entriesOf(assignment).map(({ exercise }) => exercise.name) : []),
    ...results.map(({ exercise }) => exercise),
    ...[...matched.decisions.values()].flatMap((decisions) => [...decisions.keys()]),
  ]);
  return exercises.filter(({ name }) => names.has(name));
}

/** Without an assignment, the class's own set of exercises counts, or all of them if it has none. */
function rulesOf({ assignment, handIn, matched }: Grading, exercises: Exercise[]): Rule[] {
  const rules = assignment?.parts.map(({ title, needed, entries }) => {
    return { title, needed, exercises: entries.map(({ exercise }) => exercise.name) };
  });
  if (rules !== undefined) return rules;
  const set = classSet(handIn.submissions, matched.decisions);
  const names = exercises.map(({ name }) => name).filter((name) => set?.includes(name) ?? true);
  return [{ needed: names.length, exercises: names }];
}

/** Of two files for one exercise that fare differently, a person must say which counts. */
function workOf(exercise: string, files: Result[], assignment?: Assignment): Omit<Work, 'digest'> {
  const maxPoints = maxPointsOf(exercise, assignment);
  if (files.length === 0) return { exercise, maxPoints, credit: 0 };
  const partial = rounded(maxPoints * (assignment?.partial ?? 0));
  const credits = files.map((file) => (failsOnlyAtEdges(file) ? partial : 0));
  const fates = new Set(files.map(({ verdict }, index) => `${verdict} ${credits[index]}`));
  const graded = fates.size === 1 ? files[0].verdict : 'review';
  return { exercise, maxPoints, graded, credit: Math.min(...credits) };
}

function failsOnlyAtEdges({ verdict, cases }: Result): boolean {
  const ordinary = cases.filter(({ isEdge }) => !isEdge).map((one) => one.verdict);
  return verdict === 'fail' && ordinary.includes('pass') && !ordinary.includes('fail');
}
