/** The Baillie-PSW test: two tests that every prime passes, and that fool on different numbers. */

/** Hears how much of a long calculation is done, from 0 to 1. */
export type OnProgress = (fraction: number) => void;

// A step of the Lucas test costs two of the Miller-Rabin test.
const FIRST_TEST_SHARE = 1 / 3;

/** `n` is odd and has no small divisor. */
export function passesBailliePsw(n: bigint, onProgress?: OnProgress): boolean {
  return (
    passesMillerRabin(n, (done) => onProgress?.(done * FIRST_TEST_SHARE)) &&
    !isSquare(n) &&
    passesLucas(n, (done) => onProgress?.(FIRST_TEST_SHARE + done * (1 - FIRST_TEST_SHARE)))
  );
}

/** The strong test to base 2. With n - 1 = odd × 2^twos, 2^odd is 1 or squares its way to -1. */
function passesMillerRabin(n: bigint, onProgress: OnProgress): boolean {
  const { oddBits, twos } = splitOffTwos(n - 1n);
  const steps = oddBits.length + twos;
  let power = 1n;
  for (let step = 0; step < oddBits.length; step++) {
    power = ((power * power) << BigInt(oddBits[step])) % n;
    onProgress(step / steps);
  }
  if (power === 1n) return true;
  for (let step = oddBits.length; step < steps; step++) {
    if (power === n - 1n) return true;
    power = (power * power) % n;
    onProgress(step / steps);
  }
  return false;
}

/**
 * The strong Lucas test, with P = 1 and Selfridge's D and Q. With n + 1 = odd × 2^twos, either
 * U(odd) is 0, or V is 0 at odd or at one of its doublings.
 *
 * It follows W(k) = V(2k) / Q^k, which takes two multiplications a step where U and V take three.
 * For odd = 2k + 1, U(odd) is 0 just when W(k + 1) - W(k) is, and V(odd) when their sum is.
 */
function passesLucas(n: bigint, onProgress: OnProgress): boolean {
  let d = 5n;
  for (; jacobi(d, n) !== -1; d = d > 0n ? -d - 2n : -d + 2n) {
    if (jacobi(d, n) === 0) return false;
  }
  const first = inverse((1n - d) / 4n, n) - 2n;
  const { oddBits, twos } = splitOffTwos(n + 1n);
  const steps = oddBits.length + twos;

  let [low, high] = [2n, first];
  for (let step = 0; step < oddBits.length - 1; step++) {
    const between = (low * high - first) % n;
    [low, high] =
      oddBits[step] === '1' ? [between, (high * high - 2n) % n] : [(low * low - 2n) % n, between];
    onProgress(step / steps);
  }
  if ((high - low) % n === 0n || (high + low) % n === 0n) return true;

  let doubled = (low * high - first) % n;
  for (let step = oddBits.length + 1; step < steps; step++) {
    if (doubled === 0n) return true;
    doubled = (doubled * doubled - 2n) % n;
    onProgress(step / steps);
  }
  return false;
}

/** 1 / q modulo n, for a small q that has no divisor in common with n. */
function inverse(q: bigint, n: bigint): bigint {
  let multiple = 1n;
  while (multiple % q !== 0n) multiple += n;
  return multiple / q;
}

/** An even number as odd × 2^twos, with the odd part in binary. */
function splitOffTwos(even: bigint): { oddBits: string; twos: number } {
  const bits = even.toString(2);
  const oddBits = bits.slice(0, bits.lastIndexOf('1') + 1);
  return { oddBits, twos: bits.length - oddBits.length };
}

/** The Jacobi symbol (top / bottom), by quadratic reciprocity. `bottom` is odd. */
function jacobi(top: bigint, bottom: bigint): number {
  let sign = 1;
  top = ((top % bottom) + bottom) % bottom;
  while (top !== 0n) {
    for (; top % 2n === 0n; top /= 2n) {
      if (bottom % 8n === 3n || bottom % 8n === 5n) sign = -sign;
    }
    if (top % 4n === 3n && bottom % 4n === 3n) sign = -sign;
    [top, bottom] = [bottom % top, top];
  }
  return bottom === 1n ? sign : 0;
}

/** A square has no D for the Lucas test. Newton's method finds the root from above. */
function isSquare(n: bigint): boolean {
  let root = 1n << BigInt(Math.ceil(n.toString(2).length / 2));
  while (root * root > n) root = (root + n / root) / 2n;
  return root * root === n;
}
