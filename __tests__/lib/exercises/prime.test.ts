import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { isPrime } from '../../../src/lib/exercises/prime.js';
import { checkPrimeSync } from 'node:crypto';
import { sieve } from '../../support/sieve.js';
import { holds } from '../../support/property.js';

test('it agrees with a sieve up to 200,000', () => {
  const isSieved = sieve(200_000);
  expect(isSieved.filter((prime, n) => isPrime(BigInt(n)) !== prime)).toEqual([]);
});

// Composites that pass the Miller-Rabin test to base 2, the later ones to many more bases.
test.each([
  1194649n,
  12327121n,
  1373653n,
  25326001n,
  3215031751n,
  2152302898747n,
  3474749660383n,
  341550071728321n,
  3825123056546413051n,
  318665857834031151167461n,
  3317044064679887385961981n,
  2n ** 67n - 1n,
  2n ** 128n + 1n,
])('the strong pseudoprime %p is not prime', (n) => {
  expect(isPrime(n)).toBe(false);
});

test('of the Mersenne numbers up to 2^700 - 1, just the known ones are prime', () => {
  const exponents = Array.from({ length: 701 }, (_, exponent) => exponent);
  expect(exponents.filter((exponent) => isPrime(2n ** BigInt(exponent) - 1n))).toEqual([
    2, 3, 5, 7, 13, 17, 19, 31, 61, 89, 107, 127, 521, 607,
  ]);
});

test('it agrees with OpenSSL on runs of large numbers', () => {
  holds(
    fc.property(fc.bigInt(2n ** 40n, 2n ** 130n), (start) => {
      for (let n = start; n < start + 100n; n++) expect(isPrime(n)).toBe(checkPrimeSync(n));
    }),
    60,
  );
});

test('nothing below 2 is prime, and a fraction is refused', () => {
  expect([-7, 0, 1, 2].map(isPrime)).toEqual([false, false, false, true]);
  expect(() => isPrime(2.5)).toThrow('whole number');
});

test('a double too large to be exact is refused', () => {
  expect(() => isPrime(2 ** 61 - 1)).toThrow('bigint');
});
