/** Picks what a page shows of one program. */
import { escapeControls, shorten } from '../../../text.js';
import type { Grade, ScreenLine, Transcript } from '../../core/result.js';
import type { ProgramFile } from '../../core/run.js';
import { wordCause, wordFinding } from '../../wording/index.js';
import { factsOf, lineName, remarksOf, sentenceOf } from '../feedback.js';
import type { ProgramView, RunView } from './view.js';

const LONGEST_SOURCE = 60_000;
const MODULES_SHOWN = 5;
const MARK_MEANINGS = {
  crashed: 'is where it crashed',
  stopped: 'is where it was when it was stopped',
  printed: 'printed the marked output',
  faulty: 'is at fault',
};
/** Details that name a kind of mistake. The others are one student's own numbers and names. */
const SHARED_DETAILS = ['name', 'error', 'field', 'when', 'time'];
const SAMPLE_VERDICTS = { pass: 'right', fail: 'wrong', review: 'in doubt' };

export function programView(program: Grade & { files: ProgramFile[] }): ProgramView {
  const { verdict, evidence, where: place, files, checked, samples } = program;
  const location = place?.location;
  const isAtFault = (name: string): boolean => name === location?.file;
  const shown = files.filter(
    ({ name }, index) =>
      isAtFault(name) || index === 0 || (name.endsWith('.py') && index <= MODULES_SHOWN),
  );
  const mark = place &&
    location && {
      line: location.line,
      meaning: `${lineName(location)} ${MARK_MEANINGS[place.kind]}`,
    };
  return {
    files: shown.map(({ name, bytes }) => ({
      name: visible(name),
      text: visible(shorten(new TextDecoder().decode(bytes), LONGEST_SOURCE)).trimEnd(),
      mark: isAtFault(name) ? mark : undefined,
    })),
    verdict,
    sentence: sentenceOf(program),
    facts: factsOf(program),
    mistake: verdict === 'fail' ? mistakeIn(program) : undefined,
    checked,
    remarks: remarksOf(program),
    runs: [...(evidence ? [evidenceView(evidence)] : []), ...samples.map(sampleView)],
  };
}

/** The same for all who fail alike, so it leaves out the details that differ between students. */
function mistakeIn({ finding }: Grade): string {
  const { code, detail = {}, cause } = finding;
  if (cause?.code === 'hint' || cause?.code === 'usual-mistake') return visible(wordCause(cause));
  const shared = Object.entries(detail).filter(([slot]) => SHARED_DETAILS.includes(slot));
  const words = cause
    ? wordCause({ code: cause.code })
    : wordFinding({ code, detail: Object.fromEntries(shared) });
  return visible(words.replace(/: [^:]*\{\w+\}.*/, '').replace(/\{\w+\}/g, '…'));
}

function evidenceView(evidence: Transcript): RunView {
  const isFailure = evidence.verdict === 'fail';
  return runView(isFailure ? 'The run that fails' : 'The run in doubt', evidence);
}

function sampleView(sample: Transcript): RunView {
  const { verdict, caption, expected } = sample;
  const how = SAMPLE_VERDICTS[verdict];
  const title = caption === undefined ? `A run that is ${how}` : `${caption} (${how})`;
  return runView(
    verdict === 'pass' ? (caption ?? title) : `${title}. Expected: ${inOneLine(expected)}`,
    sample,
  );
}

function runView(title: string, { verdict, placed, screen }: Transcript): RunView {
  // A case that took the place of the program's own value was never typed, so no screen shows it.
  const caption = visible(placed === undefined ? title : `${title}, for ${inOneLine(placed)}`);
  const hasMark = screen.some((line) => 'pieces' in line && line.isMarked);
  const meaning = verdict === 'fail' ? 'marked: what is wrong' : 'marked: what is in doubt';
  return { caption, lines: screen.map(visibleLine), meaning: hasMark ? meaning : undefined };
}

function visibleLine(line: ScreenLine): ScreenLine {
  if (!('pieces' in line)) return line;
  return {
    ...line,
    pieces: line.pieces.map(({ kind, text }) => ({ kind, text: escapeControls(text, '\t') })),
  };
}

function inOneLine(text: string): string {
  return shorten(text.trim().replaceAll('\n', ', '), 80);
}

/** A mark that reorders text could hide what a program does, so it is spelled out. */
export function visible(text: string): string {
  return escapeControls(text.replace(/\r\n?/g, '\n'), '\n\t');
}
