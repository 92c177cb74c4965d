/** Picks, from many candidates, few that differ from each other in as many ways as they can. */
import { groupBy } from '../core/group-by.js';
import type { Trial } from '../engine/batch.js';
import { bySimplicity, type Candidate } from './candidates.js';
import type { Tried } from './nursery.js';

/** How many of the simplest candidates with each feature are tried on the solution. */
const FOR_EACH_FEATURE = 4;
/** An answer that is one of so few, as a yes or a no is, tells cases apart. */
const FEW_ANSWERS = 8;

/** In the order in which they are worth trying on the solution. */
export function shortlist(...sorts: Candidate[][]): Candidate[] {
  const aimed = simplestOfEach(distinct(sorts.flat()), FOR_EACH_FEATURE);
  const isUsual = ({ traits, novelty }: Candidate): boolean =>
    traits.length < 3 && novelty !== 'foreign';
  return distinct([...aimed, ...inTurn(sorts.map((some) => distinct(some.filter(isUsual))))]);
}

/** In the order in which they are worth putting to a student. `examples` are the solution's trials. */
export function ranked(pool: Tried[], examples: Trial[]): Tried[] {
  const answerOf = (trial: Trial): string => trial.value?.text ?? trial.run.closing;
  const hasFewAnswers = new Set(pool.map(({ trial }) => answerOf(trial))).size <= FEW_ANSWERS;
  const wayOf = (trial: Trial): string =>
    `${trial.lines.join()} ${hasFewAnswers ? answerOf(trial) : ''}`;
  const byWay = (some: Tried[]): Tried[] => inTurn(groupsOf(some, ({ trial }) => wayOf(trial)));

  const plain = pool.filter(({ traits }) => traits.length < 2);
  const simplest = plain.toSorted(bySimplicity);
  const smallest = groupsOf(simplest, ({ pattern, trial }) => `${pattern} ${wayOf(trial)}`).map(
    ([one]) => one,
  );
  // One change that takes an example another way breaks one rule, and no other.
  const nearMisses = simplest.filter(
    ({ parent, trial }) => parent !== undefined && wayOf(trial) !== wayOf(examples[parent]),
  );
  const eachRule = groupsOf(nearMisses, ({ parent }) => parent).map((some) =>
    simplestOfEach(some, 1),
  );
  const relisted = plain
    .filter(({ listRule }) => listRule !== undefined)
    .sort((a, b) => Number(a.listRule) - Number(b.listRule));
  const drawn = plain.filter(({ parent }) => parent === undefined).toReversed();
  return distinct([
    ...simplestOfEach(pool, 1),
    ...inTurn([byWay(smallest), inTurn(eachRule), relisted, byWay(drawn)]),
  ]);
}

export function distinct<T extends Candidate>(candidates: T[]): T[] {
  return groupsOf(candidates, ({ text }) => text).map(([first]) => first);
}

/** Edges come before the plain features, since there may not be room for all. */
function simplestOfEach<T extends Candidate>(candidates: T[], count: number): T[] {
  const counts = new Map<string, number>();
  const isWanted = (feature: string): boolean => {
    const times = (counts.get(feature) ?? 0) + 1;
    counts.set(feature, times);
    return times <= count;
  };
  const found = candidates.toSorted(bySimplicity).flatMap((one) => {
    const wanted = one.features.filter(isWanted);
    return wanted.length > 0
      ? { one, isEdge: wanted.some((name) => one.traits.includes(name)) }
      : [];
  });
  return found.sort((a, b) => Number(b.isEdge) - Number(a.isEdge)).map(({ one }) => one);
}

function groupsOf<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  return [...groupBy(items, keyOf).values()];
}

/** The first of each list, then the second of each, and so on. */
function inTurn<T>(lists: T[][]): T[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) =>
    lists.flatMap((list) => list.slice(at, at + 1)),
  ).flat();
}
