/** Adds to a pass the checks that are questions for the teacher, which makes it a review. */
import { describeCase } from '../core/case.js';
import type { Check } from '../core/check.js';
import { doubt, type Finding } from '../core/finding.js';
import type { Difference, Grade } from '../core/result.js';
import { wordFinding } from '../wording/index.js';
import { placeOf, transcriptOf } from './evidence.js';
import type { Session } from './session.js';

/** A class's results are all held at once, and one slip may show on dozens of grown cases. */
const SHOWN_IN_FULL = 4;

export async function withDifferences(
  grade: Grade,
  checks: Check[],
  session: Session,
): Promise<Grade> {
  const differences: Difference[] = [];
  for (const check of checks) {
    const { question: id, run, case: tried, finding } = check;
    if (id === undefined || run === undefined || tried === undefined) continue;
    const isInFull = differences.length < SHOWN_IN_FULL;
    const evidence = transcriptOf(check, run);
    differences.push({
      id,
      traits: tried.traits,
      input: describeCase(tried),
      finding: { ...finding, cause: (isInFull && (await check.findCause?.())) || finding.cause },
      evidence: isInFull ? evidence : { ...evidence, screen: [] },
      where: isInFull || !finding.output ? await placeOf(check, session) : undefined,
    });
  }
  return differences.length === 0 ? grade : { ...waitingOn(differences[0], grade), differences };
}

/** The grade of a program that waits for the teacher, with this difference to show. */
export function waitingOn<G extends Grade>(difference: Difference, grade: G): G {
  const { traits, finding, evidence, where } = difference;
  const isTold = traits === undefined || evidence.got === '';
  const how = wordFinding(isTold ? finding : { code: 'grown-case' });
  const added = traits !== undefined && isTold ? ', on a case that the grader added' : '';
  const differs: Finding = doubt('differs', { how: how + added });
  return { ...grade, verdict: 'review', finding: differs, evidence, where };
}
