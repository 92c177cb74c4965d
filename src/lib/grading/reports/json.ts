import packageJson from '../../../../package.json' with { type: 'json' };
import { escapeControls } from '../../text.js';
import type { Gradebook } from '../gradebook.js';
import { feedbackOf, reasonOf } from './feedback.js';

/** JSON itself lets through a few characters that a terminal would obey. */
function jsonLine(value: object): string {
  return `${escapeControls(JSON.stringify(value))}\n`;
}

/** A line for each program. */
export function jsonReport({ results, rows, seed }: Gradebook): string {
  const finals = new Map(rows.map(({ student, final }) => [student, final]));
  const lines = results.map((result) =>
    jsonLine({
      student: result.student,
      file: result.file,
      exercise: result.exercise,
      verdict: result.verdict,
      reason: reasonOf(result),
      cases: result.marks.map(({ input, expected, output, verdict }) => ({
        input,
        expected,
        output,
        verdict,
      })),
      seed,
      version: packageJson.version,
      final: finals.get(result.student),
    }),
  );
  return lines.join('');
}

/** Gradescope's results.json: a point for each program that passes. */
export function gradescopeReport({ results, rows }: Gradebook): string {
  const tests = results.map((result) => {
    const { student, exercise, verdict } = result;
    const name = rows.length > 1 ? `${student}: ${exercise}` : exercise;
    const output = feedbackOf(result).join('\n');
    if (verdict === 'review')
      return { name, max_score: 1, output: `Needs a person's review.\n${output}` };
    const isPassed = verdict === 'pass';
    return {
      name,
      score: Number(isPassed),
      max_score: 1,
      status: isPassed ? 'passed' : 'failed',
      output,
    };
  });
  const score = results.filter(({ verdict }) => verdict === 'pass').length;
  // Gradescope would read the names and outputs as HTML if a course had told it to.
  const asText = { test_name_format: 'text', test_output_format: 'text' };
  return jsonLine({ score, ...asText, tests });
}
