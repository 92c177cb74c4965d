/** Refuses a folder in which one of the teacher's calls fails by accident. */
import type { Case } from '../core/case.js';
import { nameCase } from '../engine/answer-key.js';
import type { Trial } from '../engine/batch.js';
import { isRaised } from '../engine/cases-judge.js';
import { type Exercise, solutionOf } from '../exercise/exercise.js';
import { faultIn } from '../exercise/yaml.js';

/** No solution raises these on purpose. */
const ACCIDENTS =
  /^(Name|UnboundLocal|Syntax|Indentation|Tab|Import|ModuleNotFound|Recursion)Error$|^Unsupported$/;

export function refuseAccident(exercise: Exercise, tried: Case, { run, isFatal }: Trial): void {
  const { ending } = run;
  if (ending.kind === 'done' || isRaised(run)) return;
  const { file } = solutionOf(exercise);
  const line = 'location' in ending ? ending.location?.line : undefined;
  const about = `for ${nameCase(tried)}`;
  if (ending.kind === 'starved')
    throw faultIn(file, line, `${about} it asks for input: give the call a stdin`);
  if (ending.kind !== 'crash')
    throw faultIn(file, line, `${about} it never ends, or goes over a limit`);
  const crash = `${ending.error}: ${ending.message}`;
  if (isFatal || (line !== undefined && ACCIDENTS.test(ending.error)))
    throw faultIn(file, line, `${about} it crashes with ${crash}`);
  if (line !== undefined) return;
  const { calls, inputs, edges } = exercise.plan;
  const lists = Object.entries({ calls, edges, inputs: inputs.slice(calls.length) });
  const [key, list] = lists.find(([, cases]) => cases.includes(tried)) ?? ['calls', []];
  const cure =
    ending.error === 'SyntaxError' ? ': put each call on a line of its own, after "- "' : '';
  throw exercise.fault(
    [key, list.indexOf(tried)],
    `the call ${nameCase(tried)} fails with ${crash}${cure}`,
  );
}
