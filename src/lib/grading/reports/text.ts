import type { Colors } from 'picocolors/types.js';
import { escapeControls, plural } from '../../text.js';
import type { Gradebook } from '../gradebook/book.js';
import { type Outcome, outcomesOf } from '../gradebook/outcomes.js';
import type { Final } from '../gradebook/standing.js';
import type { Verdict } from '../core/finding.js';
import { feedbackOf } from './feedback.js';
import { table, wrap } from './layout.js';
import { questionBlocks } from './questions.js';
import { cellsOf, pythonLine, standingLine } from './summary.js';

const COLOR_OF = { pass: 'green', fail: 'red', review: 'yellow', undecided: 'yellow' } as const;

/** One program gets its feedback. A class gets a table, and then whatever needs the teacher. */
export function textReport(book: Gradebook, colors: Colors, columns: number): string {
  const { rows, notGraded, assignment } = book;
  const results = outcomesOf(book);
  const paint = (verdict: Verdict | Final): string => colors[COLOR_OF[verdict]](verdict);
  const remark = (result: Outcome): string[] => [
    `${colors.bold(escapeControls(result.file))} (${escapeControls(result.exercise)}): ${paint(result.verdict)}`,
    ...feedbackOf(result).map((line) => `  ${line}`),
  ];
  const section = (title: string, blocks: string[][]): string[][] =>
    blocks.length === 0 ? [] : [[colors.bold(`== ${title}`)], ...blocks];
  const having = (verdict: Verdict): Outcome[] => results.filter((one) => one.verdict === verdict);

  const disputes = results
    .filter(isDisputed)
    .map(({ student, exercise, score }) => [
      `${colors.bold(escapeControls(student))} (${escapeControls(exercise)}): ${paint('review')}`,
      `  The ${score.programs.length} files for it fare differently: decide with --verdicts.`,
    ]);
  const standings = rows.flatMap((row) =>
    assignment === undefined || (row.final === 'pass' && rows.length > 1)
      ? []
      : `${escapeControls(row.student.key)}: ${paint(row.final)}, ${standingLine(row, book)}`,
  );
  const skipped = notGraded.map(({ file, why }) => escapeControls(`${file}: ${why}`));
  const closing = [
    ...section('Questions for the teacher', questionBlocks(book)),
    ...section(escapeControls(assignment?.title ?? ''), standings.length > 0 ? [standings] : []),
    ...section('Not graded', skipped.length > 0 ? [skipped] : []),
    ...pythonLine(book).map((line) => [line]),
  ];
  const counts = (['pass', 'fail', 'review'] as const).map(
    (verdict) => `${having(verdict).length} ${verdict}`,
  );
  const blocks =
    results.length === 1 && rows.length === 1
      ? [remark(results[0]), ...closing]
      : [
          ...classTable(book, cellsOf(book, paint, '-'), columns),
          ...section('Failures', having('fail').map(remark)),
          ...section('For review', [...having('review').map(remark), ...disputes]),
          ...section(
            'Passed, with a note',
            having('pass')
              .filter(({ remarks, comment }) => remarks.length > 0 || comment !== undefined)
              .map(remark),
          ),
          ...closing,
          [`${plural(results.length, 'program')}: ${counts.join(', ')} (seed ${book.seed})`],
        ];
  const fitted = blocks.map((lines) => lines.flatMap((line) => wrap(line, columns)).join('\n'));
  return `${fitted.join('\n\n')}\n`;
}

/** Under review, though none of its files is. */
function isDisputed({ copy, score: { verdict, programs } }: Outcome): boolean {
  return copy === 0 && verdict === 'review' && programs.every((one) => one.verdict !== 'review');
}

/** Where the exercises' names would make the table too wide, their numbers stand in for them. */
function classTable(
  { exercises }: Gradebook,
  [headings, ...rows]: string[][],
  columns: number,
): string[][] {
  const inFull = table([headings, ...rows], columns);
  const numbered = headings.map((name) =>
    String(exercises.find((one) => one.name === name)?.exam ?? name),
  );
  const key = headings.flatMap((name, at) =>
    name === numbered[at] ? [] : `${numbered[at]}=${name}`,
  );
  if (inFull.length === 1 || key.length === 0) return inFull;
  return [...table([numbered, ...rows], columns), [key.join(' ')]];
}
