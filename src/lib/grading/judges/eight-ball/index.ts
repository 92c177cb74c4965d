/** Shakes a Magic 8 Ball until it has given every answer that it can. */
import { plural, quote } from '../../../text.js';
import { type Check, covered } from '../../core/check.js';
import { doubt, type Finding, isRight, RIGHT, wrong } from '../../core/finding.js';
import type { Run } from '../../core/run.js';
import { asksForEnter, questionOf } from '../../dialogue/prompts.js';
import { PLAYER_NAME, type Script } from '../../dialogue/speaker.js';
import type { Session } from '../../engine/session.js';
import { linesByTurn, range, responsesIn, textOf, withoutCommon } from '../observing.js';
import { findOpening, turnOfCase, withOpening } from '../opening.js';
import { answerIn, ANSWERS, readShakes, type Shake } from './shakes.js';

const expected = 'one of the twenty answers';
/** "Ask a yes or no question" is not one itself. */
const ASKS_FOR_QUESTION = /yes\W{1,3}(or\W{1,3})?no\W{1,3}question|\b(type|write)\b.*question/i;
/** The player only thinks of the question, or agrees to ask one. */
const ASKS_FOR_NO_TEXT =
  /^(?!.*\b(type|write)\b).*(think (of|about)|loud|\by(es)?\/no?\b\W{0,4}$)/i;

/** In so many, a fair ball misses one of its answers once in 40 million gradings. */
const MOST_SHAKES = 400;
const SHAKES_A_ROUND = 20;
const MOST_DRAWS_FORCED = 3;
const MOST_VALUES = 100;

const SCRIPT: Script = {
  lines: ['Will it snow in March?'],
  topic: /ask|question|shake|play/i,
  replyTo: (question) => (/how many/i.test(question) ? '1' : undefined),
  isData: (question) => ASKS_FOR_QUESTION.test(question) && !/\by\b/i.test(question),
};

export async function* eightBall(session: Session): AsyncGenerator<Check, void, void> {
  const isGoal = (run: Run): boolean =>
    responsesIn(run)
      .flat()
      .some((line) => answerIn(line) ?? /\byes\W*$/i.test(line.text));
  const opening = await findOpening(session, {
    script: SCRIPT,
    guesses: [PLAYER_NAME, '1'],
    isGoal,
  });
  const shakes = await shakeWell(session, (draws) =>
    session.run(withOpening(opening ?? [], SCRIPT), { draws, ifStopped: { expected } }),
  );
  const [{ run, finding: first }] = shakes;
  const early = withoutCommon(shakes.map((shake) => linesByTurn(shake.run)[0]))[0].find(answerIn);
  if (early && (run.turns.length > 0 || first.code === 'never-asks')) {
    const finding = { ...wrong('answer-before-question'), output: early };
    return yield { run, expected: 'a request for the question', finding };
  }
  if (run.turns.length > 0 && !isTyped(run)) yield { run, finding: doubt('question-not-typed') };
  const firstOfEach = new Map(
    shakes.toReversed().map((one) => [textOf(one.lines) + one.finding.code, one]),
  );
  for (const shake of firstOfEach.values())
    yield {
      run: shake.run,
      expected,
      finding: shake.finding,
      sample: shake.run === run ? 'A question' : undefined,
    };
  if (shakes.every(({ finding }) => isRight(finding)) || hasTooFew(shakes))
    yield { finding: checkVariety(shakes) };
  yield covered('it takes a question');
  yield covered('each of the twenty answers can come up');
}

function isTyped(run: Run): boolean {
  const question = questionOf(run.turns.at(turnOfCase(run)) ?? run.turns[0]);
  const isPause = asksForEnter(question) && !/question|\bask|\bknow/i.test(question);
  return ASKS_FOR_QUESTION.test(question) || !(isPause || ASKS_FOR_NO_TEXT.test(question));
}

/** Forces each value of the first draws, then leaves it to chance while an answer is missing. */
async function shakeWell(
  session: Session,
  ask: (draws?: number[]) => Promise<Run>,
): Promise<Shake[]> {
  const runs = [await ask()];
  const { draws } = runs[0];
  for (const [index, { size }] of draws.slice(0, MOST_DRAWS_FORCED).entries()) {
    const earlier = draws.slice(0, index).map(({ value }) => value);
    for (const value of [...range(0, Math.min(size, MOST_VALUES) - 2), size - 1])
      runs.push(await ask([...earlier, value]));
  }
  const unforced = missingFrom(readShakes(session, runs)).length;
  for (;;) {
    for (let left = SHAKES_A_ROUND; left > 0; left--) runs.push(await ask());
    const shakes = readShakes(session, runs);
    const missing = missingFrom(shakes).length;
    // A single draw has been tried in full, unless chance has since found more.
    const isComplete = missing === 0 || (draws.length === 1 && missing === unforced);
    const hasFault = shakes.some(
      ({ finding }) => !isRight(finding) && finding.code !== 'own-fortunes',
    );
    if (isComplete || hasFault || runs.length >= MOST_SHAKES) return shakes;
  }
}

function checkVariety(shakes: Shake[]): Finding {
  // Forced draws hide a `random.seed(7)`, and the last round has none.
  if (missingFrom(shakes.slice(-SHAKES_A_ROUND)).length === ANSWERS.length - 1)
    return wrong('fortune-fixed', { count: SHAKES_A_ROUND });
  const [first, ...others] = missingFrom(shakes);
  if (!first) return RIGHT;
  const missing = quote(first) + (others.length > 0 ? ` or ${plural(others.length, 'other')}` : '');
  const given = ANSWERS.length - 1 - others.length;
  return wrong('fortunes-missing', { given, count: shakes.length, missing });
}

/** A few answers of its own might be the missing ones in other words, but only if there are enough. */
function hasTooFew(shakes: Shake[]): boolean {
  const others = shakes.filter(({ finding }) => !isRight(finding));
  const own = new Set(others.map(({ lines }) => textOf(lines))).size;
  const given = ANSWERS.length - missingFrom(shakes).length;
  return (
    others.every(({ finding }) => finding.code === 'own-fortunes') &&
    given > 2 * own &&
    given + own < ANSWERS.length
  );
}

function missingFrom(shakes: Shake[]): string[] {
  const given = new Set(shakes.flatMap(({ answers }) => answers.map(({ phrase }) => phrase)));
  return ANSWERS.filter((answer) => !given.has(answer));
}
