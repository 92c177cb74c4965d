/** How hard each level thinks. Effort is counted in nodes, so that a seed replays on any machine. */
import type { Sight } from './ranking.js';

export const MEDIUM_SIGHT: Sight = { depth: 3, nodes: 100_000, whim: 40 };

interface HardBudget {
  /** For looking ahead. */
  nodes: number;
  /** Near the end, nodes are better spent on solving. */
  endingNodes: number;
  /** What looking ahead and a second try at solving have between them. */
  sharedNodes: number;
  /** More whim early on sends each game its own way. */
  openingWhim: number;
  whim: number;
}

export const HARD_DEPTH = 40;
export const OPENING_DISCS = 16;
/** With more empty cells than this, only a quick win can be proved in time. */
export const SOLVABLE_CELLS = 46;
export const QUICK_SOLVE_NODES = 100_000;

export const PLAIN_BUDGET: HardBudget = {
  nodes: 600_000,
  endingNodes: 300_000,
  sharedNodes: 900_000,
  openingWhim: 40,
  whim: 4,
};

/** A tuned node costs more and tells more. A whim of 32 is at most 4 in 100 of the chance to win. */
export const TUNED_BUDGET: HardBudget = {
  nodes: 200_000,
  endingNodes: 60_000,
  sharedNodes: 600_000,
  openingWhim: 32,
  whim: 8,
};
