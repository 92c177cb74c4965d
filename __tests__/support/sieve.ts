/** For each number below the limit, whether it is prime, by the sieve of Eratosthenes. */
export function sieve(limit: number): boolean[] {
  const isPrime = Array.from({ length: limit }, (_, n) => n >= 2);
  for (let n = 2; n * n < limit; n++) {
    for (let multiple = n * n; isPrime[n] && multiple < limit; multiple += n)
      isPrime[multiple] = false;
  }
  return isPrime;
}
