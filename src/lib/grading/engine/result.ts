export type Verdict = 'pass' | 'fail' | 'review';

/** A stretch of a run, as IDLE would colour it. */
export interface Piece {
  kind: 'output' | 'typed' | 'error';
  text: string;
}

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
  got: string;
  /** The run as it looked, with its middle left out if it is long. */
  screen: Piece[];
  /** A program that fails only on edge cases may earn partial credit. */
  isEdge: boolean;
  /** The line at fault, in the program's own file. */
  line?: number;
  /** The caption of a run that is worth showing as a sample. */
  sample?: string;
}

/** One program, marked. */
export interface Marking {
  verdict: Verdict;
  /** Why, in a few words: "gives a wrong answer". */
  summary: string;
  /** The case that shows it best. */
  evidence?: Mark;
  marks: Mark[];
  /** What a teacher would mention, but not mark down. Each completes "It ...". */
  remarks: string[];
  /** For a pass: what was checked, in the task's words. */
  checked: string[];
  seconds: number;
  /** The Python that it ran on. */
  python?: string;
}

export interface Result extends Marking {
  student: string;
  file: string;
  exercise: string;
}

/** The worst verdict: a failure outranks a doubt, and a doubt a pass. */
export function worstOf(verdicts: readonly Verdict[]): Verdict {
  return (['fail', 'review'] as const).find((verdict) => verdicts.includes(verdict)) ?? 'pass';
}

export function transcriptOf({ screen }: Mark): string {
  return screen
    .map(({ text }) => text)
    .join('')
    .trimEnd();
}

/** An ordinary case before an edge, an edge's answer before its crash, and then the smallest input. */
export function mostTelling(marks: Mark[]): Mark {
  const rank = ({ isEdge, line }: Mark): number => (isEdge ? (line === undefined ? 1 : 2) : 0);
  const order = (a: Mark, b: Mark): number =>
    rank(a) - rank(b) ||
    a.input.length - b.input.length ||
    Number(a.input > b.input) - Number(a.input < b.input);
  return marks.toSorted(order)[0];
}
