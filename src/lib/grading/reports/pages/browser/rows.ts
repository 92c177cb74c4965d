/** The class as it stands with the teacher's decisions so far. */
import { type Decision, type Decisions, UNREAD } from '../../../gradebook/decision.js';
import { type Standing, standingOf } from '../../../gradebook/standing.js';
import type { Place, Seen } from '../protocol.js';
import type { ClassView, StudentView, WorkView } from '../view.js';

export interface Row extends Standing<WorkView> {
  student: StudentView;
  decisions: Decisions;
}

/** By the student's key. */
export type Rows = ReadonlyMap<string, Row>;

/** A row that has not changed since `earlier` is the same object, and so is not drawn again. */
export function rowsOf({ students, rules }: ClassView, all: Decision[], earlier?: Rows): Rows {
  const textOf = (decisions: Decisions): string => JSON.stringify([...decisions.values()]);
  return new Map(
    students.map((student) => {
      const own = all.filter((one) => one.student === student.key);
      const decisions = new Map(own.map((one) => [one.exercise, one]));
      const old = earlier?.get(student.key);
      if (old?.student === student && textOf(old.decisions) === textOf(decisions))
        return [student.key, old];
      return [student.key, { student, decisions, ...standingOf(student, decisions, rules) }];
    }),
  );
}

export function scoreAt(rows: Rows, place: Place): Row['scores'][number] | undefined {
  return rows.get(place.student)?.scores.find(({ exercise }) => exercise === place.exercise);
}

/** Undefined if a new grading has no such work. */
export function seenAt(rows: Rows, place: Place): Seen | undefined {
  const digest =
    place.exercise === UNREAD
      ? rows.get(place.student)?.student.unreadDigest
      : scoreAt(rows, place)?.digest;
  return digest === undefined ? undefined : { ...place, digest };
}
