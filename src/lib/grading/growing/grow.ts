/** Grows cases from a teacher's examples. The same folder and seed give the same ones everywhere. */
import { seededRandom } from '../../random.js';
import { type Case, inputKey, isLike } from '../core/case.js';
import type { Models } from '../engine/models.js';
import { type Exercise, solutionOf, statementOf } from '../exercise/exercise.js';
import { Breeder, bySimplicity, isStray } from './candidates.js';
import { distinct, ranked, shortlist } from './choosing.js';
import { Nursery, type Tried } from './nursery.js';
import { profileOf } from './profile.js';
import { findSlips } from './slips.js';

export interface Growth {
  /** The simplest first. None is among the teacher's own. */
  cases: Case[];
  /** The most steps that the solution takes on one of them. */
  steps: number;
  /** How many slips were made in the solution, and those that only a grown case shows. */
  slipsMade: number;
  slips: { line: number; description: string; shownBy: Case }[];
}

export const NO_GROWTH: Growth = { cases: [], steps: 0, slipsMade: 0, slips: [] };

const MOST_CASES = { calls: 110, programs: 80 };
const MOST_TRIED = 800;
const MOST_STEPS = 3_000_000;

/** Only `inputs` and `calls` are grown from, so that a reply in the folder changes no other case. */
export async function grow(exercise: Exercise, models: Models, seed: number): Promise<Growth> {
  const { inputs: examples, edges, optional, refused, ignore } = exercise.plan;
  const solution = solutionOf(exercise);
  const nursery = examples.length > 0 && (await Nursery.open(solution, examples, models));
  if (!nursery) return NO_GROWTH;
  const profile = profileOf(
    nursery.values,
    nursery.constants,
    solution,
    statementOf(exercise) ?? '',
  );
  const breeder = new Breeder(nursery.values, profile, seededRandom(seed));
  const affordable = Math.min(MOST_TRIED, Math.floor(MOST_STEPS / nursery.budget.each));
  const candidates = shortlist(breeder.byRule(), breeder.inPairs(), breeder.atRandom()).slice(
    0,
    affordable,
  );
  const pool = await nursery.tryAll(candidates, (value) => breeder.describe(value));
  const { made, missed } = await findSlips({ solution, examples, models, nursery, breeder }, pool);

  const forSlips = missed.map(({ shownBy }) => shownBy);
  const room = MOST_CASES[examples[0].call === undefined ? 'programs' : 'calls'];
  const usual = pool.filter((one) => !isStray(one));
  const chosen = distinct([...forSlips, ...ranked(usual, nursery.trials)]).slice(0, room);
  const caseOf = (one: Tried): Case => {
    const mayRefuse = one.novelty === 'doubtful' && !forSlips.some(({ text }) => text === one.text);
    return { ...one.case, role: mayRefuse ? 'optional' : 'edge', traits: one.traits };
  };
  const cases = chosen.sort(bySimplicity).map(caseOf);

  const listed = new Set([...examples, ...edges, ...optional, ...refused, ...ignore].map(inputKey));
  const waived = (await nursery.valuesOf(ignore)).map((value) => breeder.describe(value));
  const isOpen = (tried: Case): boolean =>
    !listed.has(inputKey(tried)) &&
    !waived.some(({ traits }) => isLike(tried.traits ?? [], traits));
  const slips = missed.map(({ line, description, shownBy }) => ({
    line,
    description,
    shownBy: caseOf(shownBy),
  }));
  return {
    cases: cases.filter(isOpen),
    steps: Math.max(0, ...chosen.map(({ trial }) => trial.steps)),
    slipsMade: made,
    slips: slips.filter(({ shownBy }) => isOpen(shownBy)),
  };
}
