import Big from 'big.js';
import type { Averages } from '../../exercises/average.js';
import { divide } from '../../numbers.js';

/** There can be millions of modes, so they come one at a time. */
export type StreamedAverages = Omit<Averages, 'modes'> & { modes: Iterable<string> };

/** Some of the numbers. Equal numbers are always in the same part. */
interface Part {
  count: number;
  sum(): Big;
  sort(): void;
  at(rank: number): Big;
  isSame(rank: number, other: number): boolean;
}

/** At least one number, in ascending order. */
export class SortedNumbers {
  readonly count: number;
  private readonly parts: Part[];

  /** Each of the `shelves` lies wholly below the next. The `long` numbers can lie anywhere. */
  constructor(
    private readonly shelves: Part[],
    private readonly long: Part,
  ) {
    this.parts = [...shelves, long];
    this.count = this.parts.reduce((sum, { count }) => sum + count, 0);
    for (const part of this.parts) part.sort();
  }

  /** What the rule `average` gives. */
  averages(decimals?: number): StreamedAverages {
    const { count, parts } = this;
    const sum = parts.reduce((total, part) => total.plus(part.sum()), new Big(0));
    const middle = (count - 1) / 2;
    const highest = parts.reduce((most, part) => longestRun(part, most), 1);
    return {
      count,
      mean: divide(sum, count, decimals),
      median: this.at(Math.floor(middle))
        .plus(this.at(Math.ceil(middle)))
        .times(0.5)
        .toFixed(),
      modes: highest === 1 && count > 1 ? [] : this.modes(highest),
    };
  }

  /** The number that has `rank` others below it. */
  at(rank: number): Big {
    const { long } = this;
    const shelved = this.count - long.count;
    // Of the numbers below it, `longs` are long: the fewest that leave no lower one behind.
    const longs = firstWhere(Math.max(rank - shelved, 0), Math.min(rank, long.count), (taken) =>
      long.at(taken).gt(this.shelvedAt(rank - taken - 1)),
    );
    if (longs === long.count) return this.shelvedAt(rank - longs);
    if (rank - longs === shelved) return long.at(longs);
    const [a, b] = [long.at(longs), this.shelvedAt(rank - longs)];
    return a.lt(b) ? a : b;
  }

  /** How many numbers come before the first that `isPast` holds for. */
  countUntil(isPast: (number: Big) => boolean): number {
    return firstWhere(0, this.count, (rank) => isPast(this.at(rank)));
  }

  private shelvedAt(rank: number): Big {
    let index = 0;
    for (; rank >= this.shelves[index].count; index++) rank -= this.shelves[index].count;
    return this.shelves[index].at(rank);
  }

  private *modes(times: number): Generator<string> {
    const long = runsOf([this.long], times);
    let waiting = long.next().value;
    for (const number of runsOf(this.shelves, times)) {
      for (; waiting && waiting.lt(number); waiting = long.next().value) yield waiting.toFixed();
      yield number.toFixed();
    }
    for (; waiting; waiting = long.next().value) yield waiting.toFixed();
  }
}

function longestRun(part: Part, atLeast: number): number {
  let longest = atLeast;
  for (let rank = 0; rank + longest < part.count;) {
    if (part.isSame(rank, rank + longest)) longest++;
    else rank++;
  }
  return longest;
}

/** The numbers that occur `times` times, where none occurs more often. */
function* runsOf(parts: Part[], times: number): Generator<Big, void> {
  for (const part of parts) {
    for (let rank = 0; (rank = nextRun(part, rank, times)) !== -1; rank += times)
      yield part.at(rank);
  }
}

function nextRun(part: Part, from: number, times: number): number {
  for (let rank = from; rank + times <= part.count; rank++) {
    if (part.isSame(rank, rank + times - 1)) return rank;
  }
  return -1;
}

/** A binary search from `low` to below `high`. It gives `high` if `holds` never does. */
function firstWhere(low: number, high: number, holds: (index: number) => boolean): number {
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
