/** Whether the doors hold what they should, and open as they should. */
import { listOf } from '../../../text.js';
import type { Check } from '../../core/check.js';
import { doubt, type Finding, wrong } from '../../core/finding.js';
import { spanOver } from '../../core/output.js';
import { type Game, type Prize, prizeOf, PRIZES } from './games.js';

const TAKES_HOME =
  /tak(e|es|ing) home|walk(s|ing)? away|go(es|ing)? home|\byou(?:'ve| have)? w[io]n\b/i;
const OTHERWISE = /could|would|\bif\b|\bdoor|more|extra|instead|total/i;

/** What one game should show, and the check of that. Each relies on those before it. */
const RULES: [expected: string, check: (game: Game, games: Game[]) => Finding | undefined][] = [
  ['a low, a medium and a big multiple of the cash', checkPrizes],
  ['the poorer of the two doors that were not picked', checkFirstDoor],
  ["each prize under its own door's number", checkNumbers],
  ["the player's own door", checkSecondDoor],
  ["what is behind the player's door", checkWinnings],
  ['a wait for Enter before this door', checkPauses],
];

export function checkDoors(all: Game[]): Check | undefined {
  const games = withPrizesInFigures(all);
  for (const [expected, check] of RULES) {
    for (const game of games) {
      const finding = check(game, games);
      if (finding) return { run: game.run, expected, finding };
    }
  }
  const isSpoilt = games.every(({ opening, prizes }) =>
    prizes.every(({ value }) => opening.includes(value)),
  );
  return isSpoilt ? { run: games[0].run, finding: doubt('prizes-shown') } : undefined;
}

/** $0 may be called "nothing", or be a goat. Those games are left out, if it is never a figure. */
function withPrizesInFigures(games: Game[]): Game[] {
  const hasZero = games.some(({ shown }) => shown.some(({ value }) => value === 0));
  const fewest = Math.min(
    ...games.map(({ shown, prizes }) => (prizes.length === 3 ? shown.length : Infinity)),
  );
  const lacksLow = ({ prizes, shown }: Game): boolean =>
    prizes.length === 2 && prizes.every(({ tier }) => tier !== 'low') && shown.length < fewest;
  const rest = games.filter((game) => !lacksLow(game));
  return hasZero || rest.length <= games.length / 2 ? games : rest;
}

function checkPrizes(game: Game, games: Game[]): Finding | undefined {
  if (game.prizes.length === 3) return undefined;
  const isRead = games.filter(({ prizes }) => prizes.length > 0).length > games.length / 2;
  const output = spanOver(game.shown.map(({ line }) => line));
  return { ...(isRead ? wrong('prizes-wrong') : doubt('prizes-unread')), output };
}

/** The first door to open has the medium prize only if the player has the low one. */
function mayBeOwn({ prizes }: Game, { tier }: Prize): boolean {
  return (prizes[0].tier === 'medium') === (tier === 'low');
}

function checkFirstDoor({ prizes, door }: Game): Finding | undefined {
  const [first] = prizes;
  const isOwn = first.door === door && prizes.every((prize) => prize.door !== '0');
  return first.tier === 'big' || isOwn
    ? { ...wrong('wrong-door-first'), output: first.line }
    : undefined;
}

/** A list of all three doors may have the player's last, but not in every game. */
function checkSecondDoor(game: Game, games: Game[]): Finding | undefined {
  const isOwnLast = ({ prizes: [, second, last] }: Game): boolean =>
    last.tier === 'low' && last.line !== second.line;
  const isAlways =
    isOwnLast(game) && games.every((one) => one.prizes[0].tier !== 'medium' || isOwnLast(one));
  return isAlways ? { ...wrong('own-door-last'), output: game.prizes[1].line } : undefined;
}

function checkNumbers(game: Game, games: Game[]): Finding | undefined {
  const named = game.shown.flatMap((amount) =>
    amount.door === undefined ? [] : (prizeOf(amount, game.cash) ?? []),
  );
  // A program may take "1" and say "one", or the other way round.
  if (named.some(({ door = '' }) => /\d/.test(door) !== /\d/.test(game.door))) return undefined;
  const misplaced = named.find((prize, index) => {
    const { door, tier } = prize;
    const isAtOdds = named
      .slice(0, index)
      .some((one) => (one.door === door) !== (one.tier === tier));
    const fitsPick =
      door === game.door ? mayBeOwn(game, prize) : tier !== 'low' || !mayBeOwn(game, prize);
    return isAtOdds || !fitsPick || !games.some((one) => one.door === door);
  });
  const isFromZero = named.some(({ door }) => door === '0') && games[0].door !== '0';
  const cause = isFromZero ? ({ code: 'doors-from-zero' } as const) : undefined;
  return misplaced && { ...wrong('wrong-door-number', {}, cause), output: misplaced.line };
}

function checkWinnings(game: Game): Finding | undefined {
  const said = game.shown.filter(
    ({ line: { text } }) => TAKES_HOME.test(text) && !OTHERWISE.test(text),
  );
  const last = said.at(-1);
  if (last === undefined || said.at(-2)?.line === last.line) return undefined;
  const prize = prizeOf(last, game.cash);
  const own = game.prizes.find(({ door }) => door === game.door) ?? prize;
  const isWrong = prize
    ? prize.tier !== own?.tier || !mayBeOwn(game, prize)
    : last.value === game.cash?.value;
  return isWrong ? { ...wrong('wrong-winnings'), output: last.line } : undefined;
}

/** The player is asked before the first door opens, and again before their own. */
function checkPauses({ prizes, pick }: Game): Finding | undefined {
  const [first, second] = prizes.map(({ line }) => line);
  if (first.turn <= pick + 1) return { ...wrong('no-pause'), output: first };
  return second.turn === first.turn ? { ...wrong('no-pause'), output: second } : undefined;
}

/** The multipliers and the places that have not come up yet, in games that are each right. */
export function checkVariety(all: Game[]): Finding | undefined {
  const games = withPrizesInFigures(all);
  const seen = new Set(games.flatMap(({ prizes }) => prizes.map(({ percent }) => percent)));
  if (games.length < all.length) seen.add(0);
  const unseen = PRIZES.flatMap(({ percent }) => (seen.has(percent) ? [] : String(percent / 100)));
  if (unseen.length > 0)
    return wrong('multipliers-missing', { multipliers: listOf(unseen), count: all.length });

  const findings = [...new Set(games.map(({ door }) => door))].flatMap((door) => {
    const own = games.filter((game) => game.door === door);
    const orders = new Set(own.map(({ prizes }) => prizes.map(({ tier }) => tier).join()));
    const { tier } = own[0].prizes[0];
    if (own.some(({ prizes }) => prizes[0].tier !== tier))
      return orders.size < 3 ? doubt('prize-places', { door }) : [];
    const cause = orders.size === 1 ? ({ code: 'shuffle-prizes' } as const) : undefined;
    return wrong('first-prize-fixed', { tier, count: own.length, door }, cause);
  });
  return findings.find(({ verdict }) => verdict === 'fail') ?? findings.at(0);
}
