/** One way of typing, tried on the two easy cases. */
import { withoutEcho } from '../answers/echo.js';
import { ABSENT, doubt, type Finding, isOmission, UNCHANGED, wrong } from '../answers/finding.js';
import { common } from '../answers/reader.js';
import type { Run } from '../core/run.js';
import { menuOf } from '../dialogue/menus.js';
import { SAYS } from '../dialogue/phrases.js';
import { itemsIn, soundsLikeRefusal } from '../dialogue/text.js';
import { overLimit } from './endings.js';
import { ask, type Asked, type Manner, mishapOf, readRun, textOf, tookAll } from './manner.js';
import type { Try, Typing } from './manner.js';
import type { Quiz } from './quiz.js';
import type { Session } from './session.js';

export interface Attempt {
  manner: Manner;
  tries: Try[];
  /** Whether one of its answers is right. */
  isProven: boolean;
  /** Whether the program showed that it can read a case typed in this manner. */
  isUnderstood: boolean;
}

const SAME_ALWAYS = 'it prints the same whatever the input: the answer may be hard-coded';

/** With `isGuess`, a run that goes over a limit is our fault, and ends only this attempt. */
export async function attempt(
  quiz: Quiz,
  session: Session,
  typing: Typing,
  isGuess = false,
): Promise<Attempt> {
  const asked: Asked[] = [];
  for (const easy of quiz.easy) {
    const question = typing.shape.fit?.(easy) ?? easy;
    const model = await quiz.answer(question);
    const run = await ask(quiz, session, typing, question, { expected: model, isGuess });
    asked.push({ question, model, run });
    if (errorOf(run) === 'ValueError' || overLimit(run, 0)) break;
  }
  const reading = (boilerplate: Set<string>, withPrompts = false): Attempt => {
    const cut = { boilerplate, withPrompts };
    const easy = asked.map(({ question, model, run }) => ({
      question,
      model,
      text: textOf(quiz, run, cut),
    }));
    return weighUp(quiz, session, { ...typing, ...cut, easy }, asked);
  };
  const whole = reading(new Set());
  const repeats = common(whole.tries.map(({ text }) => text.split('\n')));
  const plain =
    quiz.reader.keepsRepeats || quiz.needsChance || repeats.size === 0 ? whole : reading(repeats);
  // More text may reveal an answer, but it must not outvote one that was found wrong.
  if (plain.tries.every(({ finding }) => finding !== ABSENT)) return plain;
  return best([plain, whole, reading(new Set(), true)]);
}

function errorOf({ ending }: Run): string | undefined {
  return ending.kind === 'crash' ? ending.error : undefined;
}

/** What the readings come to, given how their runs ended and whether both printed the same. */
function weighUp(quiz: Quiz, session: Session, manner: Manner, asked: Asked[]): Attempt {
  const read = asked.map((one) => readRun(quiz, session, manner, one));
  const isProven = read.some(isRight);
  const isConstant =
    read.length > 1 && (read[0].text === read[1].text || new Set(read.map(withoutEcho)).size === 1);
  // One plain value cannot be typed in a way that makes a right program divide by zero.
  const isPlain = itemsIn(quiz.easy[0].join(' ')).length === 1;
  const mishaps = read.map(({ run }) =>
    mishapOf(session, manner, run, isProven || (isPlain && errorOf(run) === 'ZeroDivisionError')),
  );
  const tries = read.map((one, index) => {
    // Until one answer is right, digits in a complaint or a further question are not an answer.
    const isQuestion = manner.withPrompts || (isConstant && one.run.ending.kind === 'starved');
    const isFaint = one.finding.kind === 'wrong' && one.finding.isFaint;
    const isMidway = one.finding === UNCHANGED && one.run.turns.some(({ line }) => line === null);
    const isNoAnswer =
      isQuestion || isFaint || isMidway || soundsLikeRefusal(one.text) || overLimit(one.run, 0);
    const finding = !isProven && isNoAnswer ? ABSENT : explained(one, isConstant && !isProven);
    return { ...one, finding: mishaps[index] ?? finding };
  });
  const isAnswered = tries.some(
    ({ finding }, index) => !mishaps[index] && ['wrong', 'several'].includes(finding.kind),
  );
  const isGiven = asked[0].run.turns.length > 0 || manner.shape.source !== undefined;

  return { manner, tries, isProven, isUnderstood: isGiven && (isProven || isAnswered) };
}

function explained({ finding, run, text }: Try, isConstant: boolean): Finding {
  if (finding === ABSENT && (isConstant || SAYS.object.test(text)))
    return noValueIn(text) ?? finding;
  if (finding.kind === 'several' && isConstant)
    return wrong(SAME_ALWAYS, 'prints every possible answer');
  if (finding.kind !== 'wrong') return finding;
  // The part that is missing may lie behind a choice that was not understood.
  if (isOmission(finding) && run.turns.some((turn) => menuOf(turn).length > 0)) {
    return doubt(`${finding.problem}, as far as its menu could be followed`);
  }
  return isConstant && finding !== UNCHANGED ? { cause: SAME_ALWAYS, ...finding } : finding;
}

/** For an output with no answer in it, and one of Python's stand-ins for a value. */
export function noValueIn(text: string): Finding | undefined {
  if (SAYS.object.test(text)) {
    const cause = "an iterator needs list() or ''.join(), and a function needs () to be called";
    return wrong(cause, 'prints an object, and not its value');
  }
  const cause = 'None comes from a function without return, or from a list method such as sort()';
  return SAYS.none.test(text) ? wrong(cause, 'prints None') : undefined;
}

export function isRight({ finding }: Try): boolean {
  return finding.kind === 'right';
}

export function isAllRight({ tries }: Attempt): boolean {
  return tries.length > 1 && tries.every(isRight);
}

/** The attempt, with another finding for each of its cases. */
export function concluding(attempt: Attempt, finding: Finding): Attempt {
  return {
    ...attempt,
    isUnderstood: false,
    tries: attempt.tries.map((one) => ({ ...one, finding })),
  };
}

/** The first of those that say most about the program, as against our way of typing. */
export function best(attempts: Attempt[]): Attempt {
  const total = ({ manner, tries }: Attempt): number =>
    tries.reduce((sum, one) => sum + weight(one) + (tookAll(manner, one) ? 0.1 : 0), 0);
  return attempts.reduce((a, b) => (total(b) > total(a) ? b : a));
}

function weight({ finding, run }: Try): number {
  if (finding.kind === 'right') return 20;
  if (run.ending.kind === 'crash' && finding.kind === 'doubt') return 0;
  if (finding.kind === 'absent') return 1;
  if (finding.kind !== 'wrong') return 6;
  if (run.ending.kind === 'crash' && finding.claim === undefined) return 2;
  return isOmission(finding) || finding === UNCHANGED ? 4 : 5;
}
