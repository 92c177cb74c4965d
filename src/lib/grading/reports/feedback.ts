/** What is said about one program, in every format. All of it is safe to show on a terminal. */
import { escapeControls, plural, quote, shorten } from '../../text.js';
import type { Finding } from '../core/finding.js';
import { withoutColours } from '../core/output.js';
import type { Grade, Place, ScreenLine, Transcript } from '../core/result.js';
import type { Location } from '../core/run.js';
import { meaningOf } from '../wording/errors.js';
import { wordCause, wordFinding } from '../wording/index.js';

export type Fact = [label: string, text: string];

const LINE_LENGTH = 200;
const REASON_VALUE_LENGTH = 80;
/** Enough for a whole board. */
const MOST_ANSWER_LINES = 24;
/** More replies than this are listed along a line. */
const MOST_REPLY_LINES = 6;
const PLACE_LABELS: Record<Place['kind'], string> = {
  crashed: 'crashed at',
  stopped: 'stopped at',
  printed: 'printed by',
  faulty: 'see',
};

/** One line that says it all. */
export function reasonOf({ verdict, finding, evidence, where: place, remarks }: Grade): string {
  const shown = (text: string): string => quote(trimmed(withoutColours(text)), REASON_VALUE_LENGTH);
  const parts = [wordFinding(finding)];
  if (showsAnswers({ verdict, finding }) && evidence && !crashedBeforeInput(finding, evidence)) {
    const { placed, given = [], typed, expected, got } = evidence;
    const input = placed ?? [...given, ...typed.map(({ line }) => line)].join('\n');
    const outcome = `expected ${shown(expected)} and got ${got ? shown(got) : 'nothing'}`;
    parts.push(`for the input ${shown(input)}, ${outcome}`);
  }
  if (verdict === 'fail' && finding.cause) parts.push(`likely cause: ${wordCause(finding.cause)}`);
  if (place?.location && place.kind !== 'printed')
    parts.push(
      `see ${lineName(place.location)}: ${shorten(place.location.text.trim(), LINE_LENGTH)}`,
    );
  return escapeControls([...parts, ...remarks.map((one) => `it ${wordFinding(one)}`)].join('; '));
}

/** The first of several lines keeps its indent, which is part of a drawing. */
function trimmed(text: string): string {
  return text.trim().includes('\n') ? text.trimEnd().replace(/^\n+/, '') : text.trim();
}

export function feedbackOf(grade: Grade & { comment?: string }): string[] {
  const { evidence, checked, comment } = grade;
  const screen = evidence && !showsAnswers(grade) ? screenText(evidence.screen) : [];
  return [
    sentenceOf(grade),
    ...factsOf(grade).flatMap(([label, text]) => field(label, text.split('\n'))),
    ...screen.map((line) => `| ${safe(line)}`.trimEnd()),
    ...field('checked', checked.map(safe)),
    ...remarksOf(grade),
    ...commentOf(comment),
  ];
}

export function sentenceOf({ finding }: Grade): string {
  // Python ends some of its messages with a question.
  return `The program ${safe(wordFinding(finding))}.`.replace(/\?\.$/, '?');
}

export function remarksOf({ remarks }: Grade): string[] {
  return remarks.map((remark) => `It ${safe(wordFinding(remark))}.`);
}

/** The run that shows the verdict best: what went in, what came out, where, and why. */
export function factsOf({ verdict, finding, evidence, where: place }: Grade): Fact[] {
  const expected: Fact[] = evidence?.expected ? [['expected', excerpt(evidence.expected)]] : [];
  if (!showsAnswers({ verdict, finding }))
    return [...expected, ...placeFacts(place?.kind === 'printed' ? undefined : place)];
  const hasEnded = evidence?.got === '' && place !== undefined;
  const got: Fact[] = evidence && !hasEnded ? [['got', excerpt(evidence.got) || '(nothing)']] : [];
  const cause: Fact[] = finding.cause
    ? [['likely cause', escapeControls(wordCause(finding.cause))]]
    : [];
  const hasCase = evidence !== undefined && !crashedBeforeInput(finding, evidence);
  return [
    ...(hasCase ? [inputFact(evidence), ...expected, ...got] : []),
    ...placeFacts(place),
    ...meaningFacts(finding),
    ...cause,
  ];
}

