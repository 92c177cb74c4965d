import type { Random } from '../../random.js';
import type { Session } from './session.js';

/** A case for a strict judge: `pyfinal EXERCISE` prints exactly `answer` for `input`. */
export interface JudgeCase {
  input: string;
  answer: string;
}

/** How one exercise is marked. */
export interface Rubric {
  /** Runs the program as often as it takes, and records each case in the session. */
  examine(session: Session): Promise<void>;
  /** What a pass says was checked. */
  checks?: string[];
  /** For exercises with one right output: the usual cases, or `count` of them. */
  judgeCases?: (random: Random, count?: number) => JudgeCase[];
}
