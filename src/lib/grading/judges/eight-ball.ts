import { plural, quote } from '../../text.js';
import { doubt, type Finding, RIGHT, wrong } from './legacy.js';
import type { Run } from '../core/run.js';
import type { Rubric } from './legacy.js';
import type { Session } from './legacy.js';
import { questionOf } from '../dialogue/prompts.js';
import { plainLines } from '../dialogue/text.js';
import { ASKS } from './eight-ball/phrases.js';
import { crashIn, read, type Reading } from './eight-ball/read.js';
import {
  answerIn,
  ANSWERS,
  EXPECTED,
  findManner,
  type Manner,
  shake,
  type Shake,
  trial,
} from './eight-ball/shake.js';
import { phraseIn, range, withoutCommon } from './observing.js';

/** In so many, a fair ball misses one of its answers once in 40 million gradings. */
const MOST_SHAKES = 400;
const SHAKES_A_ROUND = 20;
const MOST_DRAWS_STEERED = 3;
const MOST_VALUES = 100;

export const rubric = (): Rubric => ({
  async examine(session) {
    const first = await trial(session);
    const manner = answersAtOnce(first) ? undefined : await findManner(session, first);
    if (manner === undefined) {
      const mishap = first.map(({ run }) => crashIn(session, run)).findIndex(Boolean);
      const { run } = first[Math.max(mishap, 0)];
      return session.record(run, EXPECTED, crashIn(session, run) ?? unanswered(first));
    }
    const readings = await shakeWell(session, manner);
    const firstOfEach = new Map(readings.toReversed().map((one) => [one.lines.join('\n'), one]));
    for (const [got, { run, finding, answers }] of firstOfEach) {
      session.record(run, EXPECTED, finding, {
        got,
        sample: run === readings[0].run ? 'A question' : undefined,
      });
      if (answers[0]?.isExact === false) session.remarks.add(`misspells "${answers[0].phrase}"`);
    }
    if (readings.every(({ finding }) => finding === RIGHT)) checkVariety(session, readings);
    if (!isTyped(readings[0].run, manner))
      session.revise(doubt('does not ask the player to type a question'));
    session.checked.add('it takes a question').add('each of the twenty answers can come up');
  },
});

/** Forces every value of the first draws, and leaves the rest to chance until all have come up. */
async function shakeWell(session: Session, manner: Manner): Promise<Reading[]> {
  const shakes = [await shake(session, manner)];
  const { draws } = shakes[0].run;
  for (const [index, { size }] of draws.slice(0, MOST_DRAWS_STEERED).entries()) {
    const earlier = draws.slice(0, index).map(({ value }) => value);
    for (const value of [...range(0, Math.min(size, MOST_VALUES) - 2), size - 1])
      shakes.push(await shake(session, manner, [...earlier, value]));
  }
  const isWritten = (answer: string): boolean =>
    session.facts.strings.some((text) => phraseIn(text, [answer]));
  const possible = draws.length === 1 ? ANSWERS.filter(isWritten) : ANSWERS;
  for (;;) {
    for (let left = SHAKES_A_ROUND; left > 0; left--) shakes.push(await shake(session, manner));
    const readings = read(session, shakes);
    const hasAll = !missingFrom(readings).some((answer) => possible.includes(answer));
    const isSettled = hasAll || readings.some(({ finding }) => finding !== RIGHT);
    if (isSettled || shakes.length >= MOST_SHAKES) return readings;
  }
}

function checkVariety(session: Session, readings: Reading[]): void {
  const missing = missingFrom(readings);
  // Forced draws hide a `random.seed(7)`, and the last round has none.
  const isConstant = missingFrom(readings.slice(-SHAKES_A_ROUND)).length === ANSWERS.length - 1;
  if (missing.length === 0 && !isConstant) return;
  const count = ANSWERS.length - missing.length;
  const others = missing.length > 1 ? ` or ${plural(missing.length - 1, 'other')}` : '';
  const finding = isConstant
    ? wrong(
        'pick an answer anew each time, as random.choice() does',
        'always gives the same answer',
      )
    : wrong(
        undefined,
        `gives only ${count} of the twenty answers: never ${quote(missing[0])}${others}`,
      );

  session.record(readings[0].run, 'any of the twenty answers', finding);
}

function missingFrom(readings: Reading[]): string[] {
  const given = new Set(readings.flatMap(({ answers }) => answers.map(({ phrase }) => phrase)));
  return ANSWERS.filter((answer) => !given.has(answer));
}

function answersAtOnce(shakes: Shake[]): boolean {
  const openings = shakes.map(({ run }) => plainLines(run.turns[0]?.said ?? '').slice(-20));
  return withoutCommon(openings).flat().some(answerIn);
}

function unanswered(shakes: Shake[]): Finding {
  if (!answersAtOnce(shakes)) return doubt('gives no answer that the grader can read');
  return wrong('ask for the question first, with input()', 'answers before it takes a question');
}

function isTyped({ turns }: Run, { literal }: Manner): boolean {
  const question = questionOf(turns.findLast(({ role }) => role === 'data') ?? turns[0]);
  const isPlain = ASKS.forYesOrNoQuestion.test(question) || !ASKS.forNoTyping.test(question);
  return isPlain && (!literal || ASKS.forQuestion.test(question));
}
