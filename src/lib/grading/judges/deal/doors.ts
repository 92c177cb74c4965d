/** Whether the doors hold what they should, and open in the right order. */
import { listOf } from '../../../text.js';
import { doubt, type Finding, wrong } from '../legacy.js';
import { type Game, prizeOf, PRIZES, readGames, type Reveal } from './amounts.js';
import type { Fault } from './cash.js';

/** A program may leave out some dollar signs, so a fault must show with and without them. */
export function checkDoors(reveals: Reveal[]): Fault | undefined {
  const [marked, bare] = [true, false].map((hasMarks) => readGames(reveals, hasMarks));
  const [first, second] = marked.some(({ amounts }) => amounts.length > 2)
    ? [marked, bare]
    : [bare, marked];
  const fault = checkGames(first);
  return fault && checkGames(second) && fault;
}

function checkGames(all: Game[]): Fault | undefined {
  // $0 may be called "nothing", or be a goat. It is behind a door in a quarter of the games.
  const lacking = all.filter(lacksOnlyLow);
  const isZeroInWords =
    lacking.length > 0 &&
    lacking.length < all.length / 2 &&
    !all.some(({ amounts }) => amounts.includes(0));
  const games = isZeroInWords ? all.filter((game) => !lacksOnlyLow(game)) : all;
  return (
    checkAmounts(games) ??
    checkOrder(games) ??
    checkVariety(games, isZeroInWords) ??
    checkFarewell(games)
  );
}

function lacksOnlyLow({ amounts, prizes }: Game): boolean {
  return amounts.length === 2 && prizes.length === 2 && prizes.every(({ tier }) => tier !== 'low');
}

function faultIn({ run, amounts }: Game, expected: string, finding: Finding): Fault {
  return {
    run,
    expected,
    finding,
    got: amounts
      .slice(0, 3)
      .map((amount) => `$${amount}`)
      .join(', '),
  };
}

function checkAmounts(games: Game[]): Fault | undefined {
  const short = games.filter(({ prizes }) => prizes.length < 3);
  if (short.length === 0) return undefined;
  const isStray = (amount: number, cash: number): boolean => prizeOf(amount, cash) === undefined;
  const stray = short.find(({ amounts, cash }) =>
    amounts.slice(0, 3).some((one) => isStray(one, cash)),
  );
  const game = short.find(({ amounts }) => amounts.length > 2) ?? stray ?? short[0];
  const expected = `a low, a medium and a big multiple of $${game.cash}`;
  const most = Math.max(...games.map(({ amounts }) => amounts.length));
  const isRead =
    short.length < games.length || (most > 2 && games.some(({ prizes }) => prizes.length > 0));
  if (isRead)
    return faultIn(
      game,
      expected,
      wrong(
        'each door needs a different prize, and each prize a multiplier from its own list',
        'does not show a low, a medium and a big prize',
      ),
    );
  const problem = 'does not show what is behind all three doors';
  return faultIn(game, expected, most === 1 && !stray ? wrong(undefined, problem) : doubt(problem));
}

/** The poorer of two doors is never the big one, and is the medium one when the player has the low. */
function checkOrder(games: Game[]): Fault | undefined {
  const expected = 'first the poorer of the two doors that were not picked';
  const finding = wrong(
    'compare the two other doors, and open the one with less',
    'opens the wrong door first',
  );
  const big = games.find(({ prizes }) => prizes[0].tier === 'big');
  if (big) return faultIn(big, expected, finding);
  for (const door of new Set(games.map((game) => game.door))) {
    const own = games.filter((game) => game.door === door);
    const orders = new Set(own.map(({ prizes }) => prizes.map(({ tier }) => tier).join()));
    if (orders.size === 1) {
      const fixed = wrong(
        'shuffle the prizes, as random.shuffle() does',
        `shows its prizes in the same order whenever door ${door} is picked`,
      );
      return faultIn(own[0], 'prizes whose places vary', fixed);
    }
    if (own.every(({ prizes }) => prizes[0].tier === 'low'))
      return faultIn(
        own[0],
        expected,
        wrong(undefined, `always opens the low prize first when door ${door} is picked`),
      );
    if (orders.size === 2)
      return faultIn(
        own[0],
        'prizes whose places vary',
        doubt(`may never have one of the prizes behind door ${door}`),
      );
  }
  return undefined;
}

function checkVariety(games: Game[], isZeroInWords: boolean): Fault | undefined {
  const seen = new Set(games.flatMap(({ prizes }) => prizes.map(({ percent }) => percent)));
  const unseen = PRIZES.filter(
    ({ percent }) => !seen.has(percent) && !(isZeroInWords && percent === 0),
  );
  if (unseen.length === 0) return undefined;
  const multipliers = listOf(unseen.map(({ percent }) => String(percent / 100)));
  return faultIn(
    games[0],
    'any multiplier from the lists',
    wrong(undefined, `never multiplies by ${multipliers}`),
  );
}

function checkFarewell(games: Game[]): Fault | undefined {
  const hasLow = ({ prizes }: Game): boolean => prizes[0].tier === 'medium';
  const game = games.find(
    (one) => one.farewell && (one.farewell.prize.tier === 'low') !== hasLow(one),
  );
  if (game === undefined) return undefined;
  const finding = wrong(undefined, "sends the player home with another door's prize");
  return {
    run: game.run,
    expected: `what is behind door ${game.door}`,
    finding,
    got: game.farewell?.line,
  };
}
