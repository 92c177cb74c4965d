/** What is said about one program, in every format. All of it is safe to show on a terminal. */
import { stripVTControlCharacters } from 'node:util';
import { escapeControls, plural, quote, shorten } from '../../text.js';
import { type Result, transcriptOf } from '../marking/result.js';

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

export function feedbackOf({ verdict, summary, evidence, marks, remarks }: Result): string[] {
  const alike = marks.filter((mark) => mark.verdict === verdict).length;
  const share =
    verdict === 'fail' && alike > 0 && marks.length > 1
      ? ` It fails ${alike} of ${plural(marks.length, 'case')}.`
      : '';
  const lines = [`The program ${safe(summary)}.${share}`];
  if (evidence !== undefined && verdict === 'fail') {
    lines.push(
      ...field('input', evidence.input, '(none)'),
      ...field('expected', evidence.expected),
      ...field('got', evidence.got, '(nothing)'),
      ...(evidence.cause === undefined ? [] : field('likely cause', evidence.cause)),
    );
  } else if (evidence !== undefined) {
    const transcript = excerpt(transcriptOf(evidence) || '(it printed nothing)', TRANSCRIPT_LINES);
    lines.push(
      ...field('expected', evidence.expected),
      ...transcript.map((line) => `| ${line}`.trimEnd()),
    );
  }
  return [...lines, ...remarks.map((note) => `It ${safe(note)}.`)];
}

function field(label: string, text: string, ifEmpty = ''): string[] {
  const lines = text === '' ? [ifEmpty] : excerpt(text.replace(/\n$/, ''), ANSWER_LINES);
  const width = 'likely cause: '.length;
  return lines.map(
    (line, index) => (index === 0 ? `${label}:` : '').padEnd(width) + (line || '(Enter)'),
  );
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
