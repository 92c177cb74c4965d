import Big from 'big.js';
import { TypedList } from '../typed-list.js';

/** A number's digits come in two parts, because a double cannot hold all nineteen. */
export const UPPER_DIGITS = 10;
export const LOWER_DIGITS = 9;

const LOWER_BITS = 30;
const LOWER_MASK = 2 ** LOWER_BITS - 1;
/** Which half of a 64-bit word comes first in memory. */
const [LOW, HIGH] = new Uint8Array(Uint16Array.of(0x100).buffer);
// So many parts of ten digits add up to less than 2^53.
const EXACT_ADDITIONS = 2 ** 19;

/**
 * The numbers of one sign and one power of ten. Each is its nineteen digits in a 64-bit word, the
 * upper part above the lower, so the words sort as the numbers do and nothing is rounded.
 */
export class Shelf {
  private readonly halves = new TypedList(Int32Array);

  /** `exponent` is the power of ten of the last digit. */
  constructor(
    private readonly sign: 1 | -1,
    private readonly exponent: number,
  ) {}

  get count(): number {
    return this.halves.length / 2;
  }

  add(upper: number, lower: number): void {
    const high = Math.floor(upper / 4);
    const low = ((upper - 4 * high) << LOWER_BITS) | lower;
    this.halves.push(LOW === 0 ? low : high);
    this.halves.push(LOW === 0 ? high : low);
  }

  sum(): Big {
    const halves = this.halves.view();
    let total = 0n;
    for (let at = 0; at < halves.length;) {
      let [uppers, lowers] = [0, 0];
      for (const end = Math.min(at + 2 * EXACT_ADDITIONS, halves.length); at < end; at += 2) {
        uppers += upperOf(halves, at);
        lowers += halves[at + LOW] & LOWER_MASK;
      }
      total += joined(uppers, lowers);
    }
    return this.valueOf(total);
  }

  sort(): void {
    new BigUint64Array(this.halves.view().buffer, 0, this.count).sort();
  }

  /** Once sorted: the number that has `rank` others below it. */
  at(rank: number): Big {
    const [halves, at] = [this.halves.view(), this.placeOf(rank)];
    return this.valueOf(joined(upperOf(halves, at), halves[at + LOW] & LOWER_MASK));
  }

  isSame(rank: number, other: number): boolean {
    const { halves } = this;
    const a = this.placeOf(rank);
    const b = this.placeOf(other);
    return halves.at(a) === halves.at(b) && halves.at(a + 1) === halves.at(b + 1);
  }

  private placeOf(rank: number): number {
    return this.sign === 1 ? 2 * rank : this.halves.length - 2 - 2 * rank;
  }

  private valueOf(digits: bigint): Big {
    return new Big(`${BigInt(this.sign) * digits}e${this.exponent}`);
  }
}

function upperOf(halves: Int32Array, at: number): number {
  return 4 * (halves[at + HIGH] >>> 0) + (halves[at + LOW] >>> LOWER_BITS);
}

function joined(upper: number, lower: number): bigint {
  return BigInt(upper) * 10n ** BigInt(LOWER_DIGITS) + BigInt(lower);
}
