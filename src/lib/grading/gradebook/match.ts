/** Finds the work that each row of a verdicts file is about. */
import { listOf, quote } from '../../text.js';
import { groupBy } from '../core/group-by.js';
import type { HandIn, Student, Submission } from '../intake/hand-in.js';
import { type Decision, type Decisions, UNREAD } from './decision.js';
import { digestOf, formerDigestOf } from './digest.js';

export interface Matched {
  /** By the student's key. */
  decisions: ReadonlyMap<string, Decisions>;
  /** The rows that hold for nothing here. */
  unused: Decision[];
  notes: string[];
}

/** Of several rows for one piece of work, the last holds. */
export function matchDecisions(rows: Decision[], handIn: HandIn): Matched {
  const studentsCalled = directoryOf(handIn.students);
  const handedIn = byStudent(handIn.submissions);
  const decisions = new Map(handIn.students.map(({ key }) => [key, new Map<string, Decision>()]));
  const setAside: { row: Decision; key?: string; why: string }[] = [];
  const renewed = new Set<Decision>();

  for (const given of rows) {
    const students = studentsCalled(given.student);
    const key = students.length === 1 ? students[0].key : undefined;
    const own = handedIn.get(key ?? '') ?? [];
    const row = key === undefined ? given : withNewDigest(given, students[0], own);
    const why = objectionTo(row, students, own);
    if (why !== undefined) {
      setAside.push({ row, key, why });
      continue;
    }
    const decision = { ...row, student: students[0].key };
    decisions.get(decision.student)?.set(row.exercise, decision);
    if (row.digest !== given.digest) renewed.add(decision);
  }
  // Once the new version has a row of its own, the old one is no news.
  const news = setAside.filter(({ row, key = '' }) => !decisions.get(key)?.has(row.exercise));
  const notes = news.map(({ row, why }) => `--verdicts: ${quote(row.student)} ${why}`);
  for (const { student } of [...renewed].filter(
    (row) => decisions.get(row.student)?.get(row.exercise) === row,
  )) {
    notes.push(
      `--verdicts: an older row for ${quote(student)} is used, but it knows their unread work only by name and size: look again if they handed it in anew`,
    );
  }
  return { decisions, unused: setAside.map(({ row }) => row), notes: [...new Set(notes)] };
}

/** A row from an earlier release still holds, and from now on only for the content that is here. */
function withNewDigest(row: Decision, student: Student, own: Submission[]): Decision {
  if (row.digest === undefined) return row;
  const [former, digest] = [formerDigestOf, digestOf].map((of) => of(student, own, row.exercise));
  return row.digest.toLowerCase() === former && former !== digest ? { ...row, digest } : row;
}

export function byStudent<T extends { student: string }>(items: readonly T[]): Map<string, T[]> {
  return groupBy(items, ({ student }) => student);
}

function objectionTo(row: Decision, students: Student[], own: Submission[]): string | undefined {
  const { exercise, digest, points } = row;
  if (students.length > 1) {
    const keys = listOf(students.map(({ key }) => quote(key)));
    return `could be ${keys}, so that row is not used: write one of those`;
  }
  const [student] = students;
  const work = exercise === UNREAD ? 'unread work' : exercise;
  const absent = `has no ${work} here, so that row is not used`;
  if (student === undefined) return absent;
  if (digest !== undefined) {
    if (digest.toLowerCase() === digestOf(student, own, exercise)) return undefined;
    return `has changed their ${work} since that verdict, so the row is set aside`;
  }
  const hasWork = student.unread.length > 0 || own.some((one) => one.exercise.name === exercise);
  return hasWork || points !== undefined ? undefined : absent;
}

/** Looks a student up by key, else by a key of an earlier release, else by id, else by name. */
function directoryOf(students: Student[]): (text: string) => Student[] {
  const exact = (text: string): string => text.normalize();
  const loose = (text: string): string => exact(text).toLowerCase().replace(/\s+/g, ' ').trim();
  const indexBy = (namesOf: (student: Student) => string[], plain: typeof exact) => {
    const pairs = students.flatMap((student) =>
      [...new Set(namesOf(student).map(plain))].map((name) => ({ name, student })),
    );
    const index = groupBy(pairs, ({ name }) => name);
    return (text: string) => index.get(plain(text))?.map(({ student }) => student);
  };
  const lookUps = [
    indexBy(({ key }) => [key], exact),
    indexBy(({ formerKeys }) => formerKeys, exact),
    indexBy(({ id }) => (id === null ? [] : [id]), loose),
    indexBy(({ key, name }) => [key, name], loose),
  ];
  return (text) => lookUps.map((lookUp) => lookUp(text)).find(Boolean) ?? [];
}
