/** Plays a game's moves, once the replies to its opening questions are known. */
import type { Ask, Reply, Run } from '../../core/run.js';
import { asksForEnter, questionOf } from '../../dialogue/prompts.js';
import type { RunTerms, Session } from '../../engine/session.js';

/** How to reach the first move. */
export interface Opening {
  steps: { ask: Ask; reply: string }[];
  /** The question that asks for the first move. */
  ask: Ask;
  /** Redraws each screen before it is read. */
  view?: (screen: string) => string;
}

export interface Player {
  /** Given all that was shown since the last move. Undefined leaves the game. */
  move(screen: string): string | undefined;
  /** The reply to a question that comes between moves. */
  aside?(question: string): string | undefined;
}

export interface Played {
  run: Run;
  /** Before the first move, and after each one. What follows our leaving is left out. */
  screens: string[];
  /** The turn of the run at which each screen starts. */
  turns: number[];
  /** Whether the program stopped by itself. */
  hasEnded: boolean;
}

const MOST_ASIDES = 3;

/** The seed is the same unless `terms` has one, since chance may decide who starts. */
export async function play(
  session: Session,
  opening: Opening,
  player: Player,
  terms: RunTerms,
): Promise<Played> {
  const replies = opening.steps.map(({ reply }) => reply);
  const { view = (screen) => screen } = opening;
  const [screens, turns] = [[''], [0]];
  let [turn, hasLeft] = [0, false];

  function speaker(ask: Ask): Reply {
    if (hasLeft) return { line: null, role: 'leave' };
    screens[screens.length - 1] += `${ask.said}${ask.prompt}\n`;
    const mayBeAside = ++turn - turns[turns.length - 1] <= MOST_ASIDES && screens.length > 1;
    const aside = replies.shift() ?? (mayBeAside ? asideFor(ask, opening, player) : undefined);
    if (aside !== undefined) return { line: aside, role: 'aside' };
    const line = player.move(view(screens[screens.length - 1]));
    hasLeft = line === undefined;
    if (line === undefined) return { line: null, role: 'leave' };
    screens.push('');
    turns.push(turn);
    return { line, role: 'data' };
  }

  const run = await session.talk(speaker, { seed: session.seed, ...terms });
  const hasEnded = !hasLeft || !session.converses;
  if (hasEnded) screens[screens.length - 1] += run.closing;
  return { run, screens: screens.map(view), turns, hasEnded };
}

export function typing(moves: readonly string[]): Player {
  let played = 0;
  return { move: () => moves[played++] };
}

/** A question without the number or the sign of the player whom it asks. */
export function gistOf(ask: Ask): string {
  return questionOf(ask).replace(/\b[\dXO]\b/g, '');
}

/** A question that came just before the first move may come before each, as "drop or quit?" does. */
function asideFor(ask: Ask, { steps, ask: first }: Opening, player: Player): string | undefined {
  if (ask.prompt === first.prompt && /\p{L}{2}/u.test(ask.prompt)) return undefined;
  const last = steps.at(-1);
  if (last && gistOf(ask) === gistOf(last.ask) && gistOf(ask) !== gistOf(first)) return last.reply;
  const question = questionOf(ask);
  return asksForEnter(question) && !asksForEnter(questionOf(first)) ? '' : player.aside?.(question);
}
