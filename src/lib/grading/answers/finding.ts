/** What was made of one run. A problem completes the sentence "The program ...". */
export type Finding =
  | { kind: 'right' }
  | { kind: 'wrong'; problem: string; cause?: string }
  | { kind: 'doubt'; problem: string }
  /** Nothing in the output looks like an answer. */
  | { kind: 'absent' }
  /** The right answer is there, among others. */
  | { kind: 'several' };

export const RIGHT: Finding = { kind: 'right' };
export const ABSENT: Finding = { kind: 'absent' };
export const SEVERAL: Finding = { kind: 'several' };

export const WRONG_ANSWER = 'gives a wrong answer';

export function wrong(cause?: string, problem = WRONG_ANSWER): Finding {
  return { kind: 'wrong', problem, cause };
}

export function doubt(problem: string): Finding {
  return { kind: 'doubt', problem };
}

/** A known mistake: whether it explains what came, and how to put it to the student. */
export type Mistake = [explains: boolean, cause: string];

export function likelyCause(...mistakes: Mistake[]): string | undefined {
  return mistakes.find(([explains]) => explains)?.[1];
}
