import Big from 'big.js';
import type { Averages } from '../../exercises/average.js';
import { divide } from '../../numbers.js';
import type { Exact, NumberPile } from './number-pile.js';

/** There can be millions of modes, so they come one at a time. */
export type StreamedAverages = Omit<Averages, 'modes'> & { modes: Iterable<string> };

/** What the rule `average` gives, for a pile of at least one number. */
export function pileAverages(pile: NumberPile, decimals?: number): StreamedAverages {
  const { count } = pile;
  const middle = (count - 1) / 2;
  let [lower, upper]: Exact[] = [0, 0];
  let passed = 0;
  let highest = 0;
  for (const run of pile.runs()) {
    if (passed <= Math.floor(middle)) lower = run.value;
    if (passed <= Math.ceil(middle)) upper = run.value;
    passed += run.count;
    highest = Math.max(highest, run.count);
  }
  return {
    count,
    mean: divide(pile.sum(), count, decimals),
    median: new Big(lower).plus(upper).times(0.5).toFixed(),
    modes: highest === 1 && count > 1 ? [] : numbersWithCount(pile, highest),
  };
}

function* numbersWithCount(pile: NumberPile, wanted: number): Generator<string> {
  for (const { value, count } of pile.runs()) if (count === wanted) yield new Big(value).toFixed();
}
