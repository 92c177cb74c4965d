export type Verdict = 'pass' | 'fail' | 'review';

/** One case, marked. */
export interface Mark {
  input: string;
  expected: string;
  /** All that the program printed, prompts too. */
  output: string;
  verdict: Verdict;
  /** Completes the sentence "The program ...". Empty for a pass. */
  problem: string;
  cause?: string;
  /** The part of the output that was read as the answer. */
  came: string;
  transcript: string;
}

/** One program, marked. */
export interface Result {
  student: string;
  file: string;
  exercise: string;
  verdict: Verdict;
  /** Why, in a few words: "gives a wrong answer". */
  summary: string;
  /** The case that shows it best. */
  evidence?: Mark;
  marks: Mark[];
  notes: string[];
}

/** The worst verdict: a failure outranks a doubt, and a doubt a pass. */
export function worstOf(verdicts: readonly Verdict[]): Verdict {
  return (['fail', 'review'] as const).find((verdict) => verdicts.includes(verdict)) ?? 'pass';
}
