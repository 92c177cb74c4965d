/** The rule `isPrime` for numbers of up to nine digits, in machine arithmetic. */
import type { Shortcut } from '../lines.js';

const MOST_DIGITS = 9;
const ZERO = 0x30;
const TRIAL_DIVISORS = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61];
// No composite below 4,759,123,141 passes the Miller-Rabin test to all three (Jaeschke, 1993).
const BASES = [2, 7, 61];

export function smallPrimeShortcut(answer: (n: number, isPrime: boolean) => void): Shortcut {
  return (bytes, start, end) => {
    if (end - start > MOST_DIGITS) return false;
    let n = 0;
    for (let at = start; at < end; at++) {
      const digit = bytes[at] - ZERO;
      if (digit < 0 || digit > 9) return false;
      n = 10 * n + digit;
    }
    answer(n, isSmallPrime(n));
    return true;
  };
}

export function isSmallPrime(n: number): boolean {
  if (n < 2) return false;
  for (let index = 0; index < TRIAL_DIVISORS.length; index++) {
    if (n % TRIAL_DIVISORS[index] === 0) return n === TRIAL_DIVISORS[index];
  }
  return BASES.every((base) => isStrongProbablePrime(n, base));
}

function isStrongProbablePrime(n: number, base: number): boolean {
  const twos = 31 - Math.clz32((n - 1) & (1 - n));
  const inverse = 1 / n;
  let power = 1;
  for (let square = base, bits = (n - 1) >> twos; bits > 0; bits >>= 1) {
    if (bits & 1) power = multiply(power, square, n, inverse);
    square = multiply(square, square, n, inverse);
  }
  if (power === 1) return true;
  for (let step = 0; step < twos; step++) {
    if (power === n - 1) return true;
    power = multiply(power, power, n, inverse);
  }
  return false;
}

/**
 * a × b modulo n, for n below 2^30. Doubles give the quotient to within one, and the remainder that
 * goes with it is small enough to be exact in the low 32 bits of the two products.
 */
function multiply(a: number, b: number, n: number, inverse: number): number {
  const remainder = (Math.imul(a, b) - Math.imul((a * b * inverse) | 0, n)) | 0;
  return remainder < 0 ? remainder + n : remainder >= n ? remainder - n : remainder;
}
