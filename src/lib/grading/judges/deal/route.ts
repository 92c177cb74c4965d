/** Finds the replies that lead to the doors, and plays a game along them. */
import type { OutputLine } from '../../core/output.js';
import { outputOf, type Run, type Speaker, type Turn } from '../../core/run.js';
import { YES } from '../../dialogue/phrases.js';
import { asksForEnter, asksYesOrNo, questionOf } from '../../dialogue/prompts.js';
import { PLAYER_NAME } from '../../dialogue/speaker.js';
import { numbersIn, withoutThousands, wordsIn } from '../../dialogue/text.js';
import type { RunTerms, Session } from '../../engine/session.js';
import { linesByTurn, textOf } from '../observing.js';
import { findOpening, gistOf, namedReplies, turnOfCase } from '../opening.js';

export const PLAYABLE = 'a game that plays to its end';
export const TO_KEEP = /\bk\W?eep(?! (going|playing))/i;
export const GUESSES = ['', 'deal', 'keep', '1', '2', 'y', 'n', 'yes', 'no', 'd', 'k'];
const TO_PLAY_AGAIN = /(play|go|try|luck) again|(another|new) (game|round|go)|one more|replay/i;
const DOOR_NAMES = ['1 2 3', '0 1 2', 'A B C', 'a b c', 'one two three', 'left middle right']
  .map((names) => names.split(' '))
  .concat(['door', 'Door'].map((word) => [`${word} 1`, `${word} 2`, `${word} 3`]));
const MOST_QUESTIONS = 16;
/** The least that a door can hide, other than nothing. */
const LEAST_PRIZE = 10;

export interface Route {
  /** The questions up to the one for a door, with the seed 0. */
  turns: Turn[];
  /** The replies to all but that one. */
  replies: string[];
  doors: string[];
}

/** Types the replies, goes on past each pause and "Ready?", and leaves before a second game. */
export function play(session: Session, replies: string[], terms: RunTerms = {}): Promise<Run> {
  const asked: string[] = [];
  const speaker: Speaker = (ask) => {
    const question = gistOf(ask);
    const turn = asked.push(question) - 1;
    if (turn < replies.length) return { line: replies[turn], role: 'data' };
    const isRepeat = replies.some((reply, at) => reply !== '' && asked[at] === question);
    if (isRepeat || turn > MOST_QUESTIONS || TO_PLAY_AGAIN.test(question))
      return { line: null, role: 'leave' };
    if (asksForEnter(question)) return { line: '', role: 'data' };
    // A word such as "open" or "yes", but no door's number.
    const word = namedReplies(ask, session.facts).find((reply) => !/^(\d|no?)$/i.test(reply));
    return { line: word ?? session.spelling(YES) ?? '', role: 'data' };
  };
  return session.talk(speaker, { ifStopped: { expected: PLAYABLE }, ...terms });
}

/** What was shown up to the question of this turn, and after the reply to it. */
export function linesAround(run: Run, turn: number): [before: OutputLine[], after: OutputLine[]] {
  const end = run.turns.findIndex(({ line }) => line === null) + 1 || Infinity;
  const screens = linesByTurn(run).slice(0, end);
  return [screens.slice(0, turn + 1).flat(), screens.slice(turn + 1).flat()];
}

export function valuesIn(text: string): number[] {
  return numbersIn(withoutThousands(text)).map(Number);
}

export function linesTyped(turns: Turn[]): string[] {
  return turns.map(({ line }) => line ?? '');
}

/** `runs` has one for each place that the search came to. */
export async function findRoute(session: Session): Promise<{ route?: Route; runs: Run[] }> {
  const runs: Run[] = [];
  let route: Route | undefined;
  await findOpening(session, {
    script: { lines: [null], topic: /./, isData: () => true },
    guesses: [...GUESSES, PLAYER_NAME],
    async isGoal(run) {
      runs.push(run);
      route = turnOfCase(run) === Infinity ? undefined : await routeAt(session, run);
      return route !== undefined;
    },
  });
  return { route, runs };
}

/** A door is picked where three replies each bring new amounts, and not the same game. */
async function routeAt(session: Session, run: Run): Promise<Route | undefined> {
  const pick = turnOfCase(run);
  const turns = run.turns.slice(0, pick + 1);
  const replies = linesTyped(turns.slice(0, pick));
  const question = questionOf(turns[pick]);
  const isForDoor =
    /door/i.test(question) &&
    !TO_KEEP.test(question) &&
    !asksForEnter(question) &&
    !asksYesOrNo(question);
  const old = new Set(isForDoor ? [] : valuesIn(textOf(linesAround(run, pick)[0])));
  const isNew = (value: number): boolean =>
    !old.has(value) && (value >= LEAST_PRIZE || value === 0);
  const isTested = ([a, b]: string[]): boolean =>
    a !== '0' && [a, b].every((name) => session.facts.compared.includes(name));
  const isShown = (names: string[]): boolean =>
    names.flatMap(wordsIn).every((word) => wordsIn(question).includes(word));

  for (const doors of new Set([
    ...DOOR_NAMES.filter(isTested),
    ...DOOR_NAMES.filter(isShown),
    DOOR_NAMES[0],
  ])) {
    const games: string[] = [];
    for (const door of doors) {
      const game = await play(session, [...replies, door], { seed: 0, isGuess: !isForDoor });
      if (isForDoor && hasCrashed(game)) return { turns, replies, doors };
      const amounts = valuesIn(textOf(linesAround(game, pick)[1])).filter(isNew);
      if (amounts.length === 0) break;
      games.push(isForDoor ? outputOf(game) : amounts.join());
    }
    if (games.length === doors.length && new Set(games).size > 1) return { turns, replies, doors };
  }
  return undefined;
}

/** By itself: not because its input ended, nor because a reply was of the wrong kind. */
export function hasCrashed({ turns, ending }: Run): boolean {
  if (ending.kind !== 'crash' || turns.at(-1)?.line === null) return false;
  return !/^(Value|Key)Error$/.test(ending.error) || !/'|in list/.test(ending.message);
}
