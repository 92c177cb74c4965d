/** Gets past a game's opening questions, by trying replies and keeping those that lead on. */
import type { Ask } from '../../core/run.js';
import type { Session } from '../legacy.js';
import { isExit, menuOf } from '../../dialogue/menus.js';
import { asksForEnter, asksYesOrNo, questionOf } from '../../dialogue/prompts.js';
import { ASKS_TO_LEAVE, ASKS_WHO } from './phrases.js';
import { play, typing, type Way } from './play.js';

export const NAMES = ['Alpha', 'Bravo'];

export interface Search {
  /** The replies that this game's questions are likely to want, best first. */
  repliesTo(question: string, ask: Ask): string[];
  /** Worth a try where the wording tells nothing. */
  lastReplies: string[];
  /** Tries the way's last question as the first move's. `on` goes past it, and `back` tries others. */
  visit(way: Way): Promise<'found' | 'on' | 'back'>;
}

/** A question, with the replies that are left to try. `detours` counts the second choices made. */
interface Fork {
  way: Way;
  untried?: string[];
  detours: number;
}

const MOST_QUESTIONS = 10;
const MOST_VISITS = 30;
const MOST_OWN_WORDS = 12;
const TERMS = { expected: 'a game that starts', isGuess: true };

export async function searchWaysIn(session: Session, search: Search): Promise<void> {
  const seed = session.drawSeed();
  let hasHung = false;

  async function follow(steps: Way['steps']): Promise<Way | undefined> {
    const way = { steps, ask: { said: '', prompt: '' }, seed };
    if (!session.converses) return steps.length === 0 ? way : undefined;
    const { run } = await play(session, way, typing([]), TERMS);
    hasHung ||= run.ending.kind === 'hang';
    const ask = run.turns.at(steps.length);
    return ask && { ...way, ask };
  }

  const start = await follow([]);
  const forks: Fork[] = start ? [{ way: start, detours: 0 }] : [];
  for (let visits = 0; visits < MOST_VISITS && !hasHung;) {
    const fork = forks.sort((a, b) => b.detours - a.detours).pop();
    if (fork === undefined) return;
    const { way, detours } = fork;
    if (fork.untried === undefined) {
      visits++;
      const next = await search.visit(way);
      if (next === 'found') return;
      if (next === 'back' || way.steps.length === MOST_QUESTIONS) continue;
    }
    const untried = fork.untried ?? repliesFor(way, session, search);
    for (const [index, reply] of untried.entries()) {
      const next = hasHung ? undefined : await follow([...way.steps, { ask: way.ask, reply }]);
      if (next === undefined) continue;
      if (!isRepeat(next)) {
        forks.push({ way, untried: untried.slice(index + 1), detours: detours + 1 });
        forks.push({ way: next, detours });
        break;
      }
      // The same words may also ask the second player.
      if (index === 0 && !fork.untried) forks.push({ way: next, detours: detours + 1 });
    }
  }
}

function isRepeat({ steps, ask }: Way): boolean {
  const labels = (one: Ask): string =>
    menuOf(one)
      .map(({ label }) => label)
      .join();
  return steps.some(
    (step) =>
      questionOf(step.ask) === questionOf(ask) && ['', labels(step.ask)].includes(labels(ask)),
  );
}

function repliesFor({ steps, ask }: Way, session: Session, search: Search): string[] {
  const question = questionOf(ask);
  const isNew = (reply: string): boolean => steps.every((step) => step.reply !== reply);
  const name = NAMES.find(isNew) ?? 'Charlie';
  const [yes, no] = [
    ['y', 'yes'],
    ['n', 'no'],
  ].map((words) => [session.spelling(words) ?? words[0], words[1]]);
  const likely = [
    ...(ASKS_WHO.test(question) ? [name] : []),
    ...search.repliesTo(question, ask),
    ...menuOf(ask).flatMap((entry) => (isExit(entry) ? [] : entry.key)),
    ...(asksYesOrNo(question) ? (ASKS_TO_LEAVE.test(question) ? no : [yes[0], no[0], yes[1]]) : []),
    ...(asksForEnter(question) ? [''] : []),
  ];
  if (likely[0] === name) return [name, ...new Set(likely.slice(1)), ['X', 'O'].find(isNew) ?? 'Z'];
  const shown = `${ask.said}${ask.prompt}`
    .slice(-1000)
    .toLowerCase()
    .split(/[^\p{L}\d]+/u);
  const own = session.facts.compared.filter((word) => /^[\p{L}\d]{1,12}$/u.test(word));
  const offered = own.filter((word) => shown.includes(word.toLowerCase()));
  const guesses = [
    ...offered,
    name,
    '1',
    '2',
    ...search.lastReplies,
    '',
    ...own.slice(0, MOST_OWN_WORDS),
  ];
  // Two players cannot share a sign, so a letter that was used comes last.
  const isUsedSign = (reply: string): boolean => /^[XORB]$/i.test(reply) && !isNew(reply);
  const replies = [...new Set([...likely, ...guesses])];
  return replies.sort((a, b) => Number(isUsedSign(a)) - Number(isUsedSign(b)));
}
