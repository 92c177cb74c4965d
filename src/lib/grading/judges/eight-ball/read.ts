/** Which answer each shake gave. What all of them print is no part of it. */
import { doubt, type Finding, RIGHT, wrong } from '../legacy.js';
import type { Run } from '../../core/run.js';
import type { Session } from '../legacy.js';
import { wordsIn } from '../../dialogue/text.js';
import { type Match, mishapIn, withoutCommon } from '../observing.js';
import { SAYS } from './phrases.js';
import { answerIn, ANSWERS, type Shake } from './shake.js';

const YES: Match = { phrase: 'Yes', isExact: true };
const LETTERS = ANSWERS.map((answer) => wordsIn(answer).join(''));

export interface Reading extends Shake {
  answers: Match[];
  finding: Finding;
}

export function read(session: Session, shakes: Shake[]): Reading[] {
  const varying = withoutCommon(shakes.map(({ lines }) => lines));
  const isConstant = varying.flat().length === 0;
  const ownWords = withoutCommon(varying.map((lines) => wordsIn(lines.join(' '))));
  return shakes.map(({ run, lines: all }, index) => {
    const lines = isConstant ? all : varying[index];
    const own = new Set(ownWords[index].filter((word) => !/\d/.test(word)));
    const answers = answersIn(lines, own);
    const isBlank = own.size === 0 || lines.some((line) => SAYS.noAnswer.test(line));
    const finding = crashIn(session, run) ?? checkCommas(lines) ?? judge(run, answers, isBlank);
    return { run, lines, answers, finding };
  });
}

/** Only a program that takes the question for a number can have misread it. */
export function crashIn(session: Session, run: Run): Finding | undefined {
  return mishapIn(session, run, run.ending.kind === 'crash' && run.ending.error !== 'ValueError');
}

function answersIn(lines: string[], ownWords: Set<string>): Match[] {
  const answers = lines.flatMap((line) => answerIn(line) ?? []);
  if (answers.length > 0) return answers;
  const isYes = (line: string): boolean =>
    wordsIn(line)
      .filter((word) => ownWords.has(word))
      .join() === 'yes' || SAYS.bareYes.test(line);
  // An answer may be wrapped, to fit a picture of the ball.
  const answer = answerIn(lines.join(' ')) ?? (lines.some(isYes) ? YES : undefined);
  return answer ? [answer] : [];
}

function checkCommas(lines: string[]): Finding | undefined {
  const isJoined = (line: string): boolean => {
    const letters = wordsIn(line).join('');
    const held = LETTERS.filter((answer) => letters.includes(answer));
    return (
      held.length <= 3 &&
      held.some((first) =>
        held.some((second) => first !== second && letters.includes(first + second)),
      )
    );
  };
  if (!lines.some(isJoined)) return undefined;
  return wrong('a comma is missing between two strings in the list', 'runs two answers together');
}

function judge({ turns }: Run, answers: Match[], isBlank: boolean): Finding {
  const { size } = new Set(answers.map(({ phrase }) => phrase));
  if (size === 1) return RIGHT;
  if (size > 1) {
    const problem = 'gives more than one answer to a question';
    return turns.at(-1)?.role === 'data' ? wrong(undefined, problem) : doubt(problem);
  }
  if (!isBlank) return doubt('gives answers of its own');
  return wrong('one of the random numbers has no answer', 'sometimes gives no answer');
}
