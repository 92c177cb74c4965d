/** Work that is gone through in one sitting: the reviews, or all who made one mistake. */
import { UNREAD } from '../../../gradebook/decision.js';
import { standingOf } from '../../../gradebook/standing.js';
import type { ClassView } from '../view.js';
import type { Place, Row } from './desk.js';

export interface Mistake {
  exercise: string;
  text: string;
  places: Place[];
}

/** All that the grader left to the teacher, settled or not. Like cases stand together. */
export function reviewsOf({ exercises, students, rules }: ClassView): Place[] {
  const doubts = exercises.flatMap(({ name }, column) =>
    students
      .map(({ works }, row) => ({ row, work: works[column] }))
      .filter(({ work }) => work.graded === 'review')
      .sort((a, b) => a.work.programs[0].sentence.localeCompare(b.work.programs[0].sentence))
      .map(({ row }) => ({ row, exercise: name })),
  );
  const unread = students.flatMap((student, row) =>
    standingOf(student, new Map(), rules).hasUnread ? [{ row, exercise: UNREAD }] : [],
  );
  return [...doubts, ...unread];
}

export function isWaiting(rows: Row[], { row, exercise }: Place): boolean {
  const { scores, hasUnread } = rows[row];
  if (exercise === UNREAD) return hasUnread;
  return scores.some((score) => score.exercise === exercise && score.verdict === 'review');
}

/** The commonest first. */
export function mistakesOf(rows: Row[]): Mistake[] {
  const mistakes = new Map<string, Mistake>();
  rows.forEach(({ scores }, row) => {
    for (const { exercise, verdict, programs } of scores) {
      const text = programs.find(({ mistake }) => mistake)?.mistake;
      if (verdict !== 'fail' || text === undefined) continue;
      const mistake = mistakes.get(`${exercise} ${text}`) ?? { exercise, text, places: [] };
      mistake.places.push({ row, exercise });
      mistakes.set(`${exercise} ${text}`, mistake);
    }
  });
  return [...mistakes.values()].sort((a, b) => b.places.length - a.places.length);
}

export function indexIn(places: Place[], { row, exercise }: Place): number {
  return places.findIndex((place) => place.row === row && place.exercise === exercise);
}
