/** Plays one guessing game. */
import { LOWEST } from '../../../exercises/guess.js';
import type { OutputLine } from '../../core/output.js';
import type { Run, RunOptions } from '../../core/run.js';
import { asksForEnter, asksYesOrNo, questionOf } from '../../dialogue/prompts.js';
import type { Script } from '../../dialogue/speaker.js';
import type { Session } from '../../engine/session.js';
import { linesByTurn, responsesIn, textOf } from '../observing.js';
import { findOpening, type Opening, turnOfCase, withOpening } from '../opening.js';

export const PLAYABLE = 'a game that goes on until the secret is found';

const ASKS = {
  forGuess: /\bguess\b/i,
  /** Without these, "Guess again?" asks for the guess. */
  whether: /\b(do you|would you|are you|want|wanna|ready)\b|\?.{0,20}\by(es)?\b/i,
  toPlayAgain: /play again|(another|new) (game|round)/i,
};

export const SAYS = {
  won: /congra|figured? it|\bgot it\b(?! wrong)|you (got|guessed|found) (it\b(?! wrong)|the|my|right|correct)|you w[io]n\b|well done/i,
  /** Also said of a miss, as in "close to the correct number". */
  mayHaveWon:
    /(?<!not |n't |in)correct|that's (it|right)|(took you|\bin) \d{1,4} (tr|guess|attempt)/i,
  lost: /\b(los[et]|out of|over|sorry|no more|failed|wrong|invalid)\b/i,
  temperature: /\b(hot|warm|cold)\b/i,
  /** "Scalding hot" may be said of the right guess too, but these cannot. */
  missed: /\b(warm|cold|too (high|low)|wrong|incorrect|almost|nearly|not)\b|n't/i,
  direction: /\btoo (high|low|big|small)\b|\b(higher|lower)\b/gi,
};

/** Games with the same setup have the same secret, if it comes from Python's `random`. */
export interface Setup extends Partial<Pick<RunOptions, 'seed' | 'draws'>> {
  opening: Opening;
}

export interface Guess {
  value: number;
  /** What the program said to it. */
  lines: OutputLine[];
  text: string;
}

export interface Game {
  run: Run;
  setup: Setup;
  guesses: Guess[];
  isWon: boolean;
  /** The last guess, unless a game with the same setup has shown it to be another. */
  secret: number;
}

function scriptFor(guesses: number[]): Script {
  return {
    lines: guesses.map(String),
    topic: /play|start|guess/i,
    isData: (question) =>
      ASKS.forGuess.test(question) && !ASKS.whether.test(question) && !asksForEnter(question),
    isOver(ask) {
      const question = questionOf(ask);
      const isSmallTalk = asksYesOrNo(question) || asksForEnter(question);
      const isAfterEnd =
        isSmallTalk && !ASKS.forGuess.test(question) && !isHint(ask.said + ask.prompt);
      return isAfterEnd || saysWon(ask.said) || ASKS.toPlayAgain.test(question);
    },
  };
}

export async function openingOf(session: Session, highest: number): Promise<Opening> {
  if (!session.converses) return [];
  const isGoal = (run: Run): boolean => {
    const turn = run.turns.at(turnOfCase(run));
    const text = textOf(responsesIn(run).flat());
    return ASKS.forGuess.test(turn ? questionOf(turn) : '') || isHint(text) || saysWon(text);
  };
  const search = { script: scriptFor([LOWEST]), guesses: [String(highest), '1'], isGoal };
  return (await findOpening(session, search)) ?? [];
}

export async function play(session: Session, planned: number[], setup: Setup): Promise<Game> {
  const { opening, ...chance } = setup;
  const script = withOpening(opening, scriptFor(planned));
  const run = await session.run(script, { ...chance, ifStopped: { expected: PLAYABLE } });
  const guesses = (session.converses ? responsesIn(run) : responsesTypedAhead(run))
    .slice(0, planned.length)
    .map((lines, index) => ({ value: planned[index], lines, text: textOf(lines) }));
  const { value = NaN, text = '' } = guesses.at(-1) ?? {};
  // A win may be told in any words, if the game stops there and gives no hint.
  const hasStopped = guesses.length > 0 && guesses.length < planned.length;
  const isWon = saysWon(text) || (hasStopped && !isHint(text) && !SAYS.lost.test(text));
  return { run, setup, guesses, isWon, secret: value };
}

export function isHint(text: string): boolean {
  return SAYS.temperature.test(text) || text.search(SAYS.direction) !== -1;
}

export function saysWon(text: string): boolean {
  const won = SAYS.won.exec(text);
  if (won === null) return SAYS.mayHaveWon.test(text) && !isHint(text);
  return !SAYS.missed.test(text.slice(0, won.index));
}

/** Without a conversation, each line that holds a hint is taken to answer the next guess. */
function responsesTypedAhead(run: Run): OutputLine[][] {
  const lines = linesByTurn(run, Infinity).flat();
  const end = lines.findIndex(({ text }) => saysWon(text));
  if (end === -1) return [];
  const hints = lines.slice(0, end).filter(({ text }) => SAYS.temperature.test(text));
  return [...hints.map((line) => [line]), lines.slice(end)];
}
