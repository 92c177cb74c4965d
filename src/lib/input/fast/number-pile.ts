/**
 * Millions of exact numbers, with their exact sum and in exact order.
 *
 * Nearly every number that people write is the shortest decimal of some double. Such numbers sort
 * and compare as their doubles do, so the double stands in for them. The rest are kept as text.
 */
import Big from 'big.js';
import { parseNumber } from '../../numbers.js';
import { TypedList } from '../typed-list.js';
import { TextSet } from './text-set.js';

/** A double that stands for its shortest decimal, or the text of a number that no double stands for. */
export type Exact = number | string;

/** A number, and how often it occurs. */
export interface Run {
  value: Exact;
  count: number;
}

const [ZERO, POINT, MINUS] = Buffer.from('0.-');
// Every decimal of up to 15 digits is the shortest one of its double.
const SHORT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: SHORT_DIGITS + 1 }, (_, n) => Number(`1e${n}`));
const LARGEST_SAFE_SUM = Number.MAX_SAFE_INTEGER - 10 ** SHORT_DIGITS;

export function compareExact(a: Exact, b: Exact): number {
  return Number(a) - Number(b) || new Big(a).cmp(b);
}

export class NumberPile {
  count = 0;
  private readonly doubles = new TypedList(Float64Array);
  private readonly texts = new TextSet();
  private readonly textCounts = new TypedList(Int32Array);
  /** For each number of decimal places, a whole-number sum that is not yet in `settledSum`. */
  private readonly pendingSums = new Float64Array(SHORT_DIGITS + 1);
  private settledSum = new Big(0);
  private readonly scratch = Buffer.alloc(SHORT_DIGITS + '-.'.length);
  private textOrder?: Int32Array;

  add(text: string): void {
    let isShort = text.length <= this.scratch.length;
    for (let at = 0; isShort && at < text.length; at++) {
      isShort = (this.scratch[at] = text.charCodeAt(at)) < 0x80;
    }
    if (!isShort || !this.addShort(this.scratch, 0, text.length)) this.addAny(parseNumber(text));
  }

  /** Takes a plain decimal of a few digits, or says false and changes nothing. */
  addShort(bytes: Buffer, start: number, end: number): boolean {
    const isNegative = start < end && bytes[start] === MINUS;
    const first = isNegative ? start + 1 : start;
    let units = 0;
    let point = -1;
    for (let at = first; at < end; at++) {
      const digit = bytes[at] - ZERO;
      if (digit >= 0 && digit <= 9) units = 10 * units + digit;
      else if (bytes[at] === POINT && point === -1) point = at;
      else return false;
    }
    const digits = end - first - (point === -1 ? 0 : 1);
    if (digits === 0 || digits > SHORT_DIGITS) return false;

    const places = point === -1 ? 0 : end - point - 1;
    if (isNegative) units = 0 - units;
    this.count++;
    this.doubles.push(units / POWERS_OF_TEN[places]);
    this.pendingSums[places] += units;
    if (Math.abs(this.pendingSums[places]) > LARGEST_SAFE_SUM) this.settle(places);
    return true;
  }

  sum(): Big {
    this.pendingSums.forEach((_, places) => this.settle(places));
    return this.settledSum;
  }

  /** The different numbers, ascending. Nothing may be added after this. */
  *runs(): Generator<Run> {
    const doubles = this.doubles.view();
    const textOrder = (this.textOrder ??= this.sort());
    let nextText = 0;
    for (let start = 0, end = 0; start < doubles.length; start = end) {
      const value = doubles[start];
      while (doubles[end] === value) end++;
      for (; nextText < textOrder.length; nextText++) {
        const run = this.textRun(textOrder[nextText]);
        if (compareExact(run.value, value) > 0) break;
        yield run;
      }
      yield { value, count: end - start };
    }
    while (nextText < textOrder.length) yield this.textRun(textOrder[nextText++]);
  }

  private addAny(number: Big): void {
    this.count++;
    this.settledSum = this.settledSum.plus(number);
    const text = number.toString();
    // Big and Number write a number in the same way, so equal texts mean equal values.
    if (String(Number(text)) === text) return this.doubles.push(Number(text));
    const index = this.texts.add(text);
    if (index === this.textCounts.length) this.textCounts.push(0);
    this.textCounts.set(index, this.textCounts.at(index) + 1);
  }

  private settle(places: number): void {
    this.settledSum = this.settledSum.plus(`${this.pendingSums[places]}e-${places}`);
    this.pendingSums[places] = 0;
  }

  /** Sorts the doubles in place, and gives the order of the texts. */
  private sort(): Int32Array {
    this.doubles.view().sort();
    const { texts } = this;
    const order = Int32Array.from({ length: texts.size }, (_, index) => index);
    const nearest = Float64Array.from(order, (index) => Number(texts.textAt(index)));
    return order.sort(
      (a, b) => nearest[a] - nearest[b] || compareExact(texts.textAt(a), texts.textAt(b)),
    );
  }

  private textRun(index: number): Run {
    return { value: this.texts.textAt(index), count: this.textCounts.at(index) };
  }
}
