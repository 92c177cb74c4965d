/** What is said about one program, in every format. All of it is safe to show on a terminal. */
import { stripVTControlCharacters } from 'node:util';
import { escapeControls, plural, quote, shorten } from '../../text.js';
import type { Outcome } from '../gradebook/outcomes.js';
import { type Result, transcriptOf } from '../engine/result.js';

const LINE_LENGTH = 200;
const REASON_VALUE_LENGTH = 80;
/** How many lines to keep from the start and from the end. */
const ANSWER_LINES = [5, 3] as const;
const TRANSCRIPT_LINES = [16, 12] as const;

/** One line that says it all. */
export function reasonOf({ verdict, summary, evidence, remarks }: Result): string {
  const shown = (text: string): string => quote(text.trimEnd(), REASON_VALUE_LENGTH);
  const parts = [summary];
  if (verdict === 'fail' && evidence !== undefined) {
    const { input, expected, got, cause } = evidence;
    parts.push(
      `for the input ${shown(input)}, expected ${shown(expected)} and got ${got ? shown(got) : 'nothing'}`,
    );
    if (cause !== undefined) parts.push(`likely cause: ${cause}`);
  }
  return escapeControls([...parts, ...remarks.map((note) => `it ${note}`)].join('; '));
}

export function feedbackOf(outcome: Outcome): string[] {
  const { verdict, evidence, checked, remarks, comment } = outcome;
  const isInDoubt = evidence !== undefined && verdict !== 'fail';
  const transcript = isInDoubt ? transcriptOf(evidence) || '(it printed nothing)' : undefined;
  return [
    sentenceOf(outcome),
    ...factsOf(outcome).flatMap(([label, text]) => field(label, text.split('\n'))),
    ...(transcript ? excerpt(transcript, TRANSCRIPT_LINES) : []).map((line) =>
      `| ${line}`.trimEnd(),
    ),
    ...field('checked', checked.map(safe)),
    ...remarks.map((note) => `It ${safe(note)}.`),
    ...commentOf(comment),
  ];
}

export function sentenceOf({ verdict, summary, marks }: Result): string {
  const alike = marks.filter((mark) => mark.verdict === verdict).length;
  const isShared = verdict === 'fail' && alike > 0 && marks.length > 1;
  const share = isShared ? ` It fails ${alike} of ${plural(marks.length, 'case')}.` : '';
  return `The program ${safe(summary)}.${share}`;
}

/** What the case that shows the verdict best was, and how it went. */
export function factsOf({ verdict, evidence }: Result): [label: string, text: string][] {
  if (evidence === undefined) return [];
  const fact = (label: string, text: string, ifEmpty = ''): [string, string] => {
    const lines = text === '' ? [ifEmpty] : excerpt(text.replace(/\n$/, ''), ANSWER_LINES);
    return [label, lines.map((line) => line || '(Enter)').join('\n')];
  };
  const { input, expected, got, cause } = evidence;
  if (verdict !== 'fail') return [fact('expected', expected)];
  return [
    fact('input', input, '(none)'),
    fact('expected', expected),
    fact('got', got, '(nothing)'),
    ...(cause === undefined ? [] : [fact('likely cause', cause)]),
  ];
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

function excerpt(text: string, [head, tail]: readonly [number, number]): string[] {
  const lines = text.replace(/\n\s*\n(\s*\n)+/g, '\n\n').split(/\r?\n/);
  if (lines.length <= head + tail + 1) return lines.map(safe);
  const gap = `(${plural(lines.length - head - tail, 'more line')})`;
  return [...lines.slice(0, head), gap, ...lines.slice(-tail)].map(safe);
}

function safe(line: string): string {
  return escapeControls(
    shorten(stripVTControlCharacters(line), LINE_LENGTH).replaceAll('\t', '  '),
  );
}
