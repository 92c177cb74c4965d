import { doubt, type Finding, wrong } from '../core/finding.js';
import type { Detail, FindingCode } from '../wording/index.js';

/** A finding about an answer, with what the engine needs to weigh it. */
export interface Reading extends Finding {
  /** What was taken for the answer, to compare with a known mistake's. */
  claim?: string;
  /** It looks little like an answer, so it counts only once the program has given a right one. */
  isFaint?: boolean;
  /** For a right answer: how it differs all the same, in a way that a teacher might mind. */
  manner?: Finding;
  /** The part of the right answer that it is about, if not the whole. */
  expected?: string;
}

export const UNREADABLE: Reading = doubt('unreadable-answer');
export const SEVERAL: Reading = doubt('several-answers');
export const DISAGREES: Reading = wrong('answers-disagree');
export const UNCHANGED: Reading = wrongClaim('its input', 'input-unchanged');

export function wrongClaim(
  claim: string,
  code: FindingCode = 'wrong-answer',
  detail?: Detail,
): Reading {
  return { ...wrong(code, detail), claim };
}

/** Whether nothing in the output looks like an answer. */
export function isUnreadable({ code }: Finding): boolean {
  return code === 'unreadable-answer';
}

/** Whether it has a right or a wrong answer in it, or several. */
export function isAnswer({ verdict, code }: Finding): boolean {
  return verdict !== 'review' || code === 'several-answers';
}

export function isOmission({ code }: Finding): boolean {
  return code === 'missing-part' || code === 'turns-away';
}
