/** Finds a program's secrets by guessing, then plays them again for every hint and every count. */
import { LOWEST } from '../../../exercises/guess.js';
import { shuffled } from '../../../random.js';
import { plural } from '../../../text.js';
import type { Check } from '../../core/check.js';
import { doubt, type Finding, wrong } from '../../core/finding.js';
import { spanOver } from '../../core/output.js';
import type { Judge, Session } from '../../engine/session.js';
import type { Settings } from '../../exercise/settings.js';
import { mishapIn, range } from '../observing.js';
import { checkEndings } from './endings.js';
import { checkHints, FAR, lacksHints } from './hints.js';
import { type Game, isHint, openingOf, play, PLAYABLE, saysWon } from './play.js';
import { checkSecrets, findSecrets } from './secrets.js';

/** Past the last change in the closing remark. */
const MOST_TRIES = 11;

export function guess({ highest }: Settings): Judge {
  return async function* (session): AsyncGenerator<Check, void, void> {
    const searches = await findSecrets(session, await openingOf(session, highest), highest);
    const games: Game[] = [];
    for (const [index, search] of searches.entries()) {
      const finding = faultIn(session, search, index > 0, highest);
      if (
        finding?.verdict === 'review' &&
        !mishapIn(session, search.run, true) &&
        lacksHints(session, search)
      )
        return yield { finding: wrong('other-hints') };
      if (finding) return yield { run: search.run, expected: PLAYABLE, finding };
      games.push(search, ...(await replay(session, search, highest, index === 0)));
    }
    const falseWin = games.map(checkFalseWin).find(Boolean);
    if (falseWin) return yield falseWin;

    const secrets = await checkSecrets(session, searches, highest);
    yield secrets;
    // With quite another range, it may refuse guesses that should get a hint.
    if (secrets.finding.verdict === 'fail' && !secrets.isEdge) return;
    const inRange = games.filter(({ secret }) => secret >= LOWEST && secret <= highest);
    yield* checkHints(session, inRange);
    yield* checkEndings(
      session,
      inRange.filter(({ isWon }) => isWon),
    );
    for (const game of inRange) {
      const finding = faultIn(session, game, false, highest);
      if (finding) return yield { run: game.run, expected: PLAYABLE, finding };
    }
  };
}

/** A game with each telling miss, after games of each length if `withCounts`. */
async function replay(
  session: Session,
  { setup, secret }: Game,
  highest: number,
  withCounts: boolean,
): Promise<Game[]> {
  const numbers = shuffled(range(LOWEST, highest), session.random);
  const isTelling = (value: number): boolean =>
    Math.abs(value - secret) <= FAR + 1 || value === LOWEST || value === highest;
  const misses = numbers.filter((value) => value !== secret && isTelling(value));
  const games: Game[] = [];
  for (const tries of [...(withCounts ? range(1, MOST_TRIES) : []), misses.length + 1]) {
    // The other numbers find a secret that cannot be repeated, and the spare shows a game's end.
    const planned = new Set([...misses.slice(0, tries - 1), secret, ...numbers]);
    const game = await play(session, [...planned, secret], setup);
    const isOtherWin = setup.draws === undefined && saysWon(game.guesses.at(-1)?.text ?? '');
    games.push(
      isOtherWin ? game : { ...game, secret, isWon: game.isWon && game.secret === secret },
    );
  }
  return games;
}

function checkFalseWin({ run, guesses, secret }: Game): Check | undefined {
  const miss = guesses.find(({ value, text }) => value !== secret && saysWon(text));
  if (miss === undefined) return undefined;
  const output = miss.lines.find(({ text }) => saysWon(text));
  const finding = { ...wrong('miss-called-right', { guess: miss.value, secret }), output };
  return { run, expected: 'a hint, and no more', finding };
}

/** What keeps the secret from being found. `hasBeenWon` says that an earlier one was. */
function faultIn(
  session: Session,
  { run, guesses, isWon }: Game,
  hasBeenWon: boolean,
  highest: number,
): Finding | undefined {
  const hasHints = guesses.some(({ text }) => isHint(text));
  const mishap = mishapIn(session, run, hasHints && run.turns.at(-1)?.role === 'data');
  if (mishap) return mishap;
  const draws = run.draws.filter(({ size }) => size === highest).length;
  if (hasHints && guesses.length > 3 && draws >= guesses.length)
    return wrong('secret-redrawn', {}, { code: 'pick-secret-once' });
  if (isWon) return undefined;
  const output = spanOver(guesses.at(-1)?.lines ?? []);
  if (guesses.length === 1 && hasHints) return { ...wrong('one-guess-only'), output };
  if (guesses.length <= 1) return doubt('game-not-followed');
  if (guesses.length < highest)
    return {
      ...doubt('ends-before-secret', { guesses: plural(guesses.length, 'guess', 'guesses') }),
      output,
    };
  return hasBeenWon ? wrong('secret-not-found', { highest }) : doubt('game-not-followed');
}
