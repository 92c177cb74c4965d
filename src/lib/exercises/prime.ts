import { type OnProgress, passesBailliePsw } from '../baillie-psw.js';
import { badValue } from '../errors.js';

/** No composite below this passes the Baillie-PSW test. Above it, none has ever been found. */
export const PROVEN_BELOW = 2n ** 64n;

const LARGEST_TRIAL_DIVISOR = 200n;

/** Whether a whole number has exactly two divisors. Nothing below 2 is prime. */
export function isPrime(number: number | bigint): boolean {
  if (typeof number === 'number' && !Number.isSafeInteger(number)) {
    throw badValue(number, 'is not an exact whole number: use one, or a bigint above 2^53');
  }
  return testPrime(BigInt(number));
}

export function testPrime(n: bigint, onProgress?: OnProgress): boolean {
  if (n < 2n) return false;
  // Divisors come in pairs, and the smaller of a pair is at most the square root.
  for (let divisor = 2n; divisor * divisor <= n; divisor++) {
    if (n % divisor === 0n) return false;
    // The loop alone is a right answer, but on a number of 40 digits it would never finish.
    if (divisor === LARGEST_TRIAL_DIVISOR) return passesBailliePsw(n, onProgress);
  }
  return true;
}
