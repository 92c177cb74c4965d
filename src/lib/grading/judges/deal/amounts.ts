/** Reads the amounts that follow the pick of a door, as multiples of the quick cash. */
import { BIG, DOORS, LOW, MEDIUM } from '../../../exercises/deal.js';
import type { Run } from '../../core/run.js';
import { numbersIn } from '../../dialogue/text.js';
import { SAYS } from './phrases.js';

export const PRIZES = Object.entries({ low: LOW, medium: MEDIUM, big: BIG }).flatMap(
  ([tier, percents]) => percents.map((percent) => ({ tier, percent })),
);

export type Prize = (typeof PRIZES)[number];

export interface Reveal {
  run: Run;
  door: string;
  cash: number;
  /** What followed the pick. */
  lines: string[];
}

export interface Game extends Reveal {
  /** The different amounts, in the order of their showing. */
  amounts: number[];
  /** The first of each tier among them. */
  prizes: Prize[];
  /** The line that says what the player takes home, if one does. */
  farewell?: { line: string; prize: Prize };
}

/** With `hasMarks`, only a number beside a currency is money. */
export function readGames(reveals: Reveal[], hasMarks: boolean): Game[] {
  const shown = reveals.map(({ lines, cash }) =>
    lines.flatMap((line) => amountsIn(line, hasMarks)).filter((amount) => amount !== cash),
  );
  // "Up to $17,500!" is the same multiple in every game, and no door's.
  const isTeaser = (place: number): boolean =>
    shown.every(
      (amounts, index) =>
        amounts.length >= place + 3 &&
        amounts[place] * reveals[0].cash === shown[0][place] * reveals[index].cash,
    );
  const start = shown[0].findIndex((_, place) => !isTeaser(place));

  return reveals.map((reveal, index) => {
    const amounts = [...new Set(shown[index].slice(start))];
    const all = amounts.flatMap((amount) => prizeOf(amount, reveal.cash) ?? []);
    const prizes = all.filter((prize) => all.find(({ tier }) => tier === prize.tier) === prize);
    return {
      ...reveal,
      amounts,
      prizes: [...new Set(prizes)],
      farewell: farewellIn(reveal, hasMarks),
    };
  });
}

/** `int(700 * 0.15)` may come out a dollar short. */
export function prizeOf(amount: number, cash: number): Prize | undefined {
  return PRIZES.find(({ percent }) => Math.abs(amount - (cash * percent) / 100) <= 1);
}

function amountsIn(text: string, hasMarks: boolean): number[] {
  if (hasMarks) return numbersIn((text.match(SAYS.money) ?? []).join(' ')).map(Number);
  const numbers = numbersIn(text.replace(SAYS.multiplier, ' ')).map(Number);
  return numbers.filter((number) => number === 0 || number > DOORS.length);
}

function farewellIn({ lines, cash }: Reveal, hasMarks: boolean): Game['farewell'] {
  const line = lines.findLast((one) => SAYS.takesHome.test(one) && !SAYS.otherwise.test(one)) ?? '';
  const amounts = amountsIn(line, hasMarks);
  const prize = amounts.length === 1 ? prizeOf(amounts[0], cash) : undefined;
  return prize && { line, prize };
}
