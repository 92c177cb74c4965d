import packageJson from '../../../../package.json' with { type: 'json' };
import { escapeControls } from '../../text.js';
import { alikeTo } from '../copying/pairs.js';
import type { Gradebook } from '../gradebook/book.js';
import { outcomesOf } from '../gradebook/outcomes.js';
import { wordFinding } from '../wording/index.js';
import { reasonOf } from './feedback.js';

/** JSON itself lets through a few characters that a terminal would obey. */
export function jsonLine(value: object): string {
  return `${escapeControls(JSON.stringify(value))}\n`;
}

/** A line for each program. */
export function jsonReport(book: Gradebook): string {
  const lines = outcomesOf(book).map((outcome) => {
    const { row, score, copy } = outcome;
    return jsonLine({
      student: outcome.student,
      name: row.student.name,
      id: row.student.id,
      late: row.student.late,
      file: outcome.file,
      exercise: outcome.exercise,
      verdict: outcome.verdict,
      points: copy === 0 || score.points === null ? score.points : 0,
      max_points: copy === 0 ? score.maxPoints : 0,
      reason: reasonOf(outcome),
      question: outcome.question ?? null,
      checked: outcome.checked,
      remarks: outcome.remarks.map(wordFinding),
      comment: outcome.comment,
      alike: alikeTo(book.alike, outcome.place),
      cases: outcome.cases.map(({ input, expected, output, verdict }) => ({
        input,
        expected,
        output,
        verdict,
      })),
      digest: score.digest,
      seed: book.seed,
      python: outcome.python ?? null,
      version: packageJson.version,
      final: book.assignment && row.final,
    });
  });
  return lines.join('');
}
