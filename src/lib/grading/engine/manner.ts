/** How one program wants a case typed and where it puts its answer, and a case put to it that way. */
import { ABSENT, type Finding } from '../answers/finding.js';
import { labelPattern } from '../answers/label-names.js';
import type { Sample } from '../answers/reader.js';
import type { Run } from '../core/run.js';
import type { Case } from '../exercise/plan.js';
import { answerLines } from '../dialogue/replies.js';
import type { Shape } from '../dialogue/shapes.js';
import type { Script } from '../dialogue/speaker.js';
import { crashOf } from './endings.js';
import type { Quiz } from './quiz.js';
import { abridged } from './screen.js';
import type { RunTerms, Session } from './session.js';

export interface Typing {
  shape: Shape;
  literal?: boolean;
  /** Replies that were found by trying, each under its question's `gist`. */
  detours?: ReadonlyMap<string, string>;
  /** For a program that gives one of the labelled answers a run, as it is asked. */
  isTour?: boolean;
}

export interface Manner extends Typing {
  /** Lines that are printed whatever the answer is. */
  boilerplate: Set<string>;
  withPrompts?: boolean;
  easy: Sample[];
}

/** A case that has been put to a program. */
export interface Asked {
  question: Case;
  model: string;
  run: Run;
}

export interface Try extends Asked {
  finding: Finding;
  /** The part of the output that was read. */
  text: string;
}

/** Of a longer output only the two ends are read, so that a flood of numbers is quick to judge. */
export const LONGEST_READ = 64 * 1024;

/** "Number 1:" and "Number 2:" are one question. */
export function gist(question: string): string {
  return question.replace(/\d+/g, '');
}

export async function ask(
  quiz: Quiz,
  session: Session,
  typing: Typing,
  question: Case,
  terms: RunTerms,
): Promise<Run> {
  const { shape, literal, detours, isTour } = typing;
  const run = (topic: RegExp, replyTo: Script['replyTo']): Promise<Run> =>
    session.run({
      lines: shape.lines(question),
      source: shape.source?.(question),
      topic,
      toursMenu: quiz.labels.length > 0 && !isTour,
      replyTo: (asked, ...more) => detours?.get(gist(asked)) ?? replyTo?.(asked, ...more),
      isData: quiz.isData,
      literal,
      ...terms,
    });
  if (!isTour) return run(quiz.topic, quiz.replyTo);

  const runs: Run[] = [];
  let closing = '';
  for (const label of quiz.labels) {
    const topic = labelPattern([label]);
    const isChoice = (asked: string): boolean => topic.test(asked) && /\?|\bor\b|\//.test(asked);
    runs.push(
      await run(topic, (asked) => (isChoice(asked) ? session.spelling([label]) : undefined)),
    );
    const answer = answerLines(runs[runs.length - 1]).join('\n');
    closing += `${topic.test(answer) ? '' : `${label}: `}${answer}\n`;
  }
  const [{ turns }] = runs;
  const caseTurns = turns.slice(0, turns.findLastIndex(({ role }) => role === 'data') + 1);
  return (
    runs.find((one) => crashOf(one, session.facts)) ?? { ...runs[0], turns: caseTurns, closing }
  );
}

export function textOf(
  { asItGoes }: Quiz,
  run: Run,
  { boilerplate, withPrompts }: Omit<Manner, 'easy' | 'shape'>,
): string {
  const lines = answerLines(run, { asItGoes, withPrompts, longestLine: Infinity });
  return abridged(lines.filter((line) => !boilerplate.has(line)).join('\n'), LONGEST_READ / 2);
}

export function judge(quiz: Quiz, sample: Sample, easy: Sample[], { facts }: Session): Finding {
  const shared = (one: Sample): Finding => quiz.reader.read(one, easy);
  return quiz.read ? quiz.read(sample, shared, facts) : shared(sample);
}

export function readRun(quiz: Quiz, session: Session, manner: Manner, asked: Asked): Try {
  const { question, model, run } = asked;
  const text = textOf(quiz, run, manner);
  const finding = judge(quiz, { question, model, text }, manner.easy, session);
  return {
    ...asked,
    text,
    finding: tookAll(manner, asked) || finding.kind === 'right' ? finding : ABSENT,
  };
}

export function tookAll({ shape }: Typing, { question, run }: Asked): boolean {
  return run.turns.filter(({ role }) => role === 'data').length >= shape.lines(question).length;
}

/** What is amiss with a run before its answer is read. A case that is written in is never asked for. */
export function mishapOf(
  session: Session,
  { shape }: Typing,
  run: Run,
  understands: boolean,
): Finding | undefined {
  return shape.source ? crashOf(run, session.facts) : session.mishap(run, understands);
}
