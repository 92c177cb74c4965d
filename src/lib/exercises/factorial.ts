import { badValue } from '../errors.js';
import { withCommas } from '../text.js';

const LARGEST_FACTORIAL = 1_000_000;

/** n! = 1 × 2 × ... × n, with every digit. 0! is 1. */
export function factorial(n: number): bigint {
  checkFactorial(n);
  return n === 0 ? 1n : product(1, n);
}

/** Throws unless n has a factorial. `typed` is how the error shows n. */
export function checkFactorial(n: number, typed: string = String(n)): void {
  if (n < 0) throw badValue(typed, 'is negative and has no factorial: use 0 or more');
  if (n > LARGEST_FACTORIAL) {
    throw badValue(typed, `is too large: the limit is ${withCommas(LARGEST_FACTORIAL)}`);
  }
  if (!Number.isInteger(n)) throw badValue(typed, 'has no factorial: use a whole number');
}

/**
 * low × ... × high. A plain loop gives the same number, but multiplying two halves of equal size
 * is far quicker than multiplying one huge number by each small one in turn.
 */
function product(low: number, high: number): bigint {
  if (low === high) return BigInt(low);
  const middle = Math.floor((low + high) / 2);
  return product(low, middle) * product(middle + 1, high);
}
