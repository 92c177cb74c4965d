/** The one count of passes and points. Every report reads it, and the teacher's page runs it. */
import type { Verdict } from '../core/finding.js';
import { type Decision, type Decisions, UNREAD } from './decision.js';

export type Final = 'pass' | 'fail' | 'undecided';

/** The best `needed` of these exercises count, and that many must pass. */
export interface Rule {
  title?: string;
  needed: number;
  exercises: string[];
}

/** What the grader made of one student's files for one exercise. */
export interface Work {
  exercise: string;
  maxPoints: number;
  digest: string;
  /** None if nothing was handed in. */
  graded?: Verdict;
  /** What it earns if it fails. */
  credit: number;
}

export interface Folder<W extends Work> {
  /** One for each exercise of the gradebook. */
  works: W[];
  /** A file with no `exercise` could be for any of them. */
  unread: { exercise?: string }[];
}

export interface Score {
  /** The teacher's, or else the grader's. */
  verdict?: Verdict;
  decision?: Decision;
  /** Null while it is under review. */
  points: number | null;
  /** Whether a review, or work that was not read, could still make it pass. */
  isOpen: boolean;
  /** Whether its points are in the total, which takes only the best of a choice. */
  isCounted: boolean;
}

export interface Standing<W extends Work> {
  scores: (W & Score)[];
  passed: number;
  final: Final;
  /** Null while something that is open could change them. */
  points: number | null;
  pointsSoFar: number;
  maxPoints: number;
  /** Whether work that was not read still waits for the teacher. */
  hasUnread: boolean;
}

export function standingOf<W extends Work>(
  folder: Folder<W>,
  decisions: Decisions,
  rules: Rule[],
): Standing<W> {
  const unread = unreadExercises(folder, decisions);
  const scores = folder.works.map((work) =>
    scoreOf(work, decisions.get(work.exercise), unread.has(work.exercise)),
  );
  type Scored = (typeof scores)[number];
  const least = ({ points }: Scored): number => points ?? 0;
  const most = (score: Scored): number =>
    score.isOpen ? (score.decision?.points ?? score.maxPoints) : least(score);

  const promise = (score: Scored): number => Number(score.verdict === 'review');
  const best = (worth: (score: Scored) => number): Scored[] =>
    rules.flatMap((rule) =>
      under(rule, scores)
        .sort((a, b) => worth(b) - worth(a) || promise(b) - promise(a))
        .slice(0, rule.needed),
    );
  const total = (worth: (score: Scored) => number): number =>
    rounded(best(worth).reduce((sum, score) => sum + worth(score), 0));
  const isMetBy = (counts: (score: Scored) => boolean): boolean =>
    rules.every((rule) => under(rule, scores).filter(counts).length >= rule.needed);

  for (const score of best(least)) score.isCounted = true;
  const couldPass = isMetBy((score) => isPassed(score) || score.isOpen);
  return {
    scores,
    passed: scores.filter(isPassed).length,
    final: isMetBy(isPassed) ? 'pass' : couldPass ? 'undecided' : 'fail',
    points: total(least) === total(most) ? total(least) : null,
    pointsSoFar: total(least),
    maxPoints: total(({ maxPoints }) => maxPoints),
    hasUnread: scores.some(({ exercise, isOpen }) => isOpen && unread.has(exercise)),
  };
}

export function under<W extends Work>({ exercises }: Rule, works: W[]): W[] {
  return works.filter(({ exercise }) => exercises.includes(exercise));
}

/** The places of the scores worth a column: all but a choice that nobody took. */
export function columnsOf(rows: Standing<Work>[], rules: Rule[]): number[] {
  const required = rules.filter(isAllNeeded).flatMap(({ exercises }) => exercises);
  return (rows[0]?.scores ?? []).flatMap(({ exercise }, column) => {
    const isTaken = rows.some(({ scores }) => scores[column].verdict ?? scores[column].points);
    return isTaken || required.includes(exercise) ? column : [];
  });
}

export function isAllNeeded({ needed, exercises }: Rule): boolean {
  return needed === exercises.length;
}

export function partTitle(rule: Rule, rules: Rule[]): string {
  return rule.title ?? (rules.length > 1 ? `part ${rules.indexOf(rule) + 1}` : 'the exercises');
}

/** Without the dust of binary fractions: 0.1 + 0.2 is 0.3. */
export function rounded(points: number): number {
  return Number(points.toPrecision(12));
}

function isPassed({ verdict }: Score): boolean {
  return verdict === 'pass';
}

function scoreOf<W extends Work>(
  work: W,
  decision: Decision | undefined,
  mayBeUnread: boolean,
): W & Score {
  const decided = decision?.verdict === 'ignore' ? undefined : decision?.verdict;
  const verdict = decided ?? work.graded;
  const earned = { pass: work.maxPoints, fail: work.credit, review: null }[verdict ?? 'fail'];
  const isOpen = verdict === 'review' || (mayBeUnread && !decided && verdict !== 'pass');
  const points = decision?.points ?? earned;
  return { ...work, verdict, decision, points, isOpen, isCounted: false };
}

/** Those that unread files could be for. A verdict on an exercise with no program accounts for one. */
function unreadExercises({ works, unread }: Folder<Work>, decisions: Decisions): Set<string> {
  if (decisions.get(UNREAD)?.verdict === 'ignore') return new Set();
  const named = unread.flatMap(({ exercise }) => exercise ?? []);
  const accounted = works.filter(
    ({ exercise, graded }) =>
      graded === undefined && !named.includes(exercise) && decisions.get(exercise)?.verdict,
  );
  const couldBeAny = unread.length - named.length > accounted.length;
  return new Set(couldBeAny ? works.map(({ exercise }) => exercise) : named);
}
