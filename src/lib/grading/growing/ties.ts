/** Which way 24.725 is rounded depends on the order of a program's sums, so such a case is unfair. */
import { outputOf } from '../core/run.js';
import type { Budget } from '../engine/batch.js';
import type { Models } from '../engine/models.js';
import type { Model } from '../exercise/exercise.js';
import type { Tried } from './nursery.js';

const PLACES = /(?<=[:%][^\s{}%"']{0,8}\.|["']\.)\d+(?=[f%])/g;
const MORE_PLACES = 6;
const WATCHFUL_ROUND = `def round(number, places=None, round=round):
    if abs(float(number) * 10 ** (places or 0) % 1 - 0.5) < 1e-6:
        print(".500000")
    return round(number, places)
`;

/** Runs a copy of the solution that shows more places, and says so when it rounds a half. */
export async function withoutTies(
  pool: Tried[],
  solution: Model,
  models: Models,
  budget: Budget,
): Promise<Tried[]> {
  const longer = solution.text.replace(PLACES, (places) => String(Number(places) + MORE_PLACES));
  if (longer === solution.text && !/\bround\(/.test(longer)) return pool;
  const twin = { ...solution, text: WATCHFUL_ROUND + longer };
  const trials = await models.tryAll(
    twin,
    pool.map(({ typed }) => typed),
    { ...budget, each: 3 * budget.each },
  );
  return pool.filter((_, at) => {
    const trial = trials.at(at);
    const texts = trial
      ? [outputOf(trial.run), trial.value?.text, ...Object.values(trial.run.files)]
      : [];
    return !/\.\d*500000(?!\d)/.test(texts.join('\n'));
  });
}
