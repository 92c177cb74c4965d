/** What was made of one run. A problem completes the sentence "The program ...". */
export type Finding =
  | { kind: 'right' }
  | Wrong
  | { kind: 'doubt'; problem: string }
  /** Nothing in the output looks like an answer. */
  | { kind: 'absent' }
  /** The right answer is there, among others. */
  | { kind: 'several' };

export interface Wrong {
  kind: 'wrong';
  problem: string;
  cause?: string;
  /** What was taken for the answer, to compare with a known mistake's. */
  claim?: string;
  /** It looks little like an answer, so it counts only once the program has given a right one. */
  isFaint?: boolean;
}

export const RIGHT: Finding = { kind: 'right' };
export const ABSENT: Finding = { kind: 'absent' };
export const SEVERAL: Finding = { kind: 'several' };

export const WRONG_ANSWER = 'gives a wrong answer';

export function wrong(cause?: string, problem = WRONG_ANSWER): Wrong {
  return { kind: 'wrong', problem, cause };
}

export function wrongClaim(claim: string, problem = WRONG_ANSWER): Wrong {
  return { kind: 'wrong', problem, claim };
}

/** An answer, or a part of one, that is not there. */
export function omission(problem: string): Wrong {
  return wrongClaim('', problem);
}

export function isOmission(finding: Finding): boolean {
  return finding.kind === 'wrong' && finding.claim === '';
}

export const DISAGREES = wrong(
  'the answer is printed inside the loop, or again after it: finish the work, then print once',
  'gives several answers that disagree',
);
export const UNCHANGED = wrongClaim('its input', 'prints its input back as the answer');

export function doubt(problem: string): Finding {
  return { kind: 'doubt', problem };
}

/** A known mistake: whether it explains what came, and how to put it to the student. */
export type Mistake = [explains: boolean, cause: string];

export function likelyCause(...mistakes: Mistake[]): string | undefined {
  return mistakes.find(([explains]) => explains)?.[1];
}
