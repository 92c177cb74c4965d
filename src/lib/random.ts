import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { badValue } from './errors.js';

/** A source of chance. Rules are handed one, so that a seed can replay them. */
export interface Random {
  /** A whole number from `low` to `high`, both included, each equally likely. */
  between(low: number, high: number): number;
}

/** The same seed gives the same draws on every machine and in every release. */
export function seededRandom(seed: number): Random {
  if (!Number.isSafeInteger(seed) || seed < 0) {
    throw badValue(seed, 'is not a seed: use a whole number from 0 to 2^53 - 1');
  }
  const generator = xoroshiro128plusFromState(spread(seed));
  return { between: (low, high) => uniformInt(generator, low, high) };
}

export function freshSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random.between(0, items.length - 1)];
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => left.splice(random.between(0, left.length - 1), 1)[0]);
}

/**
 * Turns a seed into the generator's 128 bits of state with SplitMix64. The generator's own seeding
 * keeps 32 bits only, and starts neighbouring seeds with related draws.
 */
function spread(seed: number): number[] {
  return [1n, 2n].flatMap((step) => {
    let bits = BigInt.asUintN(64, BigInt(seed) + step * 0x9e3779b97f4a7c15n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    bits ^= bits >> 31n;
    return [bits >> 32n, bits].map((half) => Number(BigInt.asIntN(32, half)));
  });
}
