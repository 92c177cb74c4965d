/** Every decision made so far, and the steps that made them, so that each step can be taken back. */
import type { Decision } from './decision.js';

export const REPLIES = ['counts', 'does not count'] as const;
export type Reply = (typeof REPLIES)[number];

/** By exercise, and then by the id of the question. */
export type Replies = Record<string, Record<string, Reply>>;

/** Without `before` the decision is new, and without `after` it is taken back. */
export interface Change {
  before?: Decision;
  after?: Decision;
}

/** One act of the teacher's, however many students it touched. */
export interface Step {
  id: number;
  source: 'page' | 'file';
  /** "Ann Lee, prime: pass" */
  text: string;
  changes: Change[];
  /** As they were before the step, if it changed them. */
  replies?: Replies;
}

export interface Ledger {
  /** Those on earlier versions of a program stay, and hold again if that version comes back. */
  decisions: Decision[];
  replies: Replies;
  steps: Step[];
  /** No id is used twice, so that a tab which is out of date cannot undo the wrong step. */
  nextId: number;
}

export type Ruling = Pick<Decision, 'verdict' | 'points' | 'comment'>;

export const EMPTY_LEDGER: Ledger = { decisions: [], replies: {}, steps: [], nextId: 1 };

const STEPS_KEPT = 500;

/** Names the version of the work that a decision is about. */
export function subjectOf({ student, exercise, digest }: Decision): string {
  return JSON.stringify([student, exercise, digest]);
}

export function bySubject(decisions: Decision[]): Map<string, Decision> {
  return new Map(decisions.map((decision) => [subjectOf(decision), decision]));
}

/** No decision and one that says nothing are the same. */
export function isSameRuling(a: Ruling = {}, b: Ruling = {}): boolean {
  return a.verdict === b.verdict && a.points === b.points && a.comment === b.comment;
}

export function record(
  ledger: Ledger,
  step: Omit<Step, 'id' | 'replies'>,
  replies?: Replies,
): Ledger {
  const done = { ...step, id: ledger.nextId, replies: replies && ledger.replies };
  return {
    decisions: applied(ledger.decisions, step.changes),
    replies: replies ?? ledger.replies,
    steps: [...ledger.steps, done].slice(-STEPS_KEPT),
    nextId: ledger.nextId + 1,
  };
}

export function undoLast(ledger: Ledger): Ledger {
  const { changes = [], replies = ledger.replies } = ledger.steps.at(-1) ?? {};
  const reversed = changes.map(({ before, after }) => ({ before: after, after: before })).reverse();
  const decisions = applied(ledger.decisions, reversed);
  return { ...ledger, decisions, replies, steps: ledger.steps.slice(0, -1) };
}

/** "pass with 3 points and a comment, in place of fail" */
export function changeText({ before, after }: Change): string {
  if (isSameRuling(after)) return `no decision, in place of ${rulingText(before)}`;
  return rulingText(after) + (isSameRuling(before) ? '' : `, in place of ${rulingText(before)}`);
}

function rulingText({ verdict, points, comment }: Ruling = {}): string {
  const extras = [
    ...(points === undefined ? [] : [`${points} ${points === 1 ? 'point' : 'points'}`]),
    ...(comment === undefined ? [] : ['a comment']),
  ].join(' and ');
  const word = verdict === 'ignore' ? 'nothing more to mark' : verdict;
  return [word, extras].filter(Boolean).join(' with ');
}

function applied(decisions: Decision[], changes: Change[]): Decision[] {
  const held = bySubject(decisions);
  for (const { before, after } of changes) {
    if (before !== undefined) held.delete(subjectOf(before));
    if (after !== undefined && !isSameRuling(after)) held.set(subjectOf(after), after);
  }
  return [...held.values()];
}
