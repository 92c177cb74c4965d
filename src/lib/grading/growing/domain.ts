/** Which numbers an exercise is about, as far as its statement, its solution and its examples tell. */

export interface Domain {
  least: number;
  most: number;
}

export interface Clues {
  statement: string;
  source: string;
  /** The numbers that the solution tests something against. */
  compared: number[];
}

const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;
const RANGE = new RegExp(
  String.raw`\b(?:from|between|in the range(?: of)?) ${NUMBER} ?(?:to|and|through|-) ?${NUMBER}`,
  'gi',
);
const ABOVE = new RegExp(
  String.raw`\b(?:number|integer)s? (?:\w+ )?(?:above|greater than|larger than) ${NUMBER}`,
  'gi',
);
const POSITIVE = /(?<!non-?)\bpositive\b/i;
const NEGATIVE = /(?<!non-?)\bnegative\b|below zero/i;
/** Counting, dividing with a remainder, or sorting into bands. None is meant for negative numbers. */
const COUNTS = /\b(while|for|range)\b|[\w)] ?% ?[\w(]|\/\/|[<>]=? ?[1-9]|== ?[2-9]/;
/** With this many constants about as large as the examples, a solution is a table or a scale. */
const BANDS = 3;

/** `values` are the examples' numbers in one slot. A bound that one of them breaks is about something else. */
export function domainOf(
  values: number[],
  isItem: boolean,
  { statement, source, compared }: Clues,
): Domain {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const text = statement.replace(/\s+/g, ' ');
  const ranges = [...text.matchAll(RANGE)].map(([, from, to]) => [Number(from), Number(to)]);
  const stated = ranges.filter(([from, to]) => from <= low && high <= to);
  const code = source.replace(/#.*|"[^"\n]*"|'[^'\n]*'/g, '""');
  const top = Math.max(...compared);
  const hasBands = compared.length >= BANDS && 2 * top >= high && /\belif\b/.test(code);
  const isPercentage = high <= 100 && top > 50 && top <= 100;
  const floors = [
    ...stated.map(([from]) => from),
    ...[...text.matchAll(ABOVE)].map(
      ([, bound]) => Number(bound) + Number.EPSILON * (1 + Math.abs(Number(bound))),
    ),
    ...(hasBands && !/[<>]/.test(code) ? [Math.min(low, ...compared)] : []),
    ...(POSITIVE.test(text) ? [Number.MIN_VALUE] : []),
    ...(!isItem && COUNTS.test(code) && !NEGATIVE.test(text) ? [0] : []),
  ];
  const ceilings = [
    ...stated.map(([, to]) => to),
    ...(hasBands && stated.length === 0 ? [isPercentage ? 100 : Math.max(high, top)] : []),
  ];
  return {
    least: Math.max(...floors.filter((floor) => floor <= low)),
    most: Math.min(...ceilings),
  };
}
