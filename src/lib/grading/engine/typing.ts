/** Puts one case to a program in the way that it wants, and reads its answer. */
import { labelPattern } from '../answers/label-names.js';
import { findWhole, type Printed, type Sample } from '../answers/reader.js';
import { type Reading, UNREADABLE } from '../answers/reading.js';
import type { Case } from '../core/case.js';
import type { Check } from '../core/check.js';
import { type Finding, isRight } from '../core/finding.js';
import { type Span, spanOfTexts } from '../core/output.js';
import type { Run } from '../core/run.js';
import { answerLines } from '../dialogue/replies.js';
import type { Shape } from '../dialogue/shapes.js';
import { type Script, speakerFor } from '../dialogue/speaker.js';
import { dataOf } from '../exercise/exercise.js';
import type { AnswerKey } from './answer-key.js';
import { voiced } from './batch.js';
import { crashOf, mishapOf } from './endings.js';
import type { RunTerms, Session } from './session.js';

/** How a program wants a case typed. */
export interface Typing {
  shape: Shape;
  /** Replies that were found by trying, each under its question's `gist`. Null is the case itself. */
  replies?: ReadonlyMap<string, string | null>;
  /** For a program that gives one part of a labelled answer in a run: the label to ask for. */
  part?: string;
}

/** How a program words its answers, as the easy cases showed. */
export interface Wording {
  /** Lines that are printed whatever the answer is. */
  boilerplate: Set<string>;
  /** For a program that answers in a prompt: `input("It is 720. Press Enter")`. */
  withPrompts?: boolean;
  easy: Sample[];
}

/** A case that has been put to a program. */
export interface Asked {
  case: Case;
  expected: Printed;
  run: Run;
}

export interface Answer extends Asked, Sample {
  reading: Reading;
}

export interface AskTerms extends RunTerms {
  /** The run that a batch made of this case, which stands if it was typed as we would type it. */
  rehearsed?: Run;
}

/** Of a longer output only the two ends are read, so that a flood of numbers is quick to judge. */
export const LONGEST_READ = 64 * 1024;

/** "Number 1:" and "Number 2:" are one question. */
export function gist(question: string): string {
  return question.replace(/\d+/g, '');
}

export async function ask(
  key: AnswerKey,
  session: Session,
  { shape, replies, part }: Typing,
  original: Case,
  { rehearsed, ...terms }: AskTerms = {},
): Promise<Asked> {
  const { hooks, labels, examples } = key;
  const tried = { ...original, stdin: shape.fit?.(original.stdin) ?? original.stdin };
  const whole =
    tried.role === 'refused' ? { input: tried.stdin, text: '' } : await key.expected(tried);
  const topic = part === undefined ? key.topic : labelPattern([part]);
  const lines = whole.text.split('\n').filter((line) => part === undefined || topic.test(line));
  const expected = { ...whole, text: lines.join('\n') };
  const asksForPart = (question: string): boolean =>
    part !== undefined && topic.test(question) && /\?|\bor\b|\//.test(question);
  const script = (): Script => ({
    lines: shape.lines(tried.stdin),
    topic,
    toursMenu: labels.length > 0 && part === undefined,
    replyTo: (question, _, isAfterCase) =>
      asksForPart(question)
        ? session.spelling([part ?? ''])
        : (replies?.get(gist(question)) ?? hooks.replyTo?.(question, isAfterCase, examples[0])),
    isData: (question, asked) =>
      replies?.get(gist(question)) === null || (hooks.isData?.(question, asked) ?? false),
  });
  const run =
    (rehearsed && voiced(rehearsed, speakerFor(script(), session.facts))) ??
    (await session.run(script(), {
      ...terms,
      files: dataOf(key.exercise),
      source: shape.source?.(tried.stdin),
      ifStopped: { ...terms.ifStopped, ...aboutCase(key, tried, expected) },
    }));
  return { case: tried, expected, run };
}

