/** Millions of exact numbers, outside the JavaScript heap. */
import { parseNumber } from '../../numbers.js';
import { isTakenBy, type Shortcut } from '../lines.js';
import { LongNumbers } from './long-numbers.js';
import { UPPER_DIGITS } from './shelf.js';
import { SHELF_DIGITS, Shelves } from './shelves.js';
import { SortedNumbers } from './sorted-numbers.js';

export class NumberPile {
  private readonly shelves = new Shelves();
  private readonly long = new LongNumbers();

  readonly addPlain: Shortcut = (bytes, start, end) => this.shelves.addWritten(bytes, start, end);

  readonly add = (text: string): void => {
    if (isTakenBy(this.addPlain, text)) return;
    const number = parseNumber(text);
    if (number.c.length > SHELF_DIGITS) return this.long.add(number);
    const digits = number.c.join('').padEnd(SHELF_DIGITS, '0');
    const [upper, lower] = [digits.slice(0, UPPER_DIGITS), digits.slice(UPPER_DIGITS)];
    this.shelves.add(number.s < 0 ? -1 : 1, number.e, Number(upper), Number(lower));
  };

  get count(): number {
    return this.shelves.inOrder().reduce((sum, { count }) => sum + count, this.long.count);
  }

  /** Nothing may be added after this. */
  sorted(): SortedNumbers {
    return new SortedNumbers(this.shelves.inOrder(), this.long);
  }
}
