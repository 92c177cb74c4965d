/**
 * Gets past questions that no pattern knows, in any language: a few replies are tried at each, and
 * one that leads on to an answer is kept.
 */
import { doubt } from '../answers/finding.js';
import type { Turn } from '../core/run.js';
import { spellingIn } from '../dialogue/facts.js';
import { isExit, menuOf } from '../dialogue/menus.js';
import { ASKS, NO, YES } from '../dialogue/phrases.js';
import { questionOf } from '../dialogue/prompts.js';
import { wordsIn } from '../dialogue/text.js';
import { type Attempt, attempt, best, concluding, isAllRight } from './attempt.js';
import { overLimit } from './endings.js';
import { gist, type Try, type Typing } from './manner.js';
import type { Quiz } from './quiz.js';
import type { Session } from './session.js';

const MOST_ATTEMPTS = 60;
const MOST_DETOURS = 3;
const MOST_REPLIES = 5;
/** For a number of places, an unread menu, or a question in another language. */
const USUAL_REPLIES = ['2', '1', '0', 'y', 'n'];

export async function findDetour(
  quiz: Quiz,
  session: Session,
  direct: Attempt[],
): Promise<Attempt | undefined> {
  const closest = best(direct);
  const guessedAtMenu = closest.tries[0].run.turns.some((turn) => {
    const menu = menuOf(turn);
    return menu.length > 0 && menu.filter(({ label }) => quiz.topic.test(label)).length !== 1;
  });
  const isUnsure =
    !closest.isUnderstood ||
    guessedAtMenu ||
    [...questionsIn(closest).values()].some(({ line }) => line === null);
  if (!session.converses || closest.isProven || !isUnsure) return undefined;

  const shapes = quiz.shapes(session.facts).filter((shape) => shape.doubt === undefined);
  const queue: Typing[] = onwardFrom(direct, session);
  const seen = new Set<string>();
  const answered: Attempt[] = [];
  for (let left = MOST_ATTEMPTS; queue.length > 0 && left > 0; left--) {
    const tried = await attempt(quiz, session, queue.shift() as Typing, true);
    const { manner, tries } = tried;
    if (isAllRight(tried)) return tried;
    if (tries.some(({ run }) => overLimit(run, 0))) break;
    if (tried.isUnderstood) answered.push(tried);
    // A reply that opens a new question is worth the other shapes, and further detours.
    const turnings = [...(manner.detours ?? [])].map(([asked, reply]) =>
      USUAL_REPLIES.includes(reply) ? asked : asked + reply,
    );
    const path = [...turnings, ...questionsIn(tried).keys()].join('\n');
    if (seen.has(path) || !ledOn(tried)) continue;
    seen.add(path);
    const others = shapes.filter((shape) => shape !== manner.shape);
    queue.unshift(...others.map((shape) => ({ shape, detours: manner.detours })));
    queue.push(...onwardFrom([tried], session));
  }
  const trusted = answered.filter((one) => one.isProven || isWrongAnyway(one, answered));
  if (trusted.length > 0) return best(trusted);
  if (closest.isUnderstood || answered.length === 0) return undefined;
  return concluding(
    best(answered),
    doubt('gives a wrong answer, after replies that the grader had to guess'),
  );
}

/** A wrong answer may come of our own wrong turn, unless every reply that led to one gave the same. */
function isWrongAnyway({ manner, tries }: Attempt, answered: Attempt[]): boolean {
  const claimsOf = (some: Try[]): string[] =>
    some.map(({ finding, text }) => (finding.kind === 'wrong' && finding.claim) || text);
  const [first, second] = claimsOf(tries);
  const route = ({ detours }: Typing): string => [...(detours?.keys() ?? [])].join('\n');
  const others = answered.filter(
    (other) => other.manner.shape === manner.shape && route(other.manner) === route(manner),
  );
  const isChoice = [...(manner.detours?.values() ?? [])].some(
    (reply) => !USUAL_REPLIES.includes(reply),
  );
  const isAlike = others.every((other) => claimsOf(other.tries)[0] === first);
  return first !== second && isAlike && (others.length > 1 || isChoice);
}

/** Each different question of the first run, where it was first asked. */
function questionsIn({ tries }: Attempt): Map<string, Turn> {
  return new Map(tries[0].run.turns.toReversed().map((turn) => [gist(questionOf(turn)), turn]));
}

function ledOn({ manner, tries }: Attempt): boolean {
  const { turns, ending } = tries[0].run;
  return (
    ending.kind === 'done' ||
    turns.slice(-1).some((last) => !manner.detours?.has(gist(questionOf(last))))
  );
}

/** The typings that differ from these attempts by one more detour. */
function onwardFrom(attempts: Attempt[], session: Session): Typing[] {
  const forks = new Map<string, { turn: Turn; from: Attempt }>();
  for (const from of attempts.filter(({ manner }) => !manner.literal && !manner.isTour)) {
    const { turns, ending } = from.tries[0].run;
    for (const [question, turn] of questionsIn(from)) {
      // A question after the case is best tried with a shape that had no line left over for it.
      const isStranded = turn.role === 'leave' && forks.get(question)?.turn.role !== 'leave';
      const isOnlyOne = session.facts.inputs < 2 && turns.length === 1 && ending.kind === 'done';
      if ((isStranded || !forks.has(question)) && !isOnlyOne) forks.set(question, { turn, from });
    }
  }
  return [...forks].reverse().flatMap(([question, { turn, from }]) => {
    const { shape, detours = new Map<string, string>() } = from.manner;
    if (detours.has(question) || detours.size >= MOST_DETOURS) return [];
    return repliesTo(turn, session).map((reply) => ({
      shape,
      detours: new Map([...detours, [question, reply]]),
    }));
  });
}

/** What the menu offers, or what the program tests for: first what the question itself names. */
function repliesTo(turn: Turn, { facts }: Session): string[] {
  const menu = menuOf(turn).filter((entry) => !isExit(entry));
  const words = wordsIn(`${turn.said.slice(-500)} ${turn.prompt.slice(-500)}`);
  const tested = facts.compared.filter((text) => /^[\p{L}\d][\p{L}\d ]{0,19}$/u.test(text));
  const named = [...tested, ...facts.lists.flat()].filter((text) =>
    words.includes(text.toLowerCase()),
  );
  const isClosed = ASKS.yesOrNo.test(questionOf(turn));
  const offered = isClosed
    ? [YES, NO].flatMap((words) => spellingIn(facts, words) ?? words[0])
    : menu.map(({ key }) => key);
  const replies =
    offered.length > 1 ? offered : [...named, USUAL_REPLIES[0], ...tested, ...USUAL_REPLIES];
  return [...new Set(replies)].filter((reply) => reply !== turn.line).slice(0, MOST_REPLIES);
}
