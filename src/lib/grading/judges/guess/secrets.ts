/** Finds a program's secrets, and checks that they cover the exercise's range. */
import { LOWEST } from '../../../exercises/guess.js';
import { listOf } from '../../../text.js';
import { type Check, covered } from '../../core/check.js';
import { type Cause, doubt, remark, wrong } from '../../core/finding.js';
import { type OutputLine, spanOver } from '../../core/output.js';
import { numbersIn } from '../../dialogue/text.js';
import type { Session } from '../../engine/session.js';
import { linesByTurn, neverChanges, range, TRIES_FOR_A_CHANGE } from '../observing.js';
import { type Opening, turnOfCase } from '../opening.js';
import { type Game, play, saysWon, type Setup } from './play.js';

/** Games for each possible secret: a fair program then misses an end once in 10,000 gradings. */
const GAMES_PER_SECRET = 10;
const MOST_GAMES = 1000;
const GUESSES_PAST_THE_END = 50;

/** Three games, with the program's largest draw forced to a middle value, its first and its last. */
export async function findSecrets(
  session: Session,
  opening: Opening,
  highest: number,
): Promise<Game[]> {
  const { draws } = (await play(session, [LOWEST], { opening })).run;
  const size = Math.max(0, ...draws.map((draw) => draw.size));
  const place = draws.findIndex((draw) => draw.size === size);
  const earlier = draws.slice(0, place).map(({ value }) => value);
  const games: Game[] = [];
  for (const value of [Math.floor(Math.min(size, highest) / 2), 0, Math.max(size - 1, 0)]) {
    const forced = size >= Math.min(highest / 2, 10) ? [...earlier, value] : undefined;
    const setup = { opening, seed: session.drawSeed(), draws: forced };
    games.push(await search(session, setup, highest, LOWEST + value));
  }
  return games;
}

/** One far guess, then all the others, the likeliest first, and last those outside the range. */
async function search(
  session: Session,
  setup: Setup,
  highest: number,
  likely = LOWEST,
): Promise<Game> {
  const inside = range(LOWEST, highest).sort((a, b) => Math.abs(a - likely) - Math.abs(b - likely));
  const outside = [LOWEST - 1, ...range(highest + 1, highest + GUESSES_PAST_THE_END)];
  const game = await play(
    session,
    [...new Set([...inside.slice(-1), likely, ...inside, ...outside])],
    setup,
  );
  if (!game.isWon || saysWon(game.guesses[game.guesses.length - 1].text)) return game;
  // An end in unknown words may be a limit on the tries, unless that guess ends it at once too.
  const isWon =
    game.guesses.length > 1 && (await play(session, [game.secret, likely], setup)).isWon;
  return { ...game, isWon };
}

/** `games` are those of `findSecrets`, all won. */
export async function checkSecrets(
  session: Session,
  games: Game[],
  highest: number,
): Promise<Check> {
  const [{ run, setup }, { secret: low }, { secret: high }] = games;
  const { opening } = setup;
  const cause: Cause = { code: 'use-randint', detail: { highest } };
  const isEdge = Math.abs(low - LOWEST) <= 1 && Math.abs(high - highest) <= 1;
  const stray = games.find(({ secret }) => secret < LOWEST || secret > highest);
  if (stray) return { ...(await showStray(session, stray, highest)), isEdge };

  const free: Game[] = [];
  const isFixed = await neverChanges(async () => {
    free.unshift(await search(session, { opening, seed: session.drawSeed() }, highest));
    return free[0].secret;
  });
  const { secret, isWon } = free[0];
  if (isFixed && isWon)
    return { finding: wrong('secret-fixed', { secret, count: TRIES_FOR_A_CHANGE }) };
  if ([...games, ...free.filter((game) => game.isWon)].every(lineWithSecret))
    return { run, finding: { ...doubt('secret-shown'), output: lineWithSecret(games[0]) } };
  if (!session.converses) return { finding: remark('secret-range-unchecked') };

  const isForced = run.draws.some(({ size }) => size === high - low + 1);
  if (isForced && low === LOWEST && high === highest) return rangeCovered(highest);
  if (isForced && run.draws.length === 1)
    return { finding: wrong('secret-range', { low, high }, cause), isEdge };
  return { ...(await sampleEnds(session, opening, highest)), isEdge: true };
}

function rangeCovered(highest: number): Check {
  return covered(`the secret is drawn from ${LOWEST} to ${highest}, both included`);
}

async function showStray(session: Session, game: Game, highest: number): Promise<Check> {
  const short = await play(session, [game.secret], game.setup);
  const { run, guesses, secret } = short.isWon ? short : game;
  const finding = wrong(
    'secret-out-of-range',
    { secret },
    { code: 'use-randint', detail: { highest } },
  );
  const output = spanOver(guesses.at(-1)?.lines ?? []);
  return {
    run,
    expected: `a secret from ${LOWEST} to ${highest}`,
    finding: { ...finding, output },
  };
}

function lineWithSecret({ run, secret, guesses }: Game): OutputLine | undefined {
  const shown = linesByTurn(run).slice(0, turnOfCase(run) + (guesses.length > 1 ? 2 : 1));
  return shown.flat().find(({ text }) => numbersIn(text).includes(String(secret)));
}

/** For chance that cannot be forced: tries the two ends, and the numbers beyond, in many games. */
async function sampleEnds(session: Session, opening: Opening, highest: number): Promise<Check> {
  const unseen = new Set([LOWEST, highest]);
  const count = Math.min(GAMES_PER_SECRET * highest, MOST_GAMES);
  for (const played of range(1, count)) {
    const setup = { opening, seed: session.drawSeed() };
    const game = await play(session, [LOWEST, highest, LOWEST - 1, highest + 1], setup);
    const isStray = game.secret < LOWEST || game.secret > highest;
    if (isStray && saysWon(game.guesses.at(-1)?.text ?? ''))
      return showStray(session, game, highest);
    if (game.isWon) unseen.delete(game.secret);
    if (unseen.size === 0 && played > count / 2) return rangeCovered(highest);
  }
  const detail = { secrets: listOf([...unseen].map(String)), count };
  return { finding: (count < MOST_GAMES ? wrong : doubt)('secret-never-picked', detail) };
}
