/** One way of typing, tried on the two easy cases. */
import { withoutEcho } from '../answers/echo.js';
import { common } from '../answers/reader.js';
import {
  isAnswer,
  isOmission,
  isUnreadable,
  type Reading,
  UNREADABLE,
} from '../answers/reading.js';
import { doubt, isRight, wrong } from '../core/finding.js';
import type { Run } from '../core/run.js';
import { menuOf } from '../dialogue/menus.js';
import { SAYS } from '../dialogue/phrases.js';
import { itemsIn, soundsLikeRefusal } from '../dialogue/text.js';
import type { AnswerKey } from './answer-key.js';
import { isOverLimit } from './endings.js';
import type { Session } from './session.js';
import { type Answer, ask, type Asked, mishapWith, readAnswer, textOf, tookAll } from './typing.js';
import type { Typing, Wording } from './typing.js';

export interface Attempt {
  typing: Typing & Wording;
  answers: Answer[];
  /** Whether one of its answers is right. */
  isProven: boolean;
  /** Whether the program showed that it can read a case typed in this way. */
  isUnderstood: boolean;
}

/** With `isGuess`, a run that goes over a limit is our fault, and ends only this attempt. */
export async function attempt(
  key: AnswerKey,
  session: Session,
  typing: Typing,
  isGuess = false,
): Promise<Attempt> {
  const asked: Asked[] = [];
  for (const easy of key.easy) {
    const one = await ask(key, session, typing, easy, { isGuess });
    asked.push(one);
    if (errorOf(one.run) === 'ValueError' || isOverLimit(one.run)) break;
  }
  const readWith = (wording: Omit<Wording, 'easy'>): Attempt => {
    const easy = asked.map(({ expected, run }) => ({
      input: expected.input,
      expected,
      text: textOf(key, run, wording),
    }));
    return weighUp(key, session, { ...typing, ...wording, easy }, asked);
  };
  const whole = readWith({ boilerplate: new Set() });
  const boilerplate = common(whole.answers.map(({ text }) => text.split('\n')));
  const keepsAll = key.reader.keepsRepeats || key.hooks.needsChance || boilerplate.size === 0;
  const plain = keepsAll ? whole : readWith({ boilerplate });
  // More text may reveal an answer, but it must not outvote one that was found wrong.
  if (!plain.answers.some(({ reading }) => isUnreadable(reading))) return plain;
  return best([plain, whole, readWith({ boilerplate: new Set(), withPrompts: true })]);
}

function errorOf({ ending }: Run): string | undefined {
  return ending.kind === 'crash' ? ending.error : undefined;
}

/** What the readings come to, given how their runs ended and whether both printed the same. */
function weighUp(
  key: AnswerKey,
  session: Session,
  typing: Attempt['typing'],
  asked: Asked[],
): Attempt {
  const read = asked.map((one) => readAnswer(key, session, typing, one));
  const isProven = read.some(({ reading }) => isRight(reading));
  const isConstant =
    read.length > 1 && (read[0].text === read[1].text || new Set(read.map(withoutEcho)).size === 1);
  const mishaps = read.map(({ run }) =>
    mishapWith(typing, run, session, isProven || isOwnFault(run, key, session)),
  );
  const answers = read.map((one, index): Answer => {
    const isQuestion = typing.withPrompts || (isConstant && one.run.ending.kind === 'starved');
    const isNoAnswer = !isProven && (isQuestion || mayBeNoAnswer(one));
    return {
      ...one,
      reading: mishaps[index] ?? (isNoAnswer ? UNREADABLE : refined(one, isConstant)),
    };
  });
  const isAnswered = answers.some(({ reading }, index) => !mishaps[index] && isAnswer(reading));
  const isGiven = asked[0].run.turns.length > 0 || typing.shape.source !== undefined;
  return { typing, answers, isProven, isUnderstood: isGiven && (isProven || isAnswered) };
}

/** One plain value can be typed in only one way, so these errors cannot come of how we typed it. */
function isOwnFault(run: Run, { easy }: AnswerKey, { facts }: Session): boolean {
  const error = errorOf(run);
  const isPlain = itemsIn(easy[0].stdin.join(' ')).length === 1;
  const wantsParts = facts.names.includes('split');
  return isPlain && (error === 'ZeroDivisionError' || (error === 'IndexError' && !wantsParts));
}

/** Until one answer is right, digits in a complaint or in a further question are not an answer. */
function mayBeNoAnswer({ reading, run, text }: Answer): boolean {
  const isMidway =
    reading.code === 'input-unchanged' && run.turns.some(({ line }) => line === null);
  return reading.isFaint || isMidway || soundsLikeRefusal(text) || isOverLimit(run);
}

/** Says more exactly what is wrong, where the two easy cases together show it. */
function refined({ reading, run, text }: Answer, isConstant: boolean): Reading {
  if (isUnreadable(reading) && (isConstant || SAYS.object.test(text)))
    return noValueIn(text) ?? reading;
  if (reading.code === 'several-answers' && isConstant) return wrong('every-answer');
  // The part that is missing may lie behind a choice that was not understood.
  if (isOmission(reading) && run.turns.some((turn) => menuOf(turn).length > 0))
    return doubt('missing-behind-menu', reading.detail);
  return reading;
}

/** For an output with no answer in it, and one of Python's stand-ins for a value. */
export function noValueIn(text: string): Reading | undefined {
  if (SAYS.object.test(text)) return wrong('prints-object');
  if (SAYS.braces.test(text)) return wrong('prints-braces');
  return SAYS.none.test(text) ? wrong('prints-none') : undefined;
}

export function isAllRight({ answers }: Attempt): boolean {
  return answers.length > 1 && answers.every(({ reading }) => isRight(reading));
}

/** The attempt as the last word on a program, with this reading for each of its cases. */
export function concluding(closest: Attempt, reading: Reading): Attempt {
  const answers = closest.answers.map((one) => ({ ...one, reading }));
  return { ...closest, isUnderstood: false, answers };
}

/**
 * The attempt that got furthest: right answers count most, then wrong ones, then crashes. It is the
 * likeliest to have typed as the program wants. Of two that tie, the earlier wins.
 */
export function best(attempts: Attempt[]): Attempt {
  const total = ({ typing, answers }: Attempt): number =>
    answers.reduce((sum, one) => sum + weight(one) + (tookAll(typing, one) ? 0.1 : 0), 0);
  return attempts.reduce((a, b) => (total(b) > total(a) ? b : a));
}

function weight({ reading, run }: Answer): number {
  const hasCrashed = run.ending.kind === 'crash';
  if (isRight(reading)) return 20;
  if (isUnreadable(reading)) return 1;
  if (reading.verdict === 'review') return hasCrashed && !isAnswer(reading) ? 0 : 6;
  if (hasCrashed && reading.claim === undefined) return 2;
  return isOmission(reading) || reading.code === 'input-unchanged' ? 4 : 5;
}
