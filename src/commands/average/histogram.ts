import Big from 'big.js';
import type { SortedNumbers } from '../../lib/input/fast/sorted-numbers.js';
import { barChart } from '../../lib/terminal/drawing.js';

const MOST_ROWS = 12;
const ROUND_STEPS = [1, 2, 5, 10];

type Row = [label: string, count: number];

/** A bar for each value if there are few, and otherwise for each range of a round width. */
export function histogram(numbers: SortedNumbers): string[] {
  const rows = valueRows(numbers) ?? rangeRows(numbers);
  const width = Math.max(...rows.map(([label]) => label.length));
  return barChart(rows.map(([label, count]) => [`${label.padStart(width)}:`, count]));
}

function valueRows(numbers: SortedNumbers): Row[] | undefined {
  const rows: Row[] = [];
  for (let passed = 0; passed < numbers.count;) {
    const value = numbers.at(passed);
    const upToValue = numbers.countUntil((number) => number.gt(value));
    if (rows.push([value.toFixed(), upToValue - passed]) > MOST_ROWS) return undefined;
    passed = upToValue;
  }
  return rows;
}

function rangeRows(numbers: SortedNumbers): Row[] {
  const edges = roundEdges(numbers.at(0), numbers.at(numbers.count - 1));
  const below = edges.map((edge) => numbers.countUntil((number) => number.gte(edge)));
  return edges
    .slice(1)
    .map((edge, at) => [`${edges[at].toFixed()} to <${edge.toFixed()}`, below[at + 1] - below[at]]);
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
