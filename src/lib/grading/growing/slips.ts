/** Makes slips in the solution on purpose, and finds a small case for each that the examples miss. */
import type { Case } from '../core/case.js';
import { useTool } from '../core/tool.js';
import { streamTool } from '../engine/batch.js';
import type { Models } from '../engine/models.js';
import type { Model } from '../exercise/exercise.js';
import { type Breeder, bySimplicity, isStray } from './candidates.js';
import type { Nursery, Tried } from './nursery.js';

/** See harness/tools/mutants.py. */
interface Mutant {
  line: number;
  kind: 'constant' | 'comparison' | 'condition' | 'operator' | 'call' | 'name';
  description: string;
  source: string;
}

export interface Slip extends Mutant {
  shownBy: Tried;
}

export interface Search {
  solution: Model;
  examples: Case[];
  models: Models;
  nursery: Nursery;
  breeder: Breeder;
}

const MOST_MUTANTS = 120;
/** For all the cases that one mutant is tried on. */
const MOST_STEPS = 40_000;
const MOST_SHRINKINGS = 20;

/** `made` counts all the mutants, some of which no input can tell from the solution. */
export async function findSlips(
  search: Search,
  pool: Tried[],
): Promise<{ made: number; missed: Slip[] }> {
  const { solution, models, nursery, breeder } = search;
  const all =
    (await models.inTurn((runner) => useTool<Mutant[]>(runner, 'mutants', solution.text))) ?? [];
  const stride = Math.ceil(all.length / MOST_MUTANTS);
  const mutants = all.filter((_, at) => at % stride === 0);
  const missed = await shown(mutants, pool, search);
  let shrinking = missed;
  for (let left = MOST_SHRINKINGS; left > 0 && shrinking.length > 0; left--) {
    const smaller = [...new Set(shrinking.map(({ shownBy }) => shownBy))].flatMap((one) =>
      breeder.smallerThan(one),
    );
    const tried = await nursery.tryAll(smaller, (value) => breeder.describe(value));
    const again = await shown(shrinking, tried, search);
    shrinking = shrinking.filter((slip) => {
      const other = again.find(({ source }) => source === slip.source)?.shownBy;
      const isSmaller = other !== undefined && bySimplicity(other, slip.shownBy) < 0;
      if (isSmaller) slip.shownBy = other;
      return isSmaller;
    });
  }
  return { made: mutants.length, missed };
}

/** The mutants that pass on the examples, each with the simplest of the cases that shows it. */
async function shown(mutants: Mutant[], pool: Tried[], search: Search): Promise<Slip[]> {
  const { solution, examples, models, nursery } = search;
  let steps = 0;
  const simplest = pool
    .toSorted(bySimplicity)
    .filter(({ trial }) => (steps += trial.steps) <= MOST_STEPS);
  const cases = [
    ...examples.map((one) => nursery.typed(one)),
    ...simplest.map(({ typed }) => typed),
  ];
  const request = {
    source: solution.text,
    budget: { each: 5 * nursery.budget.each, reserve: 0 },
    cases,
  };
  const sources = mutants.map(({ source }) => source);
  const firsts = await models.inTurn((runner) =>
    streamTool<number>(runner, 'slips', request, sources, solution.data),
  );
  return firsts.flatMap((first, at) => {
    if (typeof first !== 'number' || first < examples.length) return [];
    const shownBy = simplest[first - examples.length];
    return justifies(mutants[at], shownBy) ? { ...mutants[at], shownBy } : [];
  });
}

/** A case that is unlike the examples is fair only if the solution has code that is there for it. */
function justifies({ kind }: Mutant, tried: Tried): boolean {
  if (!isStray(tried) || kind === 'call') return true;
  return tried.novelty === 'unlikely' && (kind === 'condition' || kind === 'comparison');
}
