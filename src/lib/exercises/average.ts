import type Big from 'big.js';
import { InputError } from '../errors.js';
import { divide, parseNumber } from '../numbers.js';

/** The numbers are text, because they can have more digits than a double. */
export interface Averages {
  count: number;
  /** To 15 significant digits, or to the decimal places that were asked for. */
  mean: string;
  median: string;
  /** Ascending. Empty when there are several numbers and none repeats. */
  modes: string[];
}

/** The mean, the median and the modes, worked out exactly on the decimals as they are written. */
export function average(numbers: readonly (number | string)[], decimals?: number): Averages {
  if (numbers.length === 0) throw new InputError('there are no numbers: give at least one');
  const sorted = numbers.map(parseNumber).sort((a, b) => a.cmp(b));
  const sum = sorted.reduce((total, number) => total.plus(number));
  return {
    count: sorted.length,
    mean: divide(sum, sorted.length, decimals),
    median: median(sorted).toFixed(),
    modes: modes(sorted.map((number) => number.toFixed())),
  };
}

/** The middle number, or halfway between the two middle ones. */
function median(sorted: Big[]): Big {
  const middle = (sorted.length - 1) / 2;
  return sorted[Math.floor(middle)].plus(sorted[Math.ceil(middle)]).times(0.5);
}

function modes(sorted: string[]): string[] {
  const counts = new Map<string, number>();
  for (const number of sorted) counts.set(number, (counts.get(number) ?? 0) + 1);
  const highest = [...counts.values()].reduce((a, b) => Math.max(a, b));
  if (highest === 1 && sorted.length > 1) return [];
  return [...counts.keys()].filter((number) => counts.get(number) === highest);
}
