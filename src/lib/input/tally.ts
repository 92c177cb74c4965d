/** Running statistics of a column. They only serve to recognise a summary, so doubles will do. */
import { withMinusSign } from './accounting.js';
import type { Statistic } from './summary-labels.js';

/** A cell's value if the point is the decimal mark, and if the comma is. That is settled only later. */
export type Readings = [Reading, Reading];

interface Reading {
  value: number;
  /** How far a statistic can lie from the value, and still be shown as it. */
  rounding: number;
}

const LONGEST_CELL = 40;

export function readingsOf(cell: string): Readings | undefined {
  if (cell.length > LONGEST_CELL || !/\d/.test(cell)) return undefined;
  const bare = withMinusSign(cell)
    .replace('−', '-')
    .replace(/[^-\d.,]/g, '');
  return [reading(bare.replaceAll(',', '')), reading(bare.replaceAll('.', '').replace(',', '.'))];
}

function reading(text: string): Reading {
  const places = text.split('.').at(1)?.length ?? 0;
  return { value: Number(text), rounding: 0.5 / 10 ** places };
}

export class Tally {
  count = 0;
  sum = 0;
  max = -Infinity;
  min = Infinity;

  add(value: number): void {
    this.count++;
    this.sum += value;
    if (value > this.max) this.max = value;
    if (value < this.min) this.min = value;
  }

  copy(): Tally {
    return Object.assign(new Tally(), this);
  }

  gives(statistic: Statistic, { value, rounding }: Reading): boolean {
    const exact = statistic === 'mean' ? this.sum / this.count : this[statistic];
    return this.count > 0 && Math.abs(exact - value) <= rounding + 1e-12 * Math.abs(value);
  }
}

/** The numbers counted so far: all of them, and those since the last summary. */
export class ColumnTally {
  private all = [new Tally(), new Tally()];
  private section = [new Tally(), new Tally()];
  private isSectionOver = false;

  get count(): number {
    return this.all[0].count;
  }

  add(withPoint: number, withComma: number): void {
    if (this.isSectionOver) this.section = [new Tally(), new Tally()];
    this.isSectionOver = false;
    this.all[0].add(withPoint);
    this.all[1].add(withComma);
    this.section[0].add(withPoint);
    this.section[1].add(withComma);
  }

  endSection(): void {
    this.isSectionOver = true;
  }

  /** What the tally would be with one more number. */
  plus([withPoint, withComma]: Readings): ColumnTally {
    const next = new ColumnTally();
    next.all = this.all.map((tally) => tally.copy());
    next.section = this.section.map((tally) => tally.copy());
    next.isSectionOver = this.isSectionOver;
    next.add(withPoint.value, withComma.value);
    return next;
  }

  /** Whether the number is that statistic, of at least `fewest` numbers. */
  gives(statistic: Statistic, readings: Readings, fewest = 1): boolean {
    return [this.all, this.section].some((tallies) =>
      tallies.some((tally, at) => tally.count >= fewest && tally.gives(statistic, readings[at])),
    );
  }

  /** Whether the number lies beyond all so far, on the side of that extreme. */
  isBeyond(statistic: 'max' | 'min', readings: Readings): boolean {
    return this.all.every(({ max, min }, at) =>
      statistic === 'max' ? readings[at].value > max : readings[at].value < min,
    );
  }
}
