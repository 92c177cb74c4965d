/** What it means when a program runs too long on a grown case, or turns it away. */
import type { Case } from '../core/case.js';
import { type Finding, wrong } from '../core/finding.js';
import { screensOf } from '../core/output.js';
import type { Run } from '../core/run.js';
import { soundsLikeRefusal } from '../dialogue/text.js';
import { isRaised } from '../engine/cases-judge.js';
import { limitOf } from '../engine/endings.js';
import type { Session } from '../engine/session.js';

/** A run of its own that hangs costs a time-out, so few are waited for. */
export const MOST_HANGS = 2;

/** Undefined for a run that only got too large a number for its recursion, which is no fault. */
export function overrunOf(
  run: Run,
  { traits = [] }: Case,
  { timeoutSeconds }: Session,
  isTimed: boolean,
): Finding | undefined {
  const { ending } = run;
  const isLarger = traits.some((trait) => trait.endsWith(': larger'));
  if (ending.kind !== 'hang' || isTimed) return limitOf(run, timeoutSeconds);
  return isLarger && ending.isRecursing ? undefined : wrong('too-many-steps');
}

/** Whether it turns the case away: it complains, raises an error, asks again or says nothing. */
export function isRefusal(model: Run, run: Run): boolean {
  const last = run.turns.findLastIndex(({ role }) => role === 'data');
  const said = screensOf(run)
    .slice(last + 1)
    .join('');
  const asksAgain = run.turns.length > model.turns.length && run.ending.kind === 'starved';
  const isSilent = run.ending.kind === 'done' && said.trim() === '' && model.closing.trim() !== '';
  return asksAgain || isSilent || isRaised(run) || soundsLikeRefusal(said);
}
