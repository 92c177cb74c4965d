/** Which cases a program gets: the folder's, some that the seed draws, and a few of its own. */
import { type Random, seededRandom } from '../../random.js';
import { type Case, inputKey } from '../core/case.js';
import type { Plan } from '../exercise/plan.js';
import type { AnswerKey, Hooks } from './answer-key.js';
import type { Session } from './session.js';

/** The grader puts a program's own cases in place of the last two. */
const DRAWN_CASES = 6;
const DRAWS_PER_NEW_CASE = 50;
export const OWN_CASES = 2;

/** The cases that must be answered, all different. There are fewer than `count` if no more exist. */
export function casesOf(
  { inputs, edges }: Plan,
  { draw, drawn = DRAWN_CASES }: Hooks,
  random: Random,
  count?: number,
): Case[] {
  // A case that is listed as both is an edge.
  const listed = [...inputs.slice(0, 2), ...edges, ...inputs, ...edges];
  const cases = new Map(listed.map((one) => [inputKey(one), one]));
  const wanted = count ?? cases.size + drawn;
  for (let left = wanted * DRAWS_PER_NEW_CASE; draw && cases.size < wanted && left > 0; left--) {
    const one: Case = { role: 'ordinary', stdin: draw(random) };
    if (!cases.has(inputKey(one))) cases.set(inputKey(one), one);
  }
  return [...cases.values()].slice(0, wanted);
}

/**
 * Cases that depend on the program's own text, so that no table of answers can be prepared. Their
 * answers differ, so that a table cannot get by with one answer for everything else.
 */
export async function ownCases(key: AnswerKey, session: Session, known: Case[]): Promise<Case[]> {
  const { draw } = key.hooks;
  const random = seededRandom(hashOf(`${session.seed} ${session.source}`));
  const taken = new Set(known.map(inputKey));
  const byAnswer = new Map<string, Case>();
  for (let left = DRAWS_PER_NEW_CASE; draw && byAnswer.size < OWN_CASES && left > 0; left--) {
    const one: Case = { role: 'ordinary', stdin: draw(random) };
    if (taken.has(inputKey(one))) continue;
    const expected = await key.expected(one);
    byAnswer.set(
      key.exercise.plan.answer === 'yes-no' ? `${key.reader.keyOf(expected)}` : expected.text,
      one,
    );
  }
  return [...byAnswer.values()];
}

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}
