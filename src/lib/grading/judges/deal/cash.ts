/** Whether the quick cash is the sum of two dice, times $100. */
import { DOLLARS_PER_PIP } from '../../../exercises/deal.js';
import { doubt, type Finding, wrong } from '../legacy.js';
import type { Run } from '../../core/run.js';
import { numbersIn } from '../../dialogue/text.js';
import { range, withoutCommon } from '../observing.js';

const FACES = range(1, 6);
const MOST_PIPS = 12;
const LEAST_AMOUNT = 20;
const MOST_AMOUNTS = 9;

export interface Roll {
  run: Run;
  /** The numbers that may be dice or their sum. */
  small: number[];
  cash?: number;
}

export interface Fault {
  run: Run;
  finding: Finding;
  expected: string;
  got?: string;
}

/** `openings` are the lines before the door is picked, in each of `runs`. */
export function rollsIn(runs: Run[], openings: string[][]): Roll[] {
  const numbers = withoutCommon(openings).map((lines) => numbersIn(lines.join('\n')).map(Number));
  const large = numbers.map((all) => all.filter((number) => number >= LEAST_AMOUNT));
  // Among other amounts, the cash is at the place that takes the most of its possible values.
  const variety = range(0, MOST_AMOUNTS).map(
    (place) => new Set(large.map((all) => all[place]).filter(isPossible)).size,
  );
  const place = variety.indexOf(Math.max(...variety));
  return runs.map((run, index) => {
    const amounts = [...large[index].slice(place), ...large[index]];
    const small = numbers[index].filter((number) => number < LEAST_AMOUNT);
    return { run, small, cash: amounts.find(isPossible) ?? amounts.at(0) };
  });
}

export function checkCash(rolls: Roll[]): Fault | undefined {
  const expected = 'the sum of two dice times $100';
  const fault = ({ run, cash }: Roll, finding: Finding): Fault => ({
    run,
    finding,
    expected,
    got: cash === undefined ? undefined : `$${cash}`,
  });
  const odd = rolls.find(({ cash }) => cash !== undefined && !isPossible(cash));
  if (odd) return fault(odd, wrong(undefined, 'offers quick cash that no two dice can give'));
  const unread = rolls.find(({ cash }) => cash === undefined);
  if (unread) return fault(unread, doubt('shows no quick cash that changes from game to game'));

  const sums = rolls.map(({ cash = 0 }) => cash / DOLLARS_PER_PIP);
  const shown = rolls.map(
    ({ small }, index) => small.includes(sums[index]) || hasPair(small, sums[index]),
  );
  // Dice may be drawn or spelt out, and the small numbers then be those of a menu.
  const areShown = new Set(rolls.map(({ small }) => small.join())).size > FACES.length;
  if (areShown && shown.includes(false))
    return fault(
      rolls[shown.indexOf(false)],
      wrong(undefined, 'offers quick cash that does not fit its dice'),
    );
  if (sums.every((sum) => sum % 2 === 0))
    return fault(rolls[0], wrong('roll each die by itself', 'only ever rolls doubles'));
  if (Math.max(...sums) < MOST_PIPS - 1 || Math.min(...sums) > 3)
    return fault(
      rolls[0],
      wrong('a die is random.randint(1, 6)', 'has dice that cannot give every sum'),
    );

  const isOfTwoDice = ({ run, small }: Roll, index: number): boolean => {
    const drawn = run.draws
      .filter(({ size }) => size === FACES.length)
      .map(({ value }) => value + 1);
    return hasPair(small, sums[index]) || hasPair(drawn, sums[index]);
  };
  const single = rolls.find((roll, index) => !isOfTwoDice(roll, index));
  return single && fault(single, doubt('does not show that its cash comes from two dice'));
}

function isPossible(cash: number): boolean {
  return hasPair([...FACES, ...FACES], cash / DOLLARS_PER_PIP);
}

function hasPair(numbers: number[], sum: number): boolean {
  const dice = numbers.filter((number) => FACES.includes(number));
  return dice.some((die, index) => dice.includes(sum - die, index + 1));
}
