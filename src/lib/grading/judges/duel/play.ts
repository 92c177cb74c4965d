/** Plays a game's moves, once the way past its opening questions is known. */
import type { Ask, Reply, Run } from '../../core/run.js';
import type { RunTerms, Session } from '../legacy.js';
import { asksForEnter, questionOf } from '../../dialogue/prompts.js';

/** How to reach the first move. */
export interface Way {
  steps: { ask: Ask; reply: string }[];
  /** What asks for the first move. */
  ask: Ask;
  /** It may decide who starts, and so what is asked. */
  seed: number;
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
  /** Whether the program stopped by itself. */
  hasEnded: boolean;
}

const MOST_ASIDES = 3;

export async function play(
  session: Session,
  way: Way,
  player: Player,
  terms: RunTerms,
): Promise<Played> {
  const opening = way.steps.map(({ reply }) => reply);
  const asideFor = asidesOf(way, player);
  const screens = [''];
  let [asides, hasLeft] = [0, false];

  function speaker(ask: Ask): Reply {
    if (hasLeft) return { line: null, role: 'leave' };
    screens[screens.length - 1] += `${ask.said}${ask.prompt}\n`;
    const isBetweenMoves = screens.length > 1 && asides++ < MOST_ASIDES;
    const aside = opening.shift() ?? (isBetweenMoves ? asideFor(ask) : undefined);
    if (aside !== undefined) return { line: aside, role: 'aside' };
    const line = player.move(screens[screens.length - 1]) ?? null;
    [asides, hasLeft] = [0, line === null];
    if (!hasLeft) screens.push('');
    return { line, role: hasLeft ? 'leave' : 'data' };
  }

  const run = await session.talk(speaker, { seed: way.seed, ...terms });
  const hasEnded = !hasLeft || !session.converses;
  if (hasEnded) screens[screens.length - 1] += run.closing;
  return { run, screens, hasEnded };
}

export function typing(moves: readonly string[]): Player {
  let played = 0;
  return { move: () => moves[played++] };
}

/** A question that came just before the first move may come before each, as "drop or quit?" does. */
function asidesOf({ steps, ask: first }: Way, player: Player): (ask: Ask) => string | undefined {
  const gist = (ask: Ask): string => questionOf(ask).replace(/\b[\dXO]\b/g, '');
  const last = steps.at(-1);
  const repeated = last && gist(last.ask) !== gist(first) ? gist(last.ask) : undefined;
  return (ask) => {
    if (ask.prompt === first.prompt && /\p{L}{2}/u.test(ask.prompt)) return undefined;
    if (repeated !== undefined && gist(ask) === repeated) return last?.reply;
    const question = questionOf(ask);
    return asksForEnter(question) && !asksForEnter(questionOf(first))
      ? ''
      : player.aside?.(question);
  };
}
