/** `npm test` is the quick run. PYFINAL_TEST_ALL=1, which CI sets, adds what is wide or slow. */
import { test } from '@jest/globals';

export const IS_FULL_RUN = Boolean(process.env.PYFINAL_TEST_ALL);

export const fullRunTest = IS_FULL_RUN ? test : test.skip;

/** For a list: `[...usual, ...inFullRun(one, another)]`. */
export function inFullRun<Item>(...items: Item[]): Item[] {
  return IS_FULL_RUN ? items : [];
}

/** In the quick run, one in `step` of each kind of item, starting with the first. */
export function sampleOf<Item>(items: Item[], step: number, kindOf: (item: Item) => unknown) {
  const placeOf = (item: Item) => items.filter((one) => kindOf(one) === kindOf(item)).indexOf(item);
  return items.filter((item) => IS_FULL_RUN || placeOf(item) % step === 0);
}
