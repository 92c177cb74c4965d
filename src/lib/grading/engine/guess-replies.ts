/** Searches for replies that take a program past its other questions, and on to an answer. */
import { doubt } from '../core/finding.js';
import type { Turn } from '../core/run.js';
import { explore, offeredReplies, testedReplies } from '../dialogue/explore.js';
import { menuOf } from '../dialogue/menus.js';
import { ASKS } from '../dialogue/phrases.js';
import { questionOf } from '../dialogue/prompts.js';
import type { AnswerKey } from './answer-key.js';
import { type Attempt, attempt, best, concluding, isAllRight } from './attempt.js';
import { isOverLimit } from './endings.js';
import type { Session } from './session.js';
import { gist, type Typing } from './typing.js';

const MOST_RUNS = 150;
const MOST_GUESSED_QUESTIONS = 3;
const MOST_REPLIES = 5;
/** For a number of places, an unread menu, or a question in another language. */
const USUAL_REPLIES = ['2', '1', '0', 'y', 'n'];

/** `direct` are the attempts with no guessed reply. Undefined leaves the best of those to stand. */
export async function guessReplies(
  key: AnswerKey,
  session: Session,
  direct: Attempt[],
): Promise<Attempt | undefined> {
  const closest = best(direct);
  if (closest.isProven || !mayHaveMisled(closest, key)) return undefined;
  const shapes = key.shapes(session.facts).filter((shape) => shape.doubt === undefined);
  const seen = new Set<string>();
  const guessed: Attempt[] = [];
  const isOver = (one: Attempt): boolean =>
    isAllRight(one) || one.answers.some(({ run }) => isOverLimit(run));

  // A place is the attempts that share their guessed replies, one for each shape.
  const places = explore<Attempt[], Typing>(session, direct, {
    maxRuns: MOST_RUNS,
    candidates: (attempts) => withOneMoreReply(attempts, session),
    async follow(_, typing) {
      const first = await attempt(key, session, typing, true);
      guessed.push(first);
      if (isOver(first)) return [first];
      if (seen.has(pathOf(first)) || !ledOn(first)) return undefined;
      seen.add(pathOf(first));
      const attempts = [first];
      for (const shape of shapes.filter((one) => one !== typing.shape)) {
        if (!attempts.some(isOver))
          attempts.push(await attempt(key, session, { ...typing, shape }, true));
      }
      guessed.push(...attempts.slice(1));
      return attempts;
    },
  });
  for await (const attempts of places) if (attempts.some(isOver)) break;

  const answered = guessed.filter(({ isUnderstood }) => isUnderstood);
  const trusted = answered.filter((one) => one.isProven || isWrongAnyway(one, answered));
  if (trusted.length > 0) return trusted.find(isAllRight) ?? best(trusted);
  const hasFailed = closest.answers.some(({ reading }) => reading.verdict === 'fail');
  if (closest.isUnderstood || hasFailed || answered.length === 0) return undefined;
  return concluding(best(answered), doubt('wrong-after-guess'));
}

/** Whether a reply of ours may be why the answers are not right. */
function mayHaveMisled(closest: Attempt, { topic }: AnswerKey): boolean {
  const guessedAtMenu = closest.answers[0].run.turns.some((turn) => {
    const menu = menuOf(turn);
    return menu.length > 0 && menu.filter(({ label }) => topic.test(label)).length !== 1;
  });
  const leftUnanswered = [...questionsIn(closest).values()].some(({ line }) => line === null);
  return !closest.isUnderstood || guessedAtMenu || leftUnanswered;
}

/** A wrong answer may come of our own wrong turn, unless every reply that led to one gave the same. */
function isWrongAnyway({ typing, answers }: Attempt, answered: Attempt[]): boolean {
  // A part is found missing only beside parts that are right.
  if (answers.every(({ reading }) => reading.code === 'missing-part')) return true;
  const claimsOf = (some: Attempt['answers']): string[] =>
    some.map(({ reading, text }) => reading.claim || text);
  const [first, second] = claimsOf(answers);
  const route = ({ replies }: Typing): string => [...(replies?.keys() ?? [])].join('\n');
  const others = answered.filter(
    (other) => other.typing.shape === typing.shape && route(other.typing) === route(typing),
  );
  const isChoice = [...(typing.replies?.values() ?? [])].some((reply) => !isUsual(reply));
  const isAlike = others.every((other) => claimsOf(other.answers)[0] === first);
  return first !== second && isAlike && (others.length > 1 || isChoice);
}

function isUsual(reply: string | null): boolean {
  return reply !== null && USUAL_REPLIES.includes(reply);
}

/** Each different question of the first run, where it was first asked. */
function questionsIn({ answers }: Attempt): Map<string, Turn> {
  return new Map(answers[0].run.turns.toReversed().map((turn) => [gist(questionOf(turn)), turn]));
}

/** The same for two attempts that made the same choices and were asked the same questions. */
function pathOf(tried: Attempt): string {
  const replies = [...(tried.typing.replies ?? [])];
  const choices = replies.map(([asked, reply]) => (isUsual(reply) ? asked : `${asked}${reply}`));
  const { ending } = tried.answers[0].run;
  return [...choices, ...questionsIn(tried).keys(), ending.kind === 'crash'].join('\n');
}

function ledOn({ typing, answers }: Attempt): boolean {
  const { turns, ending } = answers[0].run;
  const isNew = (turn: Turn): boolean => !typing.replies?.get(gist(questionOf(turn)));
  return ending.kind !== 'starved' || turns.slice(-1).some(isNew);
}

function withOneMoreReply(attempts: Attempt[], session: Session): Typing[] {
  const forks = new Map<string, { turn: Turn; typing: Typing }>();
  for (const from of attempts.filter(({ typing }) => typing.part === undefined)) {
    const { turns, ending } = from.answers[0].run;
    const isOnlyOne = session.facts.inputs < 2 && turns.length === 1 && ending.kind === 'done';
    for (const [question, turn] of questionsIn(from)) {
      // A question after the case is best tried with a shape that had no line left over for it.
      const isStranded = turn.role === 'leave' && forks.get(question)?.turn.role !== 'leave';
      const isOpen = turn.role !== 'data' || !isOnlyOne;
      if ((isStranded || !forks.has(question)) && isOpen)
        forks.set(question, { turn, typing: from.typing });
    }
  }
  return [...forks].reverse().flatMap(([question, { turn, typing }]) => {
    const { shape, replies = new Map<string, string | null>() } = typing;
    if (replies.has(question) || replies.size >= MOST_GUESSED_QUESTIONS) return [];
    return repliesTo(turn, session).map((reply) => ({
      shape,
      replies: new Map([...replies, [question, reply]]),
    }));
  });
}

function repliesTo(turn: Turn, { facts }: Session): (string | null)[] {
  const offered = offeredReplies(turn, facts);
  const isClosed = ASKS.yesOrNo.test(questionOf(turn)) || menuOf(turn).length > 2;
  const guesses = isClosed ? [] : [USUAL_REPLIES[0], ...testedReplies(facts), ...USUAL_REPLIES];
  const replies = [...new Set([...offered, ...guesses])].filter((reply) => reply !== turn.line);
  // What sounded like small talk, such as "What is your name?", may be how it asks for the case.
  const mayWantCase = turn.role === 'aside' && !isClosed;
  return [...(mayWantCase ? [null] : []), ...replies.slice(0, MOST_REPLIES)];
}
