/** Picks what a page shows of one program. */
import { stripVTControlCharacters } from 'node:util';
import { escapeControls, shorten } from '../../../text.js';
import type { Graded } from '../../gradebook/book.js';
import type { Mark } from '../../engine/result.js';
import { factsOf, sentenceOf } from '../feedback.js';
import type { ProgramView, RunView } from './view.js';

const LONGEST_SOURCE = 60_000;
const MODULES_SHOWN = 5;
const RUNS_SHOWN = 3;
const SAMPLES_SHOWN = 12;

export function programView(program: Graded): ProgramView {
  const { verdict, evidence, files, checked, remarks } = program;
  const shown = files.filter(({ name }, index) => index === 0 || name.endsWith('.py'));
  return {
    files: shown.slice(0, 1 + MODULES_SHOWN).map(({ name, bytes }) => ({
      name: visible(name),
      text: visible(shorten(new TextDecoder().decode(bytes), LONGEST_SOURCE)).trimEnd(),
    })),
    verdict,
    sentence: sentenceOf(program),
    facts: factsOf(program),
    mistake: verdict === 'fail' ? mistakeIn(program) : undefined,
    line: evidence?.line,
    checked,
    remarks: remarks.map((remark) => `It ${visible(remark)}.`),
    runs: runsOf(program),
  };
}

/** Without the line that it points to, which differs from one student to the next. */
function mistakeIn({ evidence, summary }: Graded): string {
  const [cause] = (evidence?.cause ?? '').split(/(?:^|; )see line \d| \(at line \d/);
  return visible(shorten(cause || summary, 200));
}

/** The run that the verdict rests on, and then the rubric's samples, or else a few that went well. */
function runsOf({ verdict, evidence, marks }: Graded): RunView[] {
  const others = marks.filter((mark) => mark !== evidence && mark.screen.length > 0);
  const samples = others.filter(({ sample }) => sample !== undefined).slice(0, SAMPLES_SHOWN);
  const passed = others.filter((mark) => mark.verdict === 'pass');
  const some = (passed.length > 0 ? passed : others).slice(0, RUNS_SHOWN - (evidence ? 1 : 0));
  const runs = (samples.length > 0 ? samples : some).map((mark): RunView => ({
    caption: visible(mark.sample ?? captionOf(mark)),
    lines: linesOf(mark),
  }));
  if (evidence === undefined) return runs;
  const lines = linesOf(evidence);
  const caption = verdict === 'fail' ? 'The run that fails' : 'The run in doubt';
  return [
    { caption: caption + visible(givenIn(evidence)), lines, answerAt: answerIn(lines, evidence) },
    ...runs,
  ];
}

function captionOf(mark: Mark): string {
  if (mark.verdict === 'pass') return `A run that is right${givenIn(mark)}`;
  return `Another run${givenIn(mark)}. Expected: ${inOneLine(mark.expected)}`;
}

/** A case that took the place of the program's own value was never typed, so no screen shows it. */
function givenIn({ input, screen }: Mark): string {
  const isUnseen = input.trim() !== '' && !screen.some(({ kind }) => kind === 'typed');
  return isUnseen ? `, for ${inOneLine(input)}` : '';
}

function inOneLine(text: string): string {
  return shorten(text.trim().replaceAll('\n', ', '), 80);
}

function linesOf({ screen }: Mark): RunView['lines'] {
  const lines: RunView['lines'] = [[]];
  for (const { kind, text } of screen) {
    for (const [index, part] of visible(stripVTControlCharacters(text)).split('\n').entries()) {
      if (index > 0) lines.push([]);
      if (part !== '') lines[lines.length - 1].push({ kind, text: part });
    }
  }
  return lines.slice(0, lines.findLastIndex((line) => line.length > 0) + 1);
}

/** The line where the answer starts: one that is just that, or else one that holds it. */
function answerIn(lines: RunView['lines'], { got }: Mark): number | undefined {
  const [answer] = visible(got).trim().split('\n');
  const printed = lines.map((line) => line.find(({ kind }) => kind === 'output')?.text ?? '');
  const places = [
    printed.findLastIndex((text) => text.trim() === answer.trim()),
    printed.findLastIndex((text) => text.includes(answer)),
  ];
  return answer === '' ? undefined : places.find((place) => place !== -1);
}

/** A mark that reorders text could hide what a program does, so it is spelled out. */
export function visible(text: string): string {
  return escapeControls(text.replace(/\r\n?/g, '\n'), '\n\t');
}
