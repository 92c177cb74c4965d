/** Shakes a Magic 8 Ball until it has given every answer that it can. */
import { FORTUNES } from '../../exercises/eight-ball.js';
import { plural, quote } from '../../text.js';
import { covered } from '../core/check.js';
import { doubt, type Finding, isRight, remark, RIGHT, wrong } from '../core/finding.js';
import { type OutputLine, spanOver } from '../core/output.js';
import type { Run } from '../core/run.js';
import { asksForEnter, questionOf } from '../dialogue/prompts.js';
import { PLAYER_NAME, type Script } from '../dialogue/speaker.js';
import { wordsIn } from '../dialogue/text.js';
import type { Judge, Session } from '../engine/session.js';
import {
  linesByTurn,
  type Match,
  mishapIn,
  phraseIn,
  range,
  responsesIn,
  textOf,
  withoutCommon,
} from './observing.js';
import { findOpening, turnOfCase, withOpening } from './opening.js';

const expected = 'one of the twenty answers';
const ANSWERS = FORTUNES.map(({ answer }) => answer);
/** "Yes" stands inside many sentences, so it is looked for apart from the others. */
const LONG_ANSWERS = ANSWERS.filter((answer) => answer !== 'Yes');
const BARE_YES = /([:>"'*|!?]|\.\.)\W{0,9}yes\W{0,9}$/i;
const NO_ANSWER = /\bNone$|\b[Ee]rror\b/m;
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

/** One question, and what the ball said to it. */
interface Shake {
  run: Run;
  /** Without the lines that every shake has. */
  lines: OutputLine[];
  answers: Match[];
  finding: Finding;
}

export const eightBall: Judge = async function* (session) {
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
};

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
  const unforced = missingFrom(read(session, runs)).length;
  for (;;) {
    for (let left = SHAKES_A_ROUND; left > 0; left--) runs.push(await ask());
    const shakes = read(session, runs);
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

function read(session: Session, runs: Run[]): Shake[] {
  const responses = runs.map((run) => responsesIn(run).flat());
  const varying = withoutCommon(responses);
  const ownWords = withoutCommon(varying.map((lines) => wordsIn(textOf(lines))));
  const isConstant = varying.flat().length === 0;
  return runs.map((run, index) => {
    const lines = (isConstant ? responses : varying)[index];
    const words = new Set(ownWords[index].filter((word) => !/\d/.test(word)));
    const answers = answersIn(lines, words);
    const isSilent = lines.length === 0 && session.facts.inputs === 1;
    const said =
      isConstant && answers.length === 0
        ? isSilent
          ? wrong('silent')
          : doubt('unreadable-answer')
        : checkAnswers(run, lines, answers, words);
    // Only a program that takes the question for a number can have misread it.
    const understands = run.ending.kind === 'crash' && run.ending.error !== 'ValueError';
    const finding = mishapIn(session, run, understands) ?? { ...said, output: spanOver(lines) };
    return { run, lines, answers, finding };
  });
}

function answerIn({ text }: { text: string }): Match | undefined {
  return phraseIn(text, LONG_ANSWERS);
}

function answersIn(lines: OutputLine[], ownWords: Set<string>): Match[] {
  const answers = lines.flatMap((line) => answerIn(line) ?? []);
  if (answers.length > 0) return answers;
  // An answer may be wrapped, to fit a picture of the ball.
  const wrapped = answerIn({ text: textOf(lines) });
  if (wrapped) return [wrapped];
  const isYes = ({ text }: OutputLine): boolean =>
    BARE_YES.test(text) || String(wordsIn(text).filter((word) => ownWords.has(word))) === 'yes';
  return lines.some(isYes) ? [{ phrase: 'Yes', isExact: true }] : [];
}

function checkAnswers(
  { turns }: Run,
  lines: OutputLine[],
  answers: Match[],
  ownWords: Set<string>,
): Finding {
  const text = textOf(lines);
  if (joinsTwo(text)) return wrong('fortunes-joined', {}, { code: 'missing-comma' });
  if (answers.length === 0)
    return ownWords.size === 0 || NO_ANSWER.test(text)
      ? wrong('no-fortune')
      : doubt('own-fortunes');
  const [{ phrase, isExact }] = answers;
  // A reply of ours after the question may have been taken for another question.
  if (answers.some((other) => other.phrase !== phrase))
    return (turns.at(-1)?.role === 'data' ? wrong : doubt)('several-fortunes');
  return isExact ? RIGHT : remark('misspells-phrase', { phrase });
}

/** Python joins two strings that have no comma between them, and adds no space. */
function joinsTwo(text: string): boolean {
  const plain = (some: string): string =>
    some
      .toLowerCase()
      .replace(/[^a-z\s]/g, '')
      .replace(/ +/g, ' ');
  const said = plain(text);
  const held = ANSWERS.map(plain).filter((answer) => said.includes(answer));
  return held.some((first) => held.some((next) => first !== next && said.includes(first + next)));
}
