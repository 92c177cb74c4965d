/** What the judges of calls and of whole runs have in common. */
import type { Case } from '../core/case.js';
import type { Check } from '../core/check.js';
import type { Cause } from '../core/finding.js';
import type { Run } from '../core/run.js';
import { namingCases } from '../engine/cases-judge.js';
import { isOverLimit } from '../engine/endings.js';
import type { Models } from '../engine/models.js';
import { type Judge, type Session, Stopped } from '../engine/session.js';
import { type Exercise, mistakesOf, type Model } from '../exercise/exercise.js';
import type { Growth } from '../growing/grow.js';
import { isRightInSubstance } from './questions.js';

/** One kind of exercise. */
export interface Form {
  /** What the solution does for a case. It throws an `InputError` if that is no answer. */
  answer(tried: Case): Promise<{ run: Run; text: string }>;
  /** Puts the teacher's cases to a program. */
  examine(session: Session, cases: Case[]): Promise<Examined>;
}

export interface Examined {
  checks: Check[];
  /** Puts the grown cases to it in the same way. */
  more(growth: Growth): AsyncIterable<Check>;
  /** Whether it answers this case as the mistake does. */
  agreesWith(mistake: Model, tried: Case): Promise<boolean>;
}

/** Growing takes a moment, so it waits until a program has got the teacher's cases right. */
export type Grown = () => Promise<Growth>;

export function judgeOfForm(
  exercise: Exercise,
  models: Models,
  examine: (session: Session) => Promise<Examined>,
  grown: Grown,
): Judge {
  return async function* (session) {
    const examined = await examine(session);
    const { checks } = examined;
    const hintFor = async (cases: Case[]): Promise<Cause | undefined> => {
      for (const mistake of mistakesOf(exercise)) {
        let agrees = true;
        for (const tried of cases) agrees &&= await examined.agreesWith(mistake, tried);
        const text = agrees ? await models.docstring(mistake) : '';
        if (text !== '') return { code: 'hint', detail: { text } };
      }
      return undefined;
    };
    const all = checks.flatMap((check) => check.case ?? []);
    for (const check of checks) {
      if (check.run && isOverLimit(check.run)) throw new Stopped(check);
      yield { ...check, findCause: () => hintFor(all) };
    }
    if (!checks.every(({ finding }) => isRightInSubstance(finding))) return;
    yield namingCases(exercise.title, all);
    for await (const check of examined.more(await grown()))
      yield { ...check, findCause: () => hintFor(check.case ? [check.case, ...all] : all) };
  };
}
