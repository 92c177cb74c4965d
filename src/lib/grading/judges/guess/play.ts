/** Plays one guessing game. */
import type { Ask, Run, RunOptions } from '../../core/run.js';
import type { Session } from '../legacy.js';
import { asksForEnter, questionOf } from '../../dialogue/prompts.js';
import { repliesTo } from '../../dialogue/replies.js';
import { plainLines } from '../../dialogue/text.js';
import { ASKS, SAYS, TOPIC } from './phrases.js';

export const PLAYABLE = 'a game that can be played to its end';

/** Games with the same setup have the same secret, if it comes from Python's `random`. */
export interface Setup extends Pick<RunOptions, 'seed' | 'draws'> {
  /** Replies to whatever is asked before the first guess. */
  preamble: string[];
}

export interface Game {
  run: Run;
  /** Those that were typed, each with its reply. */
  guesses: number[];
  replies: string[];
  isWon: boolean;
}

/** A game whose secret is known, from its own end or from another with the same setup. */
export interface KnownGame extends Game {
  secret: number;
}

export async function play(session: Session, planned: number[], setup: Setup): Promise<Game> {
  const { preamble, seed, draws } = setup;
  const run = await session.run({
    lines: [...preamble, ...planned.map(String)],
    topic: TOPIC,
    isData: (question) =>
      ASKS.forGuess.test(question) && !ASKS.whether.test(question) && !asksForEnter(question),
    isOver: (ask: Ask) => saysWon(ask.said) || ASKS.toPlayAgain.test(questionOf(ask)),
    expected: PLAYABLE,
    seed,
    draws,
  });
  const replies = repliesIn(run, session.converses).slice(
    preamble.length,
    preamble.length + planned.length,
  );
  const last = replies.at(-1) ?? '';
  // A win may be told in any words, if the game stops there and gives no hint.
  const hasStopped = replies.length > 0 && replies.length < planned.length;
  const isQuietWin = hasStopped && !isHint(last) && !SAYS.lost.test(last);
  const isWon = saysWon(last) || isQuietWin;
  return { run, guesses: planned.slice(0, replies.length), replies, isWon };
}

/** Any question before the first hint that is not about a guess gets `filler`, a name or a limit. */
export function preambleOf({ run, replies }: Game, filler: string): string[] {
  const first = replies.findIndex((reply) => SAYS.temperature.test(reply) || saysWon(reply));
  const asked = run.turns.filter(({ role }) => role === 'data').slice(0, Math.max(first, 0));
  return asked.filter((turn) => !ASKS.forGuess.test(questionOf(turn))).map(() => filler);
}

export function isHint(reply: string): boolean {
  return SAYS.temperature.test(reply) || reply.search(SAYS.direction) !== -1;
}

export function saysWon(reply: string): boolean {
  const won = SAYS.won.exec(reply);
  if (won === null) return SAYS.mayHaveWon.test(reply) && !isHint(reply);
  return !SAYS.missed.test(reply.slice(0, won.index));
}

/** Without a conversation, each line that holds a hint is taken to answer the next guess. */
function repliesIn(run: Run, converses: boolean): string[] {
  if (converses) return repliesTo(run).map(({ reply }) => reply);
  const lines = plainLines(run.closing);
  const end = lines.findIndex(saysWon);
  if (end === -1) return [];
  const hints = lines.slice(0, end).filter((line) => SAYS.temperature.test(line));
  return [...hints, lines.slice(end).join('\n')];
}
