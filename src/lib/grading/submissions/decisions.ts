/** A teacher's own verdicts, from CSV rows of student, exercise, and pass or fail. */
import Papa from 'papaparse';
import { atLine, badValue } from '../../errors.js';
import type { Line } from '../../input/lines.js';
import { builtInExercises } from '../course/built-in.js';
import { parseExercise } from '../course/names.js';
import type { Result } from '../marking/result.js';

export interface Decision {
  student: string;
  exercise: string;
  verdict: 'pass' | 'fail';
}

const COLUMNS = ['student', 'exercise', 'verdict'];
/** Excel's own first line, which names the delimiter. */
const DELIMITER_LINE = /^"?sep=.?"?$/i;

/** A header is optional. One that names all three columns may have them in any order. */
export function parseDecisions(lines: Iterable<Line>): Decision[] {
  const rows = [...lines]
    .map((line) => ({ ...line, cells: cellsOf(line.text) }))
    .filter(({ text, cells }) => cells.join('') !== '' && !DELIMITER_LINE.test(text));
  const names = rows[0]?.cells.map((cell) => cell.toLowerCase()) ?? [];
  const isNamed = COLUMNS.every((name) => names.includes(name));
  const places = COLUMNS.map((name, place) => (isNamed ? names.indexOf(name) : place));
  return rows.slice(names[places[1]] === 'exercise' ? 1 : 0).map(({ text, number, cells }) => {
    const ordered = places.map((place) => cells[place]);
    return atLine(number, () => parseRow(ordered, text));
  });
}

function cellsOf(text: string): string[] {
  const [row] = Papa.parse<string[]>(text, { delimitersToGuess: [',', ';', '\t'] }).data;
  return row.map((cell) => cell.trim());
}

function parseRow([student, exercise, decided]: (string | undefined)[], row: string): Decision {
  if (!student || !exercise || decided === undefined) {
    throw badValue(row, 'is not a decision: write student,exercise,pass or student,exercise,fail');
  }
  const verdict = decided.toLowerCase();
  if (verdict !== 'pass' && verdict !== 'fail')
    throw badValue(decided, 'is not a verdict: use pass or fail');
  return { student, exercise: parseExercise(exercise, builtInExercises()).name, verdict };
}

/** A name copied from our own CSV may have the apostrophe that kept it from being a formula. */
export function concerns(decision: Decision, student: string, exercise: string): boolean {
  const names = [student, `'${student}`].map((name) => name.normalize());
  return decision.exercise === exercise && names.includes(decision.student.normalize());
}

export function withDecision(result: Result, decisions: Decision[]): Result {
  const decision = decisions.findLast((one) => concerns(one, result.student, result.exercise));
  if (decision === undefined) return result;
  const summary = `is marked ${decision.verdict} by the teacher (the grader said ${result.verdict})`;
  const evidence = decision.verdict === 'fail' ? result.evidence : undefined;
  return { ...result, verdict: decision.verdict, summary, evidence };
}
