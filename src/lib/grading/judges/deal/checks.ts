/** Holds each game to the rules, and all of them together to the rules of chance. */
import { DOLLARS_PER_PIP } from '../../../exercises/deal.js';
import { listOf } from '../../../text.js';
import type { Check } from '../../core/check.js';
import { doubt, type Finding, wrong } from '../../core/finding.js';
import { type Span, spanOver } from '../../core/output.js';
import { type Game, isPossible, LEAST_CASH, PRIZES } from './games.js';

const FACES = 6;
const TAKES_HOME =
  /tak(e|es|ing) home|walk(s|ing)? away|go(es|ing)? home|\byou(?:'ve| have)? w[io]n\b/i;
const OTHERWISE = /could|would|\bif\b|\bdoor|more|extra|instead|total/i;

/** The first fault that one game shows. */
export function checkGames(all: Game[], doors: string[]): Check | undefined {
  // Dice may be drawn or spelt out, and the small numbers then be those of a menu.
  const showsDice = new Set(all.map((game) => diceOf(game).join())).size >= FACES;
  const games = withPrizesInFigures(all);
  const first = (some: Game[], check: (game: Game) => Check | undefined): Check | undefined =>
    some.map(check).find(Boolean);
  const fault =
    first(all, (game) => checkCash(game, showsDice)) ??
    first(games, (game) => checkPrizes(game, games)) ??
    first(games, checkOrder) ??
    first(games, (game) => checkNumbers(game, doors)) ??
    first(games, checkWinnings) ??
    first(games, checkPauses);
  const isSpoilt = games.every(({ opening, prizes }) =>
    prizes.every(({ value }) => opening.includes(value)),
  );
  return (
    fault ??
    (isSpoilt ? { run: games[0].run, finding: doubt('prizes-shown') } : first(all, checkTwoDice))
  );
}

function faultIn(
  { run }: Game,
  finding: Finding,
  output: Span | undefined,
  expected: string,
): Check {
  return {
    run,
    expected,
    finding: { ...finding, output: output && { start: output.start, end: output.end } },
  };
}

function sumOf({ cash }: Game): number {
  return (cash?.value ?? 0) / DOLLARS_PER_PIP;
}

function diceOf({ opening }: Game): number[] {
  return opening.filter((value) => value < LEAST_CASH);
}

function hasPair(numbers: number[], sum: number): boolean {
  const dice = numbers.filter((number) => number >= 1 && number <= FACES);
  return dice.some((die, index) => dice.includes(sum - die, index + 1));
}

function checkCash(game: Game, showsDice: boolean): Check | undefined {
  const { cash } = game;
  const dice = diceOf(game);
  const expected = 'the sum of two dice times $100';
  if (cash === undefined) return faultIn(game, doubt('cash-unread'), undefined, expected);
  if (!isPossible(cash.value)) return faultIn(game, wrong('cash-impossible'), cash.line, expected);
  const fits = !showsDice || dice.includes(sumOf(game)) || hasPair(dice, sumOf(game));
  return fits ? undefined : faultIn(game, wrong('cash-not-dice'), cash.line, expected);
}

function checkTwoDice(game: Game): Check | undefined {
  const drawn = game.run.draws.flatMap(({ size, value }) => (size === FACES ? value + 1 : []));
  const isOfTwo = [game.opening, drawn].some((dice) => hasPair(dice, sumOf(game)));
  return isOfTwo ? undefined : faultIn(game, doubt('dice-unread'), game.cash?.line, 'two dice');
}

/** $0 may be called "nothing", or be a goat. Those games are left out, if it is never a figure. */
function withPrizesInFigures(games: Game[]): Game[] {
  const cashShown = ({ shown, cash }: Game): number =>
    shown.filter(({ value }) => value === cash?.value).length;
  const most = Math.max(...games.filter(({ prizes }) => prizes.length === 3).map(cashShown));
  const hasNothing = (game: Game): boolean =>
    game.prizes.length === 2 &&
    game.prizes.every(({ tier }) => tier !== 'low') &&
    cashShown(game) <= most &&
    amountsOf(game).length === 2;
  const hasZero = games.some(({ shown }) => shown.some(({ value }) => value === 0));
  const rest = games.filter((game) => !hasNothing(game));
  return hasZero || rest.length <= games.length / 2 ? games : rest;
}

function amountsOf({ shown, cash }: Game): number[] {
  return [...new Set(shown.map(({ value }) => value))].filter((value) => value !== cash?.value);
}

function checkPrizes(game: Game, games: Game[]): Check | undefined {
  if (game.prizes.length === 3) return undefined;
  const most = Math.max(...games.map((one) => amountsOf(one).length));
  const isRead = most > 2 && games.some(({ prizes }) => prizes.length > 0);
  const isOneOnly = most === 1 && games.every(({ prizes }) => prizes.length === 1);
  const finding = isRead ? wrong('prizes-wrong') : (isOneOnly ? wrong : doubt)('prizes-unread');
  const output = spanOver(game.shown.map(({ line }) => line));
  return faultIn(
    game,
    finding,
    output,
    `a low, a medium and a big multiple of $${game.cash?.value}`,
  );
}

/** The poorer of two doors is never the big one. */
function checkOrder(game: Game): Check | undefined {
  const [first] = game.prizes;
  const isOwn = isSameDoor(first.door, game.door) && game.prizes.every(({ door }) => door !== '0');
  if (first.tier !== 'big' && !isOwn) return undefined;
  return faultIn(
    game,
    wrong('wrong-door-first'),
    first.line,
    'the poorer of the two doors that were not picked',
  );
}

/** "2" is the door that "Door 2" picks, and "b" the one that "B" does. */
function isSameDoor(named: string | undefined, reply: string): boolean {
  return named?.toLowerCase() === reply.toLowerCase().split(' ').at(-1);
}

/** The first door to open has the medium prize only if the player has the low one. */
function mayBeOwn({ prizes }: Game, tier: string): boolean {
  return (prizes[0].tier === 'medium') === (tier === 'low');
}

function checkNumbers(game: Game, doors: string[]): Check | undefined {
  const named = game.prizes.filter(({ door }) => door !== undefined);
  // A program may take "1" and say "one", or the other way round.
  if (named.some(({ door = '' }) => /\d/.test(door) !== /\d/.test(game.door))) return undefined;
  const misplaced = named.find(({ door, tier }, index) => {
    const isRepeat = named.slice(0, index).some((earlier) => earlier.door === door);
    const isOwn = isSameDoor(door, game.door);
    const mustBeOwn = tier === 'low' && mayBeOwn(game, tier);
    return (
      isRepeat ||
      !doors.some((one) => isSameDoor(door, one)) ||
      (isOwn ? !mayBeOwn(game, tier) : mustBeOwn)
    );
  });
  const isFromZero = named.some(({ door }) => door === '0') && !doors.includes('0');
  const finding = wrong(
    'wrong-door-number',
    {},
    isFromZero ? { code: 'doors-from-zero' } : undefined,
  );
  return (
    misplaced &&
    faultIn(game, finding, misplaced.line, `each prize under its own door: ${listOf(doors)}`)
  );
}

function checkWinnings(game: Game): Check | undefined {
  const said = game.shown.filter(
    ({ line: { text } }) => TAKES_HOME.test(text) && !OTHERWISE.test(text),
  );
  const last = said.at(-1);
  if (last === undefined || said.at(-2)?.line === last.line) return undefined;
  const prize = game.prizes.find(({ value }) => Math.abs(value - last.value) <= 1);
  const own = game.prizes.find(({ door }) => isSameDoor(door, game.door)) ?? prize;
  const isWrong = prize
    ? prize !== own || !mayBeOwn(game, prize.tier)
    : last.value === game.cash?.value;
  return isWrong
    ? faultIn(game, wrong('wrong-winnings'), last.line, `what is behind door ${game.door}`)
    : undefined;
}

/** The player is asked before the first door opens, and again before their own. */
function checkPauses(game: Game): Check | undefined {
  const [first, second] = game.prizes.map(({ line }) => line);
  const hasty = first.turn <= game.pick + 1 ? first : second.turn === first.turn && second;
  return hasty
    ? faultIn(game, wrong('no-pause'), hasty, 'a wait for Enter before this door')
    : undefined;
}

/** What has not come up yet, in games that are each right. */
export function checkVariety(all: Game[]): Finding | undefined {
  const count = all.length;
  const sums = all.map(sumOf);
  if (sums.every((sum) => sum % 2 === 0)) return wrong('dice-doubles', { count });
  const ends = [2, 2 * FACES].filter((sum) => !sums.includes(sum)).map(String);
  if (ends.length > 0) return wrong('dice-range', { sums: listOf(ends), count });

  const games = withPrizesInFigures(all);
  const seen = new Set(games.flatMap(({ prizes }) => prizes.map(({ percent }) => percent)));
  if (games.length < count) seen.add(0);
  const unseen = PRIZES.flatMap(({ percent }) => (seen.has(percent) ? [] : String(percent / 100)));
  if (unseen.length > 0)
    return wrong('multipliers-missing', { multipliers: listOf(unseen), count });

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
