/** A group's cost is the guesses that its secrets take, added up. These go by its size alone. */
import { ALL_CODES } from './codes.js';

/** The hints other than 4-0. */
export const BRANCHES = 13;

/** No strategy hits more than 1 secret with its first guess, 13 with its second, 169 next... */
export function leastCost(size: number): number {
  let cost = 0;
  for (let left = size, hit = 1; left > 0; left -= hit, hit *= BRANCHES) cost += left;
  return cost;
}

/** The usual cost of each size under best play: a curve fitted to groups that were solved. */
export const USUAL_COST = Float64Array.from({ length: ALL_CODES.length + 1 }, (_, size) =>
  Math.max(leastCost(size), size && size * (1.06 + 0.455 * Math.log(size))),
);