/** The part of the output that is read. */
export function textOf(key: AnswerKey, run: Run, wording: Omit<Wording, 'easy'>): string {
  const { boilerplate, withPrompts } = wording;
  const lines = answerLines(run, {
    asItGoes: key.hooks.asItGoes,
    withPrompts,
    longestLine: Infinity,
  });
  const text = lines.filter((line) => !boilerplate.has(line)).join('\n');
  const half = LONGEST_READ / 2;
  return text.length > LONGEST_READ ? `${text.slice(0, half)}\n${text.slice(-half)}` : text;
}

export function readSample(
  key: AnswerKey,
  sample: Sample,
  easy: Sample[],
  session: Session,
): Reading {
  const usual = (one: Sample): Reading => key.reader.read(one, easy);
  return key.hooks.read?.(sample, usual, session.facts) ?? usual(sample);
}

export function readAnswer(
  key: AnswerKey,
  session: Session,
  typing: Typing & Wording,
  asked: Asked,
): Answer {
  const { part, easy, shape } = typing;
  const text = textOf(key, asked.run, typing);
  const sample = { input: asked.case.stdin, text, expected: asked.expected };
  const isBare = part !== undefined && !labelPattern([part]).test(text);
  const reading = readSample(
    key,
    isBare ? { ...sample, text: `${part}: ${text}` } : sample,
    easy,
    session,
  );
  // A program may answer before it has read all of a case, but not before it has read any.
  const tookSome = shape.source !== undefined || linesTaken(asked.run) > 0;
  const counts = tookAll(typing, asked) || (tookSome && isRight(reading));
  return { ...asked, ...sample, reading: counts ? reading : UNREADABLE };
}

export function tookAll({ shape }: Typing, { case: tried, run }: Asked): boolean {
  return linesTaken(run) >= shape.lines(tried.stdin).length;
}

export function linesTaken({ turns }: Run): number {
  return turns.filter(({ role }) => role === 'data').length;
}

/** What is amiss with a run before its answer is read. A case that is written in is never asked for. */
export function mishapWith(
  { shape }: Typing,
  run: Run,
  session: Session,
  understands: boolean,
): Finding | undefined {
  return shape.source ? crashOf(run, session.facts) : mishapOf(run, session, understands);
}

export function checkOf(key: AnswerKey, answer: Answer): Check {
  const { run, reading } = answer;
  const { verdict, code, detail, cause } = reading;
  const isCrash = run.ending.kind === 'crash' && detail?.error !== undefined;
  const output = verdict === 'pass' || isCrash ? undefined : spanOfAnswer(key, answer);
  const about = aboutCase(key, answer.case, answer.expected);
  const finding = { verdict, code, detail, cause, output };
  return { ...about, expected: reading.expected ?? about.expected, run, finding };
}

function aboutCase(
  { exercise, reader }: AnswerKey,
  tried: Case,
  expected: Printed,
): Partial<Check> {
  const about = { case: tried, isEdge: tried.role !== 'ordinary' };
  if (tried.role === 'refused')
    return { ...about, expected: 'a refusal: there is no answer for this' };
  const number = exercise.plan.answer === 'number' ? reader.keyOf(expected) : undefined;
  return { ...about, expected: number ?? expected.text };
}

/** The one line that holds the claim, or else all that was read. */
function spanOfAnswer(key: AnswerKey, { run, text, reading }: Answer): Span | undefined {
  // What is printed for every input is not read as an answer, but it may be the fault itself.
  const isFault = run.ending.kind === 'done' && !reading.code.startsWith('silent');
  const shown = text === '' && isFault ? textOf(key, run, { boilerplate: new Set() }) : text;
  const lines = shown === '' ? [] : shown.split('\n');
  const { claim, detail } = reading;
  const label = labelPattern([String(detail?.name)]);
  const isClaimed = (line: string): boolean =>
    !!claim && claim.length < 100 && findWhole(line, claim, 'i').length > 0;
  const holders = lines.filter((line) => isClaimed(line) && (!detail?.name || label.test(line)));
  const data = run.turns.flatMap(({ role }, turn) => (role === 'data' ? turn + 1 : []));
  return spanOfTexts(
    run,
    holders.length === 1 ? holders : lines,
    data.at(key.hooks.asItGoes ? 0 : -1),
  );
}