/** Its expected answer belongs to an input that it never took, and would only puzzle. */
function crashedBeforeInput({ code }: Finding, { typed, placed, given = [] }: Transcript): boolean {
  return code === 'crash' && typed.length + given.length === 0 && placed === undefined;
}

function meaningFacts({ code, detail = {} }: Finding): Fact[] {
  const meaning = code === 'crash' && meaningOf(String(detail.error), String(detail.message));
  return meaning ? [['that means', safe(meaning)]] : [];
}

/** A student whose program waits on a question is shown the difference, as advice. */
function showsAnswers({ verdict, finding }: Pick<Grade, 'verdict' | 'finding'>): boolean {
  return verdict === 'fail' || finding.code === 'differs';
}

function inputFact({ typed, placed, given = [], hasChance }: Transcript): Fact {
  if (placed !== undefined) return ['input', `${excerpt(placed)}\n(put in place of its own value)`];
  const lines = typed.map(({ line }) => escapeControls(line) || '(Enter)');
  const isMixed = typed.some(({ isMadeUp }) => !isMadeUp);
  const noted = lines.map((line, index) =>
    isMixed && typed[index].isMadeUp ? `${line}  (only to get past a question)` : line,
  );
  const isLong = lines.length > MOST_REPLY_LINES;
  const replies = isLong ? [lines.join(', '), '(one at a time)'] : noted;
  const text = [...given.map(safe), ...replies].join('\n') || '(none)';
  return ['input', hasChance ? `${text}\n(its random numbers will differ when you run it)` : text];
}

function placeFacts(place?: Place): Fact[] {
  if (place?.location === undefined) return [];
  const { kind, location, variables = [] } = place;
  const start = `${lineName(location)}: `;
  const indent = location.text.length - location.text.trimStart().length;
  const [from, to] = location.columns ?? [];
  const code = safe(location.text.trim().replaceAll('\t', ' '));
  const hasCaret = from !== undefined && to !== undefined && from >= indent && from < LINE_LENGTH;
  const caret = hasCaret
    ? `\n${' '.repeat(start.length + from - indent)}${'^'.repeat(Math.min(Math.max(to - from, 1), LINE_LENGTH))}`
    : '';
  const values = variables.map(({ name, value }) => safe(`${name} = ${value}`)).join('\n');
  const facts: Fact[] = [[PLACE_LABELS[kind], start + code + caret]];
  return values === '' ? facts : [...facts, ['values there', values]];
}

export function lineName({ line, cell }: Location): string {
  return cell ? `cell ${cell[0]}, line ${cell[1]}` : `line ${line}`;
}

export function gapText({ leftOut, unit }: Extract<ScreenLine, { leftOut: number }>): string {
  return `(${plural(leftOut, unit)} left out)`;
}

function screenText(screen: ScreenLine[]): string[] {
  const lines = screen.map((line) =>
    'pieces' in line ? line.pieces.map(({ text }) => text).join('') : gapText(line),
  );
  return lines.join('').trim() === '' ? ['(it printed nothing)'] : lines;
}

/** The teacher's own words are never cut short. */
export function commentOf(comment?: string): string[] {
  const lines = comment?.split('\n') ?? [];
  return field(
    'comment',
    lines.map((line) => escapeControls(line)),
  );
}

function field(label: string, lines: string[]): string[] {
  const width = 'likely cause: '.length;
  return lines.map((line, index) => (index === 0 ? `${label}:` : '').padEnd(width) + line);
}

function excerpt(text: string): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const more = lines.length - MOST_ANSWER_LINES;
  const shown = more > 1 ? [...lines.slice(0, MOST_ANSWER_LINES), `(${more} more lines)`] : lines;
  return shown.map(safe).join('\n');
}

function safe(line: string): string {
  return escapeControls(shorten(withoutColours(line), LINE_LENGTH).replaceAll('\t', '  '));
}
