import type { Script } from '../talking/speaker.js';
import { doubt } from '../answers/finding.js';
import type { Session, Trial } from '../marking/session.js';

const EXPECTED = 'a game that plays without a crash';

/** For games too free in form to judge: a crash on good input fails, and the rest is for a person. */
export async function playThrough(
  session: Session,
  games: Script[],
  mayRunLong?: Trial['mayRunLong'],
): Promise<void> {
  for (const game of games) {
    const run = await session.run({ ...game, expected: EXPECTED, mayRunLong });
    const { ending, turns } = run;
    const timesAsked = turns.filter(({ prompt }) => prompt === turns.at(-1)?.prompt).length;
    // A reply of a kind that it took before, or could parse, was good input.
    const wasGoodInput =
      ending.kind === 'crash' &&
      (timesAsked > 2 || !/^(Value|Key|Assertion)Error$/.test(ending.error));
    const played = doubt('plays without a crash, but only a person can judge the game');
    session.record(run, EXPECTED, session.mishap(run, wasGoodInput) ?? played);
  }
}
