/** The one search past questions that no pattern knows: try replies, and keep those that lead on. */
import type { Ask } from '../core/run.js';
import { type Facts, spellingIn } from './facts.js';
import { isExit, menuOf } from './menus.js';
import { NO, YES } from './phrases.js';
import { asksForEnter, asksYesOrNo, questionOf } from './prompts.js';
import { wordsIn } from './text.js';

/** A place is whatever the caller knows of a program after some replies. A move is one more. */
export interface Search<Place, Move> {
  /** The likeliest first. */
  candidates(place: Place): Move[];
  /** Makes the move. The result is undefined if it leads nowhere new. */
  follow(place: Place, move: Move): Promise<Place | undefined>;
  maxRuns: number;
}

interface Fork<Place, Move> {
  place: Place;
  untried: Move[];
  /** How often the way here has passed over a move that led on. */
  secondChoices: number;
}

const SHOWN_LENGTH = 1000;

/**
 * Yields each place that it reaches, until the caller has found its goal or `session` has made
 * `maxRuns` more runs. It goes deep along the likeliest moves before it tries second choices.
 */
export async function* explore<Place, Move>(
  session: { readonly runs: number },
  start: Place,
  search: Search<Place, Move>,
): AsyncGenerator<Place> {
  const lastRun = session.runs + search.maxRuns;
  const forks: Fork<Place, Move>[] = [];
  const reach = (place: Place, secondChoices: number): void => {
    forks.push({ place, untried: search.candidates(place), secondChoices });
  };
  reach(start, 0);
  while (forks.length > 0 && session.runs < lastRun) {
    forks.sort((a, b) => b.secondChoices - a.secondChoices);
    const fork = forks[forks.length - 1];
    if (fork.untried.length === 0) {
      forks.pop();
      continue;
    }
    const next = await search.follow(fork.place, fork.untried.shift() as Move);
    if (next === undefined) continue;
    yield next;
    reach(next, fork.secondChoices++);
  }
}

/** The replies that a question itself offers: a menu's keys, yes and no, Enter, or words that it shows. */
export function offeredReplies(ask: Ask, facts: Facts): string[] {
  const question = questionOf(ask);
  const shown = wordsIn(`${ask.said} ${ask.prompt}`.slice(-SHOWN_LENGTH));
  const known = [...testedReplies(facts), ...facts.lists.flat()];
  const replies = [
    ...menuOf(ask).flatMap((entry) => (isExit(entry) ? [] : entry.key)),
    ...(asksYesOrNo(question)
      ? [YES, NO].map((words) => spellingIn(facts, words) ?? words[0])
      : []),
    ...(asksForEnter(question) ? [''] : []),
    ...known.filter((text) => shown.includes(text.toLowerCase())),
  ];
  return [...new Set(replies)];
}

/** The short texts that the program compares something with. */
export function testedReplies({ compared }: Facts): string[] {
  return [...new Set(compared)].filter((text) => /^[\p{L}\d][\p{L}\d ]{0,19}$/u.test(text));
}
