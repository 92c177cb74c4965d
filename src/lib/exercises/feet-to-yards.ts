import { divide, parseNumber } from '../numbers.js';

const FEET_PER_YARD = 3;

/** A length in yards, to 15 significant digits or to `decimals` places. */
export function feetToYards(feet: number | string, decimals?: number): string {
  return divide(parseNumber(feet), FEET_PER_YARD, decimals);
}
