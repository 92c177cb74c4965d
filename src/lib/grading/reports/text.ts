import type { Colors } from 'picocolors/types.js';
import { escapeControls, plural } from '../../text.js';
import { builtInExercises } from '../course/built-in.js';
import { findExercise } from '../course/names.js';
import { countIn, EXAM_PARTS, type Final, type Gradebook, type Row } from '../gradebook.js';
import type { Result, Verdict } from '../marking/result.js';
import { feedbackOf } from './feedback.js';
import { table, wrap } from './layout.js';

const COLOR_OF = { pass: 'green', fail: 'red', review: 'yellow', undecided: 'yellow' } as const;

/** One program gets its feedback. A class gets a table, and then whatever needs the teacher. */
export function textReport(book: Gradebook, colors: Colors, columns: number): string {
  const { results, rows, notGraded } = book;
  const paint = (verdict: Verdict | Final): string => colors[COLOR_OF[verdict]](verdict);
  const remark = (result: Result): string[] => [
    `${colors.bold(escapeControls(result.file))} (${result.exercise}): ${paint(result.verdict)}`,
    ...feedbackOf(result).map((line) => `  ${line}`),
  ];
  const section = (title: string, blocks: string[][]): string[][] =>
    blocks.length === 0 ? [] : [[colors.bold(`== ${title}`)], ...blocks];
  const having = (verdict: Verdict): Result[] => results.filter((one) => one.verdict === verdict);

  const standings = rows.flatMap((row) =>
    row.final === undefined || (row.final === 'pass' && rows.length > 1)
      ? []
      : `${escapeControls(row.student)}: ${paint(row.final)}, ${standingOf(row)}`,
  );
  const skipped = notGraded.map(({ file, why }) => escapeControls(`${file}: ${why}`));
  const closing = [
    ...section('Final exam', standings.length > 0 ? [standings] : []),
    ...section('Not graded', skipped.length > 0 ? [skipped] : []),
  ];
  const counts = (['pass', 'fail', 'review'] as const).map(
    (verdict) => `${having(verdict).length} ${verdict}`,
  );
  const blocks =
    results.length === 1 && rows.length === 1
      ? [remark(results[0]), ...closing]
      : [
          ...classTable(cellsOf(book, paint), columns),
          ...section('Failures', having('fail').map(remark)),
          ...section('For review', having('review').map(remark)),
          ...section(
            'Passed, with a note',
            having('pass')
              .filter(({ remarks }) => remarks.length > 0)
              .map(remark),
          ),
          ...closing,
          [`${plural(results.length, 'program')}: ${counts.join(', ')} (seed ${book.seed})`],
        ];
  const fitted = blocks.map((lines) => lines.flatMap((line) => wrap(line, columns)).join('\n'));
  return `${fitted.join('\n\n')}\n`;
}

/** Where the exercises' names would make the table too wide, their numbers stand in for them. */
function classTable([headings, ...rows]: string[][], columns: number): string[][] {
  const inFull = table([headings, ...rows], columns);
  const numbered = headings.map((name) =>
    String(findExercise(name, builtInExercises())?.exam ?? name),
  );
  const key = headings.flatMap((name, at) =>
    name === numbered[at] ? [] : `${numbered[at]}=${name}`,
  );
  if (inFull.length === 1 || key.length === 0) return inFull;
  return [...table([numbered, ...rows], columns), [key.join(' ')]];
}

function cellsOf(
  { exercises, rows }: Gradebook,
  paint: (verdict: Verdict | Final) => string,
): string[][] {
  const hasFinal = rows[0].final !== undefined;
  return [
    ['student', ...exercises, 'passed', ...(hasFinal ? ['final'] : [])],
    ...rows.map(({ student, verdicts, passed, final }) => [
      escapeControls(student),
      ...exercises.map((name) => verdicts[name]).map((verdict) => (verdict ? paint(verdict) : '-')),
      String(passed),
      ...(final ? [paint(final)] : []),
    ]),
  ];
}

function standingOf({ verdicts }: Row): string {
  const parts = EXAM_PARTS.map((part) => {
    const [passed, open] = [countIn(part, verdicts, 'pass'), countIn(part, verdicts, 'review')];
    const pending = open > 0 ? `, ${open} for review` : '';
    return `${passed} of projects ${part.first}-${part.last} (needs ${part.needed}${pending})`;
  });
  return `passed ${parts.join(' and ')}`;
}
