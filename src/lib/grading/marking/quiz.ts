/** The rubric of every exercise that takes a question and prints its one right answer. */
import type { Random } from '../../random.js';
import type { Script } from '../talking/speaker.js';
import type { Shape } from '../talking/shapes.js';
import { stopWordsIn } from '../talking/prompts.js';
import { soundsLikeRefusal } from '../talking/text.js';
import { outputOf, type Run } from '../backends/run.js';
import { type Finding, RIGHT, wrong } from '../answers/finding.js';
import { findManner } from './find-manner.js';
import { ask, type Manner, readRun } from './manner.js';
import type { JudgeCase, Rubric } from './rubric.js';
import type { Session } from './session.js';

export interface Quiz<Case> extends Pick<Script, 'topic' | 'toursMenu' | 'replyTo' | 'isData'> {
  /** Two cases that even a flawed program should get right, with nothing alike in their answers. */
  easy: [Case, Case];
  /** Cases that catch the usual mistakes. */
  traps: Case[];
  draw(random: Random): Case;
  /** How many cases to draw, if not the usual few. */
  drawn?: number;
  /** Cases that the exercise does not demand. A program may refuse them, but not answer wrongly. */
  optional?: Case[];
  /** Cases that have no answer. They are for `read` to judge, even if nothing was printed. */
  invalid?: { cases: Case[]; expected: string; mayCrash?: boolean };
  /** The first shape for an empty source is the one that `pyfinal` itself reads. */
  shapes(source: string): Shape<Case>[];
  /** Whether each line of a case may be answered before the next is read. */
  asItGoes?: boolean;
  /** Lines that belong to the answer even if they are the same in every run. */
  labels?: RegExp;
  /** Whether a right program draws random numbers. */
  needsChance?: boolean;
  /** What `pyfinal` prints. */
  answer(question: Case): string;
  read(text: string, question: Case, source: string): Finding;
}

const DRAWN_CASES = 6;
const DRAWS_PER_NEW_CASE = 50;

export function quiz<Case>(rules: Quiz<Case>): Rubric {
  return {
    examine: (session) => examine(rules, session),
    judgeCases: (random, count) => judgeCases(rules, random, count),
  };
}

/** The cases after the easy two, all different. There are fewer than `count` if no more exist. */
function laterCases<Case>(rules: Quiz<Case>, random: Random, count: number): Case[] {
  const known = [...rules.easy, ...rules.traps];
  const cases = new Map(known.map((question) => [JSON.stringify(question), question]));
  for (let draws = count * DRAWS_PER_NEW_CASE; cases.size < count + 2 && draws > 0; draws--) {
    const question = rules.draw(random);
    cases.set(JSON.stringify(question), question);
  }
  return [...cases.values()].slice(2);
}

function judgeCases<Case>(rules: Quiz<Case>, random: Random, count?: number): JudgeCase[] {
  const later = count === undefined ? rules.traps.length + DRAWN_CASES : count - 2;
  const [shape] = rules.shapes('');
  return [...rules.easy, ...laterCases(rules, random, later)].slice(0, count).map((question) => ({
    input: `${shape.lines(question).join('\n')}\n`,
    answer: `${rules.answer(question)}\n`,
  }));
}

async function examine<Case>(rules: Quiz<Case>, session: Session): Promise<void> {
  // Drawn first, so that the cases do not depend on how long the search for a manner takes.
  const required = laterCases(
    rules,
    session.random,
    rules.traps.length + (rules.drawn ?? DRAWN_CASES),
  );
  const { manner, tries, isUnderstood } = await findManner(rules, session);
  for (const { run, question, finding, came } of tries) {
    session.record(run, rules.answer(question), finding, { got: came });
  }
  if (!isUnderstood) return;

  const optional = rules.optional ?? [];
  const stopWords = stopWordsIn(outputOf(tries[0].run));
  for (const original of [...required, ...optional]) {
    const question = manner.shape.fit?.(original) ?? original;
    const [firstLine] = manner.shape.lines(question);
    // A program that says "0 to quit" cannot be asked about 0.
    if (stopWords.includes(firstLine ?? '')) continue;
    const expected = rules.answer(question);
    const run = await ask(rules, session, manner, question, { expected });
    const { finding, came } = readRun(rules, session, manner, question, run);
    const mishap = session.mishap(run, true);
    if (!optional.includes(original)) {
      session.record(run, expected, mishap ?? orSilence(finding, run, came), { got: came });
    } else if (mishap === undefined && finding.kind !== 'absent' && !soundsLikeRefusal(came)) {
      session.record(run, expected, finding, { got: came });
    }
  }
  await examineInvalid(rules, session, manner);
}

async function examineInvalid<Case>(
  rules: Quiz<Case>,
  session: Session,
  manner: Manner<Case>,
): Promise<void> {
  if (rules.invalid === undefined) return;
  const { cases, expected, mayCrash } = rules.invalid;
  const mayRunLong = mayCrash ? 'never ends on an input that has no answer' : undefined;
  for (const question of cases) {
    const run = await ask(rules, session, manner, question, { expected, mayRunLong });
    const { finding, came } = readRun(rules, session, manner, question, run);
    const mishap = session.mishap(run, true);
    // Raising an error on purpose is a refusal.
    const isRaised = run.ending.kind === 'crash' && /: (raise|assert)\b/.test(run.ending.place);
    const isForgiven = mishap === undefined || mayCrash || isRaised;
    session.record(
      run,
      expected,
      isForgiven ? (finding.kind === 'absent' ? RIGHT : finding) : mishap,
      { got: came },
    );
  }
}

/** A program that has answered other cases and says nothing at all to this one has missed it. */
function orSilence(finding: Finding, run: Run, came: string): Finding {
  if (finding.kind !== 'absent' || came !== '' || run.ending.kind !== 'done') return finding;
  return wrong('no branch of the program covers this input', 'prints no answer');
}
