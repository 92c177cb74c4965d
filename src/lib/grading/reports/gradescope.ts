/** Gradescope's results.json. It is what a student sees, so it says why anything has no points. */
import { escapeControls, listOf } from '../../text.js';
import type { Gradebook, Row } from '../gradebook/book.js';
import { outcomesIn } from '../gradebook/outcomes.js';
import { isAllNeeded, rounded, type Rule, partTitle, under } from '../gradebook/standing.js';
import { commentOf, feedbackOf } from './feedback.js';
import { jsonLine } from './json.js';
import { pythonLine, standingLine } from './summary.js';

/** Gradescope would read the names and outputs as HTML if a course had told it to. */
const AS_TEXT = { output_format: 'text', test_name_format: 'text', test_output_format: 'text' };

export function gradescopeReport(book: Gradebook): string {
  const { rows, notGraded } = book;
  const whose = ({ student }: Row): string => (rows.length > 1 ? `${student.key}: ` : '');
  const tests = rows.flatMap((row) =>
    row.scores
      .filter(({ verdict, points }) => verdict ?? points)
      .map((score) => ({ name: whose(row) + score.exercise, ...testOf(row, score) })),
  );
  const lines = [
    ...(tests.length === 0 ? ['Nothing was graded.'] : []),
    ...rows.flatMap((row) => newsFor(row, book).map((line) => whose(row) + line)),
    ...notGraded.map(({ file, why }) => `Not graded: ${file}: ${why}`),
    ...book.notes,
    ...pythonLine(book),
  ];
  const output = lines.map((line) => escapeControls(line)).join('\n');
  const score = rounded(rows.reduce((sum, { pointsSoFar }) => sum + pointsSoFar, 0));
  return jsonLine({ score, output, ...AS_TEXT, tests });
}

/** One for each exercise, however many files there are for it. */
function testOf(row: Row, score: Row['scores'][number]): object {
  const { verdict, points, maxPoints, isCounted, decision } = score;
  const outcomes = outcomesIn(row, score);
  const lines = outcomes.flatMap((outcome) => [
    ...(outcomes.length > 1 ? [escapeControls(`${outcome.file}: ${outcome.verdict}`)] : []),
    ...feedbackOf(outcome),
  ]);
  if (outcomes.length === 0) lines.push('Marked by the teacher.', ...commentOf(decision?.comment));
  if (verdict === 'review') lines.unshift("Needs a person's review.");
  if (points && !isCounted)
    lines.push('Its points are not added: only the best of a choice count.');
  return {
    score: points ?? undefined,
    max_score: maxPoints,
    status: { pass: 'passed', fail: 'failed', review: undefined }[verdict ?? 'review'],
    output: lines.join('\n'),
  };
}

function newsFor(row: Row, book: Gradebook): string[] {
  const { assignment, rules } = book;
  const waiting = row.scores.filter(({ verdict }) => verdict === 'review');
  const names = waiting.map(({ exercise }) => exercise);
  return [
    ...(assignment ? [`${assignment.title}: ${row.final}, ${standingLine(row, book)}.`] : []),
    ...(assignment ? rules.flatMap((rule) => missingFrom(rule, row, rules)) : []),
    ...(names.length > 0 ? [`Awaiting review: ${listOf(names, 'and')}.`] : []),
  ];
}

function missingFrom(rule: Rule, { scores }: Row, rules: Rule[]): string[] {
  const absent = under(rule, scores).filter(({ verdict }) => verdict === undefined);
  const names = absent.map(({ exercise }) => exercise);
  const short = rule.needed - (rule.exercises.length - absent.length);
  if (short <= 0) return [];
  if (isAllNeeded(rule)) return [`Missing: ${listOf(names, 'and')}.`];
  return [`Missing from ${partTitle(rule, rules)}: ${short} of ${listOf(names)}.`];
}
