/** What is kept of a graded program. It is plain JSON, and small whatever the program printed. */
import type { Finding, Verdict } from './finding.js';
import type { Moment } from './run.js';

/** A stretch of a line, as IDLE would colour it. */
export interface Piece {
  kind: 'output' | 'typed' | 'error';
  text: string;
}

export type ScreenLine =
  /** A line that the finding is about is marked. */
  { pieces: Piece[]; isMarked?: boolean } | { leftOut: number; unit: 'turn' | 'line' };

/** A line that was typed. */
export interface Typed {
  line: string;
  /** Whether the grader made it up to get past a question, as it does a name. */
  isMadeUp: boolean;
}

/** One run, as people are shown it. All of it comes from that run. */
export interface Transcript {
  verdict: Verdict;
  /** As far as the fault, if there is one. */
  typed: Typed[];
  /** A case that was written into the program in place of its own value, and so never typed. */
  placed?: string;
  /** Its arguments and files, a line each. */
  given?: string[];
  expected: string;
  /** The piece of the output that the finding is about. */
  got: string;
  screen: ScreenLine[];
  /** Whether it drew random numbers, so that the same input may give another run. */
  hasChance: boolean;
  caption?: string;
}

/** The line of source that a finding points to, and how it comes to. */
export interface Place extends Moment {
  kind: 'crashed' | 'stopped' | 'printed' | 'faulty';
}

export interface CaseResult {
  input: string;
  expected: string;
  /** All that was printed, prompts too, or a piece of that if it is long. */
  output: string;
  verdict: Verdict;
  isEdge: boolean;
}

/** Where a program that is otherwise right is not as the solution is. The teacher says if it counts. */
export interface Difference {
  /** A grown case as exercise.yaml would have it, or else a topic such as `decimals`. */
  id: string;
  /** Those of a grown case. A topic has none. */
  traits?: string[];
  /** On one line. */
  input: string;
  finding: Finding;
  /** It has both answers. Only the first few of a program's differences keep their screens. */
  evidence: Transcript;
  where?: Place;
}

export interface Grade {
  verdict: Verdict;
  /** The one that shows the verdict best. */
  finding: Finding;
  /** The run in which it was found. */
  evidence?: Transcript;
  where?: Place;
  samples: Transcript[];
  cases: CaseResult[];
  remarks: Finding[];
  /** For a pass: the names of its checks. */
  checked: string[];
  /** The Python that it ran on. */
  python?: string;
  /** The simplest first. With any, the verdict is `review` until gradebook/questions.ts settles it. */
  differences?: Difference[];
  /** What it waits on, in the same words for every program that does. */
  question?: string;
}

export interface Result extends Grade {
  student: string;
  file: string;
  exercise: string;
  seconds: number;
}

/** For a program that was never run. */
export function ungraded(finding: Finding): Grade {
  return { verdict: 'review', finding, samples: [], cases: [], remarks: [], checked: [] };
}
