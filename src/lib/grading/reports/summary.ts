/** What is said about a student or the class, in every format. All of it is safe on a terminal. */
import { escapeControls, listOf, plural } from '../../text.js';
import type { Gradebook, Row } from '../gradebook/book.js';
import { columnsOf, type Final, partTitle, under } from '../gradebook/standing.js';
import type { Verdict } from '../core/finding.js';

/** The class as a table, under its headings. `blank` stands where there is no verdict or mark. */
export function cellsOf(
  { exercises, rows, rules, assignment, showsPoints }: Gradebook,
  paint: (verdict: Verdict | Final) => string,
  blank: string,
): string[][] {
  const columns = columnsOf(rows, rules);
  const last = (final: string, points: string): string[] => [
    ...(assignment ? [final] : []),
    ...(showsPoints ? [points] : []),
  ];
  const names = columns.map((column) => escapeControls(exercises[column].name));
  return [
    ['student', ...names, 'passed', ...last('final', 'points')],
    ...rows.map(({ student, scores, passed, final, points }) => [
      escapeControls(student.key),
      ...columns.map((column) => scores[column].verdict).map((one) => (one ? paint(one) : blank)),
      String(passed),
      ...last(paint(final), String(points ?? blank)),
    ]),
  ];
}

/** "passed 3 of projects 1-10 (needs 5) and 0 of projects 11-14 (needs 1)" */
export function standingLine(row: Row, { rules, showsPoints }: Gradebook): string {
  const parts = rules.map((rule) => {
    const count = (wanted: Verdict): number =>
      under(rule, row.scores).filter(({ verdict }) => verdict === wanted).length;
    const pending = count('review') > 0 ? `, ${count('review')} for review` : '';
    return `${count('pass')} of ${partTitle(rule, rules)} (needs ${rule.needed}${pending})`;
  });
  const points = showsPoints ? `; ${pointsLine(row)}` : '';
  const unread = row.hasUnread && row.final !== 'pass' ? '; some work was not read' : '';
  return escapeControls(`passed ${listOf(parts, 'and')}${points}${unread}`);
}

export function pointsLine({ points, pointsSoFar, maxPoints }: Row): string {
  return `${pointsSoFar} of ${plural(maxPoints, 'point')}${points === null ? ' so far' : ''}`;
}

/** No line, if the programs are in another language. */
export function pythonLine({ rows }: Gradebook): string[] {
  const programs = rows.flatMap(({ scores }) => scores.flatMap((score) => score.programs));
  const pythons = [...new Set(programs.flatMap(({ python }) => python ?? []))];
  return pythons.length > 0 ? [escapeControls(`Ran on ${listOf(pythons, 'and')}.`)] : [];
}
