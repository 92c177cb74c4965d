import { LOWEST } from '../../exercises/guess.js';
import { shuffled } from '../../random.js';
import { plural } from '../../text.js';
import { doubt, type Finding, wrong } from './legacy.js';
import type { Settings } from '../exercise/settings.js';
import type { Rubric } from './legacy.js';
import type { Session } from './legacy.js';
import { checkEndings } from './guess/endings.js';
import { checkHints, FAR, wordingOf } from './guess/hints.js';
import { SAYS } from './guess/phrases.js';
import {
  type Game,
  isHint,
  type KnownGame,
  play,
  PLAYABLE,
  preambleOf,
  saysWon,
} from './guess/play.js';
import { type Aim, aimsFor, checkSecrets } from './guess/secrets.js';
import { mishapIn, range } from './observing.js';

/** Past the last change in the closing remark. */
const MOST_TRIES = 11;
/** Fewer different replies than this cannot be eight hints in other words. */
const FEWEST_WORDINGS = 5;

export const rubric = ({ highest }: Settings): Rubric => ({
  async examine(session) {
    const seed = session.drawSeed();
    const probe = await play(session, [highest, highest, highest], { seed, preamble: [] });
    const usual = { seed, preamble: preambleOf(probe, String(highest)) };
    const searches: KnownGame[] = [];
    const games: KnownGame[] = [];
    const aims = aimsFor(session, usual, probe.run.draws, highest);
    for (const aim of aims) {
      const search = await play(session, sweep(aim, highest), aim);
      const fault = faultIn(session, search, searches.length > 0, highest);
      if (fault !== undefined) {
        session.record(search.run, PLAYABLE, fault, { isEdge: searches.length > 1 });
        break;
      }
      const secret = search.guesses.at(-1) as number;
      searches.push({ ...search, secret });
      if (secret < LOWEST || secret > highest) continue;
      games.push({ ...search, secret });
      games.push(...(await replay(session, aim, secret, highest, searches.length === 1)));
    }
    if (searches.length === 0) return;
    if (searches.length === aims.length) await checkSecrets(session, searches, usual, highest);
    // With quite another range, it refuses guesses that should get a hint.
    if (session.marks.some(({ verdict, isEdge }) => verdict === 'fail' && !isEdge)) return;
    checkHints(session, games);
    session.checked.add('the hint at every distance, above and below the secret');
    checkEndings(
      session,
      games.filter(({ isWon }) => isWon),
    );
    for (const { run, guesses } of games.filter(({ isWon }) => !isWon).slice(0, 1))
      session.record(run, PLAYABLE, mishapIn(session, run, true) ?? endsEarly(guesses));
  },
});

/** One far guess, then all the others, the likeliest first, and last those outside the range. */
function sweep({ likely }: Aim, highest: number): number[] {
  const near = (a: number, b: number): number => Math.abs(a - likely) - Math.abs(b - likely);
  const inside = range(LOWEST, highest).sort(near);
  const outside = [LOWEST - 1, ...range(highest + 1, highest + 50)];
  return [...new Set([...inside.slice(-1), ...inside, ...outside, likely])];
}

/** The same setup brings the same secret, so now every hint and every remark can be called up. */
async function replay(
  session: Session,
  aim: Aim,
  secret: number,
  highest: number,
  isFirst: boolean,
): Promise<KnownGame[]> {
  const isTelling = (guess: number): boolean =>
    Math.abs(guess - secret) <= FAR + 1 || guess === LOWEST || guess === highest;
  const numbers = shuffled(range(LOWEST, highest), session.random);
  const misses = numbers.filter((guess) => guess !== secret && isTelling(guess));
  const games: KnownGame[] = [];
  for (const tries of [...(isFirst ? range(1, MOST_TRIES) : []), misses.length + 1]) {
    const planned = new Set([...misses.slice(0, tries - 1), secret, ...numbers]);
    // The spare guess shows whether the game has stopped.
    const game = await play(session, [...planned, secret], aim);
    const last = game.guesses.at(-1) as number;
    const isWon = game.isWon && (last === secret || saysWon(game.replies.at(-1) ?? ''));
    games.push({ ...game, isWon, secret: isWon ? last : secret });
  }
  return games;
}

/** What keeps the secret from being found. `isFollowed` says that an earlier one was. */
function faultIn(
  session: Session,
  game: Game,
  isFollowed: boolean,
  highest: number,
): Finding | undefined {
  const { run, guesses, replies } = game;
  // A program that stops at once may have been asking for something else.
  const isWon = game.isWon && (guesses.length > 1 || saysWon(replies[0]));
  const mishap = mishapIn(session, run, replies.some(isHint) && run.turns.at(-1)?.role === 'data');
  if (mishap !== undefined) return mishap;
  const redraws = run.draws.filter(({ size }) => size === highest).length;
  if (redraws > 1 && redraws >= guesses.length && replies.some(isHint) && guesses.length > 3)
    return wrong('pick it once, before the loop', 'picks a new secret for every guess');
  const knowsHints = session.facts.strings.some((text) => SAYS.temperature.test(text));
  const wordings = new Set(replies.map((reply) => wordingOf(reply).join()));
  const isEnglish = session.facts.strings.some((text) => SAYS.game.test(text));
  if (!isWon && !knowsHints && isEnglish && session.converses && wordings.size < FEWEST_WORDINGS)
    return wrong(undefined, 'does not say how hot or cold a guess is');
  if (isWon) return undefined;
  if (guesses.length === 1 && isHint(replies[0]))
    return wrong('ask again in a loop until the guess is right', 'allows only one guess');
  if (guesses.length < highest)
    return guesses.length > 1 ? endsEarly(guesses) : doubt('could not be played');
  if (!isFollowed) return doubt('never says that a guess is right');
  return wrong(
    `use random.randint(${LOWEST}, ${highest})`,
    'can pick a secret that no guess finds',
  );
}

function endsEarly(guesses: number[]): Finding {
  return doubt(
    `ends after ${plural(guesses.length, 'guess', 'guesses')}, with the secret not found`,
  );
}
