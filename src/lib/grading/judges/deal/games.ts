/** Reads the quick cash of each game, and the amounts after the pick as multiples of it. */
import { BIG, DOLLARS_PER_PIP, LOW, MEDIUM } from '../../../exercises/deal.js';
import type { OutputLine } from '../../core/output.js';
import type { Run } from '../../core/run.js';
import { withoutThousands } from '../../dialogue/text.js';
import { range, withoutCommon } from '../observing.js';
import { linesAround, valuesIn } from './route.js';

export const PRIZES = Object.entries({ low: LOW, medium: MEDIUM, big: BIG }).flatMap(
  ([tier, percents]) => percents.map((percent) => ({ tier, percent })),
);
const MONEY = /[$€£] ?-?\d[\d.]{0,30}|(?<![\d.])\d[\d.]{0,30} ?(?:[$€£](?! ?\d)|dollar|buck)/gi;
/** "x 10", "10x" and "10 times". */
const MULTIPLIER = /(?<![a-z])[x×*] ?\d[\d.]{0,9}|(?<![\d.$])\d[\d.]{0,9}(?:x\b| times\b)/gi;
const DOOR = /(?<=\bdoor (?:number |no\. ?)?#? ?)(\d|[abc]|one|two|three)\b(?![,.]\d| \w+ing)/gi;
/** Such a line may name one door and give the amount of another. */
const OF_OTHER_DOORS = /\b(others?|not|before|instead|pick\w*|chose|first|than|lost|extra)\b|n't/i;
/** Smaller numbers before the pick may be dice or their sum. */
export const LEAST_CASH = 20;
const MOST_AMOUNTS = 9;

export interface Amount {
  value: number;
  line: OutputLine;
  /** The door that its line names. */
  door?: string;
}

export type Prize = Amount & (typeof PRIZES)[number];

export interface Game {
  run: Run;
  /** The door that was picked, as a line would name it, and at which turn. */
  door: string;
  pick: number;
  cash?: Amount;
  /** The numbers before the pick, but for those that every game shows. */
  opening: number[];
  /** Each amount after the pick, in the order of their showing. */
  shown: Amount[];
  /** The first of each tier among them. */
  prizes: Prize[];
}

/** The runs go through the `doors` in turn. */
export function readGames(runs: Run[], pick: number, doors: string[]): Game[] {
  const parts = runs.map((run) => linesAround(run, pick));
  const openings = withoutCommon(parts.map(([before]) => before)).map((lines) =>
    amountsIn(lines, valuesIn),
  );
  const reveals = withoutCommon(parts.map(([, after]) => after));
  const cash = cashIn(openings.map((all) => all.filter(({ value }) => value >= LEAST_CASH)));

  // A program may leave out some dollar signs, so the reading that finds more prizes is taken.
  const [marked, bare] = [moneyIn, bareAmountsIn].map((read) =>
    withoutTeasers(
      reveals.map((lines) => amountsIn(lines, read)),
      cash,
    ).map((shown, index): Game => ({
      run: runs[index],
      door: doors[index % doors.length].toLowerCase().replace('door ', ''),
      pick,
      cash: cash[index],
      opening: openings[index].map(({ value }) => value),
      shown,
      prizes: prizesAmong(shown, cash[index]),
    })),
  );
  const found = (games: Game[]): number => games.flatMap(({ prizes }) => prizes).length;
  return found(bare) > found(marked) ? bare : marked;
}

export function isPossible(cash: number): boolean {
  return range(2, 12).includes(cash / DOLLARS_PER_PIP);
}

export function moneyIn(text: string): number[] {
  return valuesIn((withoutThousands(text).match(MONEY) ?? []).join(' '));
}

function bareAmountsIn(text: string): number[] {
  const values = valuesIn(text.replace(DOOR, ' ').replace(MULTIPLIER, ' '));
  return values.filter((value) => value === 0 || Math.abs(value) > 3);
}

function amountsIn(lines: OutputLine[], read: (text: string) => number[]): Amount[] {
  return lines.flatMap((line) => {
    const values = read(line.text);
    const doors = OF_OTHER_DOORS.test(line.text) ? [] : (line.text.toLowerCase().match(DOOR) ?? []);
    return values.map((value, index) => ({
      value,
      line,
      door: doors.length === values.length ? doors[index] : undefined,
    }));
  });
}

/** Among other amounts, the cash is at the place that takes the most of its possible values. */
function cashIn(openings: Amount[][]): (Amount | undefined)[] {
  const variety = range(0, MOST_AMOUNTS).map(
    (place) => new Set(openings.map((all) => all.at(place)?.value ?? 0).filter(isPossible)).size,
  );
  const place = variety.indexOf(Math.max(...variety));
  return openings.map(
    (all) => [...all.slice(place), ...all].find(({ value }) => isPossible(value)) ?? all.at(0),
  );
}

/** "Up to $17,500!" comes first, is the same multiple in every game, and is no door's. */
function withoutTeasers(shown: Amount[][], cash: (Amount | undefined)[]): Amount[][] {
  const multiples = shown.map((all, index) =>
    all.length > 3 ? all[0].value / (cash[index]?.value ?? 1) : NaN,
  );
  const isTeaser = multiples.every((multiple) => multiple === multiples[0]) && multiples[0] >= 1;
  const rest = shown.map((all) => all.slice(1));
  const hasThree = rest.some((all) => new Set(all.map(({ value }) => value)).size >= 3);
  return isTeaser && hasThree ? withoutTeasers(rest, cash) : shown;
}

/** `int(700 * 0.15)` may come out a dollar short. */
export function prizeOf(amount: Amount, cash?: Amount): Prize | undefined {
  const prize = PRIZES.find(
    ({ percent }) => Math.abs(amount.value - ((cash?.value ?? NaN) * percent) / 100) <= 1,
  );
  return prize && { ...amount, ...prize };
}

function prizesAmong(shown: Amount[], cash?: Amount): Prize[] {
  const all = shown.flatMap((amount) => prizeOf(amount, cash) ?? []);
  return all.filter(({ tier }, index) => all.findIndex((one) => one.tier === tier) === index);
}
