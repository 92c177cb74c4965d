import { LOWER_DIGITS, Shelf, UPPER_DIGITS } from './shelf.js';

export const SHELF_DIGITS = UPPER_DIGITS + LOWER_DIGITS;

const [ZERO, POINT, MINUS, PLUS, SMALL_E, CAPITAL_E] = Buffer.from('0.-+eE');
const POWERS_OF_TEN = Float64Array.from({ length: UPPER_DIGITS + 1 }, (_, n) => Number(`1e${n}`));
// Within these, no number can pass the limit on digits.
const LONGEST_TEXT = 100;
const LARGEST_EXPONENT = 999;
/** Added to a power of ten to make it positive. */
const OFFSET = 100_000;

/** Numbers of up to nineteen significant digits, which is all that programs and spreadsheets write. */
export class Shelves {
  /** A key has its shelf's sign, and grows with its power of ten. The zeros' is 0. */
  private readonly byKey = new Map<number, Shelf>();

  /** Takes a number such as -12.5 or 1.25e-7, or says false and changes nothing. */
  addWritten(bytes: Buffer, start: number, end: number): boolean {
    if (end - start > LONGEST_TEXT) return false;
    const sign = bytes[start] === MINUS ? -1 : 1;
    const first = sign === -1 ? start + 1 : start;
    let upper = 0;
    let lower = 0;
    let significant = 0;
    let point = -1;
    let at = first;
    for (; at < end; at++) {
      const digit = bytes[at] - ZERO;
      if (digit < 0 || digit > 9) {
        if (bytes[at] !== POINT || point !== -1) break;
        point = at;
      } else if (significant < UPPER_DIGITS) {
        upper = 10 * upper + digit;
        if (upper > 0) significant++;
      } else if (significant++ < SHELF_DIGITS) lower = 10 * lower + digit;
      else if (digit !== 0) return false;
    }
    const exponent = at === end ? 0 : exponentAt(bytes, at, end);
    if (exponent === undefined || at - first === (point === -1 ? 0 : 1)) return false;

    const places = point === -1 ? 0 : at - point - 1;
    if (significant < UPPER_DIGITS) upper *= POWERS_OF_TEN[UPPER_DIGITS - significant];
    else if (significant < SHELF_DIGITS) lower *= POWERS_OF_TEN[SHELF_DIGITS - significant];
    this.add(sign, exponent - places + significant - 1, upper, lower);
    return true;
  }

  /** `power` is the power of ten of the first digit, which is not 0 unless all are. */
  add(sign: 1 | -1, power: number, upper: number, lower: number): void {
    const key = upper === 0 ? 0 : sign * (OFFSET + power);
    let shelf = this.byKey.get(key);
    if (shelf === undefined)
      this.byKey.set(key, (shelf = new Shelf(sign, power + 1 - SHELF_DIGITS)));
    shelf.add(upper, lower);
  }

  /** From the lowest numbers to the highest. */
  inOrder(): Shelf[] {
    return [...this.byKey].sort(([a], [b]) => a - b).map(([, shelf]) => shelf);
  }
}

function exponentAt(bytes: Buffer, start: number, end: number): number | undefined {
  if (bytes[start] !== SMALL_E && bytes[start] !== CAPITAL_E) return undefined;
  const sign = bytes[start + 1];
  const first = sign === MINUS || sign === PLUS ? start + 2 : start + 1;
  let exponent = 0;
  for (let at = first; at < end; at++) {
    const digit = bytes[at] - ZERO;
    if (digit < 0 || digit > 9) return undefined;
    exponent = 10 * exponent + digit;
  }
  if (first >= end || exponent > LARGEST_EXPONENT) return undefined;
  return sign === MINUS ? -exponent : exponent;
}
