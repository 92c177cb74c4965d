/** Whether the quick cash is the sum of two dice, times $100. */
import { DOLLARS_PER_PIP } from '../../../exercises/deal.js';
import { listOf } from '../../../text.js';
import type { Check } from '../../core/check.js';
import { doubt, type Finding, wrong } from '../../core/finding.js';
import { type Game, isPossible, LEAST_CASH } from './games.js';

const FACES = 6;

const sumOf = ({ cash }: Game): number => (cash?.value ?? 0) / DOLLARS_PER_PIP;
const diceOf = ({ opening }: Game): number[] => opening.filter((value) => value < LEAST_CASH);

export function checkCash(games: Game[]): Check | undefined {
  // Dice may be drawn or spelt out, and the small numbers then be those of a menu.
  const showsDice = new Set(games.map((game) => diceOf(game).join())).size >= FACES;
  const faults = games.flatMap((game) => {
    const finding = faultIn(game, showsDice);
    const expected = 'the sum of two dice times $100';
    return finding
      ? { run: game.run, expected, finding: { ...finding, output: game.cash?.line } }
      : [];
  });
  return faults.find(({ finding }) => finding.verdict === 'fail') ?? faults.at(0);
}

function faultIn(game: Game, showsDice: boolean): Finding | undefined {
  const [dice, sum] = [diceOf(game), sumOf(game)];
  if (game.cash === undefined) return doubt('cash-unread');
  if (!isPossible(game.cash.value)) return wrong('cash-impossible');
  if (hasPair(dice, sum)) return undefined;
  if (showsDice && !dice.includes(sum)) return wrong('cash-not-dice');
  const drawn = game.run.draws.flatMap(({ size, value }) => (size === FACES ? value + 1 : []));
  return hasPair(drawn, sum) ? undefined : doubt('dice-unread');
}

function hasPair(numbers: number[], sum: number): boolean {
  const dice = numbers.filter((number) => number >= 1 && number <= FACES);
  return dice.some((die, index) => dice.includes(sum - die, index + 1));
}

/** The sums that have not come up yet. */
export function checkSums(games: Game[]): Finding | undefined {
  const [sums, count] = [games.map(sumOf), games.length];
  if (sums.every((sum) => sum % 2 === 0)) return wrong('dice-doubles', { count });
  const ends = [2, 2 * FACES].filter((sum) => !sums.includes(sum)).map(String);
  return ends.length > 0 ? wrong('dice-range', { sums: listOf(ends), count }) : undefined;
}
