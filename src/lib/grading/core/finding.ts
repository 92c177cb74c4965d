import type { CauseCode, Detail, FindingCode } from '../wording/index.js';
import type { Span } from './output.js';
import type { Location } from './run.js';

export type Verdict = 'pass' | 'fail' | 'review';

/** Why a program went wrong. One is given only when the evidence fits it. */
export interface Cause {
  code: CauseCode;
  detail?: Detail;
}

/** What a judge saw, and where. It is data: wording/ has the words for each code. */
export interface Finding {
  verdict: Verdict;
  code: FindingCode;
  detail?: Detail;
  cause?: Cause;
  /** The part of the run's output that it is about. */
  output?: Span;
  /** The line at fault, if that is not simply where the run ended or printed `output`. */
  source?: Location;
}

export const RIGHT: Finding = { verdict: 'pass', code: 'right' };

export function wrong(code: FindingCode, detail?: Detail, cause?: Cause): Finding {
  return { verdict: 'fail', code, detail, cause };
}

/** For a person to decide. */
export function doubt(code: FindingCode, detail?: Detail): Finding {
  return { verdict: 'review', code, detail };
}

/** What a teacher would mention, but not mark down. */
export function remark(code: FindingCode, detail?: Detail): Finding {
  return { verdict: 'pass', code, detail };
}

export function isRight({ verdict }: Finding): boolean {
  return verdict === 'pass';
}

/** A failure outranks a doubt, and a doubt a pass. With no verdicts, nothing is known. */
export function worstOf(verdicts: readonly Verdict[]): Verdict {
  return (['fail', 'review', 'pass'] as const).find((one) => verdicts.includes(one)) ?? 'review';
}
