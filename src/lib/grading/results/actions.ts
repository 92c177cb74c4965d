/** Turns what the teacher does on the page into a step of the ledger, or refuses it. */
import * as z from 'zod';
import { InputError } from '../../errors.js';
import { plural, shorten } from '../../text.js';
import type { Gradebook, Row } from '../gradebook/book.js';
import { type Decision, UNREAD } from '../gradebook/decision.js';
import { changeText, isSameRuling, type Ledger, record } from '../gradebook/ledger.js';
import { REPLIES, undoLast } from '../gradebook/ledger.js';
import { parsePoints } from '../gradebook/verdicts-file.js';
import type { Action, Seen } from '../reports/pages/protocol.js';
import { DECISION } from './state.js';

const QUESTION_LENGTH = 60;

const SEEN = z.object({ student: z.string(), exercise: z.string(), digest: z.string() });

export const ACTION: z.ZodType<Action> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('decide'),
    work: SEEN,
    before: DECISION.pick({ verdict: true, points: true, comment: true }),
    entry: z.object({
      verdict: DECISION.shape.verdict.nullable(),
      points: z.string().optional(),
      comment: z.string().optional(),
    }),
  }),
  z.object({ kind: z.literal('comment'), works: z.array(SEEN).min(1), comment: z.string() }),
  z.object({
    kind: z.literal('reply'),
    exercise: z.string(),
    id: z.string(),
    reply: z.enum(REPLIES).optional(),
  }),
  z.object({ kind: z.literal('undo'), step: z.int() }),
  z.object({ kind: z.literal('refresh') }),
]);

type Of<Kind> = Extract<Action, { kind: Kind }>;

/** Gives the same ledger back if the action changes nothing. */
export function applyAction(action: Action, ledger: Ledger, book: Gradebook): Ledger {
  switch (action.kind) {
    case 'decide':
      return decide(action, ledger, book);
    case 'comment':
      return commentOnAll(action, ledger, book);
    case 'reply':
      return replyTo(action, ledger, book);
    case 'undo':
      if (ledger.steps.at(-1)?.id === action.step) return undoLast(ledger);
      throw new InputError('that is no longer the last decision: see which one is now');
    case 'refresh':
      return ledger;
  }
}

function decide(
  { work, before: seen, entry }: Of<'decide'>,
  ledger: Ledger,
  book: Gradebook,
): Ledger {
  const { row, score, before } = find(work, book);
  if (!isSameRuling(before, seen))
    throw new InputError('this was decided elsewhere in the meantime: see how it stands now');
  const verdict = entry.verdict === undefined ? before?.verdict : (entry.verdict ?? undefined);
  if (verdict !== undefined && (verdict === 'ignore') !== (score === undefined))
    throw new InputError(`${verdict} is not a verdict on ${nameOf(work.exercise)}`);

  const isChanged = score?.verdict !== (verdict ?? score?.graded);
  const isFirstVerdict = score?.verdict === 'review' || score?.verdict === undefined;
  // Points that were given for a fail say nothing about a pass.
  let points = isChanged && !isFirstVerdict ? undefined : before?.points;
  if (entry.points !== undefined) {
    const typed = entry.points.trim();
    points = typed === '' ? undefined : parsePoints(typed, work.exercise, score?.maxPoints ?? 0);
  }
  const comment = tidy(entry.comment ?? before?.comment ?? '') || undefined;
  const change = { before, after: { ...work, verdict, points, comment } };
  if (isSameRuling(before, change.after)) return ledger;
  const text = `${row.student.name}, ${nameOf(work.exercise)}: ${changeText(change)}`;
  return record(ledger, { source: 'page', text, changes: [change] });
}

/** It goes below any comment that a student already has. */
function commentOnAll({ works, comment }: Of<'comment'>, ledger: Ledger, book: Gradebook): Ledger {
  const added = tidy(comment);
  const changes = works.flatMap((work) => {
    const { before } = find(work, book);
    if (`\n${before?.comment ?? ''}\n`.includes(`\n${added}\n`) || added === '') return [];
    return {
      before,
      after: { ...before, ...work, comment: tidy(`${before?.comment ?? ''}\n${added}`) },
    };
  });
  if (changes.length === 0) return ledger;
  const text = `a comment on ${works[0].exercise} for ${plural(changes.length, 'student')}`;
  return record(ledger, { source: 'page', text, changes });
}

function replyTo({ exercise, id, reply }: Of<'reply'>, ledger: Ledger, book: Gradebook): Ledger {
  const question = book.questions.find((one) => one.exercise === exercise && one.id === id);
  const replies = new Map(Object.entries(ledger.replies[exercise] ?? {}));
  if (reply === undefined) {
    if (!replies.delete(id)) return ledger;
  } else if (question === undefined) throw new InputError('that question is no longer open');
  else replies.set(id, reply);

  const subject = shorten(question?.isCase ? question.input.trim() : id, QUESTION_LENGTH);
  const outcome = question ? `${reply}, for ${plural(question.count, 'program')}` : 'is open again';
  const step = { source: 'page' as const, text: `${exercise}: ${subject} ${outcome}`, changes: [] };
  return record(ledger, step, { ...ledger.replies, [exercise]: Object.fromEntries(replies) });
}

function find(
  { student, exercise, digest }: Seen,
  { rows }: Gradebook,
): { row: Row; score?: Row['scores'][number]; before?: Decision } {
  const row = rows.find((one) => one.student.key === student);
  const score = row?.scores.find((one) => one.exercise === exercise);
  if (row === undefined || digest !== (exercise === UNREAD ? row.unreadDigest : score?.digest))
    throw new InputError('the class was graded again, and this work has changed: look at it again');
  return { row, score, before: row.decisions.get(exercise) };
}

function nameOf(exercise: string): string {
  return exercise === UNREAD ? 'unread work' : exercise;
}

/** As it would come back from verdicts.csv. */
function tidy(comment: string): string {
  return comment.replace(/\r\n?/g, '\n').trim();
}
