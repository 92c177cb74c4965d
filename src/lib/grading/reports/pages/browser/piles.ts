/** Work that is gone through in one sitting: the reviews, or all who made one mistake. */
import { UNREAD } from '../../../gradebook/decision.js';
import { standingOf } from '../../../gradebook/standing.js';
import type { Place } from '../protocol.js';
import type { ClassView } from '../view.js';
import { type Row, type Rows, scoreAt } from './rows.js';

export interface Pile {
  places: Place[];
  at: number;
  /** Then a verdict moves on to the next one that waits. */
  isReviews?: boolean;
}

export interface Mistake {
  exercise: string;
  text: string;
  places: Place[];
}

/** All that is left to the teacher one by one, settled or not. Like cases stand together. */
export function reviewsOf({ exercises, students, rules }: ClassView): Place[] {
  const doubts = exercises.flatMap(({ name }, column) =>
    students
      .map(({ key, works }) => ({ key, work: works[column] }))
      .filter(({ work }) => work.graded === 'review' && !work.question)
      .sort((a, b) => a.work.programs[0].sentence.localeCompare(b.work.programs[0].sentence))
      .map(({ key }) => ({ student: key, exercise: name })),
  );
  const unread = students
    .filter((student) => standingOf(student, new Map(), rules).hasUnread)
    .map(({ key }) => ({ student: key, exercise: UNREAD }));
  return [...doubts, ...unread];
}

/** A review opens among the reviews, and other work among its column. Both keep to the rows shown. */
export function pileAround(place: Place, reviews: Place[], shown: Row[]): Pile {
  const keys = shown.map(({ student }) => student.key);
  const isReviews = indexIn(reviews, place) !== -1;
  const places = isReviews
    ? reviews.filter(({ student }) => keys.includes(student))
    : keys.map((student) => ({ ...place, student }));
  return { places, at: indexIn(places, place), isReviews };
}

/** All of one student's work, from the piece that most needs a look. */
export function pileOf({ student, scores }: Row): Pile {
  const handedIn = scores.filter(({ verdict, decision }) => verdict ?? decision);
  const names = [
    ...handedIn.map(({ exercise }) => exercise),
    ...(student.unread.length > 0 || handedIn.length === 0 ? [UNREAD] : []),
  ];
  const firsts = ['review', 'fail'].map((one) =>
    handedIn.findIndex(({ verdict }) => verdict === one),
  );
  const places = names.map((exercise) => ({ student: student.key, exercise }));
  return { places, at: firsts.find((at) => at !== -1) ?? 0 };
}

export function isWaiting(rows: Rows, place: Place): boolean {
  if (place.exercise === UNREAD) return rows.get(place.student)?.hasUnread ?? false;
  return scoreAt(rows, place)?.verdict === 'review';
}

/** Where the reviews go after a verdict. Nowhere, if no other waits. */
export function nextWaiting({ places, at }: Pile, rows: Rows): number | undefined {
  const onward = places.slice(1).map((_, index) => (at + 1 + index) % places.length);
  // One unread file may hold several exercises, so it comes up again until it is closed.
  const isFromUnread = scoreAt(rows, places[at])?.programs.length === 0;
  const isSameFile = ({ student, exercise }: Place): boolean =>
    isFromUnread && student === places[at].student && exercise === UNREAD;
  return (
    onward.find((index) => isSameFile(places[index])) ??
    onward.find((index) => isWaiting(rows, places[index]))
  );
}

/** The commonest first. */
export function mistakesOf(rows: Rows): Mistake[] {
  const mistakes = new Map<string, Mistake>();
  for (const { student, scores } of rows.values()) {
    for (const { exercise, verdict, programs } of scores) {
      const text = programs.find(({ mistake }) => mistake)?.mistake;
      if (verdict !== 'fail' || text === undefined) continue;
      const mistake = mistakes.get(`${exercise} ${text}`) ?? { exercise, text, places: [] };
      mistake.places.push({ student: student.key, exercise });
      mistakes.set(`${exercise} ${text}`, mistake);
    }
  }
  return [...mistakes.values()].sort((a, b) => b.places.length - a.places.length);
}

export function indexIn(places: Place[], { student, exercise }: Place): number {
  return places.findIndex((place) => place.student === student && place.exercise === exercise);
}
