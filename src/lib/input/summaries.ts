/**
 * Tells the rows that sum up others from the data. `Total` says so itself. A row with no name, or one
 * such as `Max` that a pupil may have, is held until the rows after it are known, and its number decides.
 */
import { InputError } from '../errors.js';
import { quote } from '../text.js';
import type { Note } from './blocks.js';
import type { Row } from './csv.js';
import { hasLetter, type Statistic, type SummaryLabel, summaryLabel } from './summary-labels.js';
import { ColumnTally, type Readings, readingsOf } from './tally.js';

interface Candidate extends SummaryLabel {
  row: Row;
  readings?: Readings;
  isUnnamed?: boolean;
}

const MOST_QUOTED = 10;
const MOST_HELD = 20;

export class SummaryFilter {
  readonly tally = new ColumnTally();
  /** The column that says whose a row is. */
  readonly nameIndex: number;
  private held: Candidate[] = [];
  private skipped = 0;
  /** Where data rows lack names too, as under a merged cell, a missing name shows nothing. */
  private allHaveNames = true;
  /** A label such as `High` that has been data once is one of the table's own words. */
  private readonly dataLabels = new Set<string>();
  private namedSum?: { row: Row; count: number };

  constructor(
    private readonly index: number,
    private readonly note: Note,
  ) {
    this.nameIndex = index === 0 ? 1 : 0;
  }

  get isHolding(): boolean {
    return this.held.length > 0;
  }

  /** The rows that are now known to be data, in their order. */
  read(row: Row): Row[] {
    const readings = readingsOf(row.cells[this.index] ?? '');
    const label = summaryLabel(row.cells);
    const isUnnamed = !row.cells[this.nameIndex] && !row.cells.some(hasLetter);
    if (label) this.held.push({ ...label, row, readings });
    else if (isUnnamed && readings && this.allHaveNames && this.tally.count > 1) {
      this.held.push({
        text: '',
        statistics: ['sum', 'mean'],
        isCertain: false,
        row,
        readings,
        isUnnamed,
      });
    } else if (readings || !this.isHolding || row.cells.some(Boolean)) {
      const data = this.release(false);
      if (readings) this.count(row, readings, isUnnamed);
      return [...data, row];
    }
    return this.held.length > MOST_HELD ? this.release(false) : [];
  }

  finish(): Row[] {
    const data = this.release(true);
    if (this.namedSum?.count === this.tally.count) {
      const { line, text } = this.namedSum.row;
      this.note(`counted line ${line}, though it is the sum of those above: ${quote(text)}`);
    }
    return data;
  }

  private release(isFoot: boolean): Row[] {
    const run = this.held;
    this.held = [];
    const data: Row[] = [];
    let above = 0;
    for (const [at, candidate] of run.entries()) {
      const { row, readings, isUnnamed = false } = candidate;
      if (this.isSummary(candidate, above, run.slice(at + 1), isFoot)) {
        above++;
        this.skip(row);
      } else {
        above = 0;
        if (this.dataLabels.size < MOST_HELD) this.dataLabels.add(candidate.text);
        data.push(row);
        if (readings) this.count(row, readings, isUnnamed);
      }
    }
    return data;
  }

  /** `above` counts the summaries right above the row, and `below` are the candidates right below it. */
  private isSummary(
    { row, text, readings, statistics, isCertain, isUnnamed }: Candidate,
    above: number,
    below: Candidate[],
    isFoot: boolean,
  ): boolean {
    if (isCertain) return true;
    if (readings === undefined) return above > 0;
    const isBesideSummary = above > 0 || below.some((other) => other.isCertain);
    if (this.dataLabels.has(text) && !isBesideSummary) return false;
    const withIt = this.tally.plus(readings);
    if (below.some((other) => fits(other, withIt) && !fits(other, this.tally))) return false;

    const isAmongSummaries =
      (above > 0 && (isFoot || above + below.length > 1)) ||
      below.some((other) => (isFoot || other.isCertain) && fits(other, this.tally));
    const gives = (statistic: Statistic): boolean => this.tally.gives(statistic, readings, 2);
    const [statistic] = statistics;
    if (statistic === 'max' || statistic === 'min') {
      if (above > 0 && isFoot && this.tally.isBeyond(statistic, readings)) throw unclear(row);
      return isAmongSummaries && this.tally.gives(statistic, readings);
    }
    if (isUnnamed) return gives('sum') || (isFoot && (above > 0 || gives('mean')));
    return isAmongSummaries || statistics.some((each) => (isFoot || each === 'sum') && gives(each));
  }

  private count(row: Row, readings: Readings, isUnnamed: boolean): void {
    const isSum = readings[0].value !== 0 && this.tally.gives('sum', readings, 3);
    this.tally.add(readings[0].value, readings[1].value);
    if (isSum) this.namedSum = { row, count: this.tally.count };
    this.allHaveNames &&= !isUnnamed;
  }

  private skip({ text, line }: Row): void {
    this.tally.endSection();
    if (++this.skipped <= MOST_QUOTED) {
      this.note(`skipped line ${line}, which sums up others: ${quote(text)}`);
    } else this.note(`skipped more lines that sum up others, from line ${line} on`, 'summaries');
  }
}

function fits({ statistics, readings }: Candidate, tally: ColumnTally): boolean {
  return readings !== undefined && statistics.some((each) => tally.gives(each, readings));
}

function unclear({ text, line }: Row): InputError {
  const problem = 'stands under a summary, but does not sum up the rows above';
  return new InputError(`${quote(text)} ${problem}: move it up among them, or delete it`, line);
}
