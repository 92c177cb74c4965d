/** The gradebook program by program, with the teacher's word in place of the grader's. */
import type { Finding } from '../core/finding.js';
import type { Gradebook, Graded, GradedWork, Row } from './book.js';
import type { Score } from './standing.js';

export interface Outcome extends Graded {
  row: Row;
  score: GradedWork & Score;
  /** Its place among the student's files for the exercise. The first one bears the points. */
  copy: number;
  comment?: string;
}

/** In the order of the submissions. */
export function outcomesOf({ rows }: Gradebook): Outcome[] {
  const all = rows.flatMap((row) => row.scores.flatMap((score) => outcomesIn(row, score)));
  return all.sort((a, b) => a.place - b.place);
}

export function outcomesIn(row: Row, score: Row['scores'][number]): Outcome[] {
  return score.programs.map((program, copy) => {
    const outcome = { ...program, row, score, copy, comment: score.decision?.comment };
    const { verdict = program.verdict } = score;
    if (score.decision?.verdict === undefined) return outcome;
    const detail = { verdict, was: program.verdict };
    const finding: Finding = { ...program.finding, code: 'decided', detail };
    const shown = verdict === 'fail' ? {} : { evidence: undefined, where: undefined };
    return { ...outcome, ...shown, verdict, finding, checked: [] };
  });
}
