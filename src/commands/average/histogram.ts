import Big from 'big.js';
import {
  compareExact,
  type Exact,
  type NumberPile,
  type Run,
} from '../../lib/input/fast/number-pile.js';
import { barChart } from '../../lib/terminal/drawing.js';

const MOST_ROWS = 12;
const ROUND_STEPS = [1, 2, 5, 10];

type Row = [label: string, count: number];

/** A bar for each value if there are few, and otherwise for each range of a round width. */
export function histogram(pile: NumberPile): string[] {
  const firstRuns: Run[] = [];
  let highest: Exact = 0;
  for (const run of pile.runs()) {
    if (firstRuns.length <= MOST_ROWS) firstRuns.push(run);
    highest = run.value;
  }
  const rows =
    firstRuns.length <= MOST_ROWS
      ? firstRuns.map(({ value, count }): Row => [new Big(value).toFixed(), count])
      : rangeRows(pile, new Big(firstRuns[0].value), new Big(highest));
  const width = Math.max(...rows.map(([label]) => label.length));
  return barChart(rows.map(([label, count]) => [`${label.padStart(width)}:`, count]));
}

function rangeRows(pile: NumberPile, lowest: Big, highest: Big): Row[] {
  const edges = roundEdges(lowest, highest).map((edge) => edge.toFixed());
  const rows = edges.slice(1).map((edge, index): Row => [`${edges[index]} to <${edge}`, 0]);
  let index = 0;
  for (const { value, count } of pile.runs()) {
    while (compareExact(value, edges[index + 1]) >= 0) index++;
    rows[index][1] += count;
  }
  return rows;
}

/** Evenly spaced round numbers, from at most `lowest` to above `highest`. */
function roundEdges(lowest: Big, highest: Big): Big[] {
  const tenthOfSpan = highest.minus(lowest).times(0.1);
  const steps = ROUND_STEPS.map((step) => new Big(`${step}e${tenthOfSpan.e}`));
  const step = steps.find((width) => width.gte(tenthOfSpan)) as Big;
  const start = lowest.minus(lowest.mod(step));
  const edges = [start.gt(lowest) ? start.minus(step) : start];
  while (edges[edges.length - 1].lte(highest)) edges.push(edges[edges.length - 1].plus(step));
  return edges;
}
