/** Where a program's secrets come from, and whether they cover the exercise's range. */
import { LOWEST } from '../../../exercises/guess.js';
import { doubt, type Finding, wrong } from '../legacy.js';
import type { Draw } from '../../core/run.js';
import type { Session } from '../legacy.js';
import { numbersIn } from '../../dialogue/text.js';
import { range } from '../observing.js';
import { type KnownGame, play, saysWon, type Setup } from './play.js';

/** Games for each possible secret: a fair program then misses an end once in 10,000 gradings. */
const GAMES_PER_SECRET = 10;
const MOST_GAMES = 1000;

export interface Aim extends Setup {
  /** The secret that `randint(1, size)` would give. */
  likely: number;
}

/** Two setups with a secret in the middle, then one for each end of the draw that makes it. */
export function aimsFor(session: Session, usual: Setup, draws: Draw[], highest: number): Aim[] {
  const size = Math.max(0, ...draws.map((draw) => draw.size));
  const before = draws.slice(
    0,
    draws.findIndex((draw) => draw.size === size),
  );
  const middle = Math.floor(Math.min(size, highest) / 2);
  return [middle, middle - 3, 0, size - 1].map((value) => ({
    ...usual,
    seed: session.drawSeed(),
    draws: size > 0 ? [...before.map((draw) => draw.value), Math.max(value, 0)] : undefined,
    likely: LOWEST + value,
  }));
}

/** `games` has one for each aim. */
export async function checkSecrets(
  session: Session,
  games: KnownGame[],
  usual: Setup,
  highest: number,
): Promise<void> {
  const expected = `a secret from ${LOWEST} to ${highest}`;
  const record = ({ run, secret }: KnownGame, finding: Finding, isEdge = false): void =>
    session.record(run, expected, finding, {
      got: `the secret ${secret}`,
      input: `${secret}\n`,
      isEdge,
    });
  const cause = `use random.randint(${LOWEST}, ${highest})`;
  const secrets = games.map(({ secret }) => secret);
  const [low, high] = secrets.slice(-2);
  const isNear = Math.abs(low - LOWEST) <= 1 && Math.abs(high - highest) <= 1;
  const stray = games.find(({ secret }) => secret < LOWEST || secret > highest);
  if (stray) return record(stray, wrong(cause, `can pick ${stray.secret} as its secret`), isNear);
  if (new Set(secrets).size === 1 || (await isSeeded(session, usual)))
    return record(games[0], wrong(cause, 'has the same secret in every game'));
  if (games.every(showsSecret))
    return record(games[0], doubt('shows the secret, so there is nothing to guess'));
  if (!session.converses)
    return void session.remarks.add('was not checked for the range of its secrets');

  const { draws } = games[0].run;

  const isSteered = draws.some(({ size }) => size === high - low + 1);
  session.checked.add(`the secret can be any number from ${LOWEST} to ${highest}, and no other`);
  if (isSteered && low === LOWEST && high === highest) return;
  if (isSteered && draws.length === 1)
    return record(games[3], wrong(cause, `only picks secrets from ${low} to ${high}`), isNear);
  const finding = await sampleEnds(session, usual, highest, cause);
  if (finding !== undefined) record(games[0], finding, true);
}

/** Forced draws hide a `random.seed(7)`, so some games are left to themselves. */
async function isSeeded(session: Session, usual: Setup): Promise<boolean> {
  const draws = new Set<string>();
  for (let left = GAMES_PER_SECRET; left > 0 && draws.size < 2; left--) {
    const { run } = await play(session, [LOWEST], { ...usual, seed: session.drawSeed() });
    if (run.draws.length === 0) return false;
    draws.add(run.draws.map(({ value }) => value).join());
  }
  return draws.size < 2;
}

function showsSecret({ run, secret, replies }: KnownGame): boolean {
  const opening = run.turns.slice(0, run.turns.findIndex(({ role }) => role === 'data') + 1);
  const shown = opening.map(({ said, prompt }) => `${said} ${prompt}`).join(' ');
  return numbersIn(`${shown} ${replies.length > 1 ? replies[0] : ''}`).includes(String(secret));
}

/** For chance that cannot be steered: tries the two ends, and the numbers beyond, in many games. */
async function sampleEnds(
  session: Session,
  usual: Setup,
  highest: number,
  cause: string,
): Promise<Finding | undefined> {
  const unseen = new Set([LOWEST, highest]);
  const games = Math.min(GAMES_PER_SECRET * highest, MOST_GAMES);
  for (const game of range(1, games)) {
    const setup = { ...usual, seed: session.drawSeed() };
    const { guesses, replies } = await play(
      session,
      [LOWEST, highest, LOWEST - 1, highest + 1],
      setup,
    );
    const secret = guesses[replies.findIndex(saysWon)];
    if (secret < LOWEST || secret > highest)
      return wrong(cause, `can pick ${secret} as its secret`);
    unseen.delete(secret);
    if (unseen.size === 0 && game > games / 2) return undefined;
  }
  const problem = `never picked ${[...unseen].join(' or ')} as its secret in ${games} games`;
  return games < MOST_GAMES && unseen.size === 1 ? wrong(cause, problem) : doubt(problem);
}
