import { parseWholeBetween } from '../numbers.js';

export const DEFAULT_TERMS = 15;
const MOST_TERMS = 10_000;

/** The first `count` numbers of 1, 1, 2, 3, 5, ..., where each is the sum of the two before it. */
export function fibonacci(count: number = DEFAULT_TERMS): bigint[] {
  const length = parseTermCount(count);
  const terms: bigint[] = [];
  let [current, next] = [1n, 1n];
  while (terms.length < length) {
    terms.push(current);
    [current, next] = [next, current + next];
  }
  return terms;
}

export function parseTermCount(count: number | string): number {
  return parseWholeBetween(count, 0, MOST_TERMS, 'a number of terms');
}
