import Big from 'big.js';
import { TypedList } from '../typed-list.js';
import { TextSet } from './text-set.js';

/** The numbers that have too many digits for a shelf. They are kept as text, each text once. */
export class LongNumbers {
  private readonly texts = new TextSet();
  /** For each number, which text it has. */
  private readonly numbers = new TypedList(Int32Array);
  private total = new Big(0);

  get count(): number {
    return this.numbers.length;
  }

  add(number: Big): void {
    this.total = this.total.plus(number);
    this.numbers.push(this.texts.add(number.toString()));
  }

  sum(): Big {
    return this.total;
  }

  sort(): void {
    const { texts } = this;
    const nearest = Float64Array.from({ length: texts.size }, (_, at) => Number(texts.textAt(at)));
    const exactly = (a: number, b: number): number => new Big(texts.textAt(a)).cmp(texts.textAt(b));
    this.numbers.view().sort((a, b) => (a === b ? 0 : nearest[a] - nearest[b] || exactly(a, b)));
  }

  /** Once sorted: the number that has `rank` others below it. */
  at(rank: number): Big {
    return new Big(this.texts.textAt(this.numbers.at(rank)));
  }

  isSame(rank: number, other: number): boolean {
    return this.numbers.at(rank) === this.numbers.at(other);
  }
}
