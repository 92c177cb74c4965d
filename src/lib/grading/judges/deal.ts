import { doubt, type Finding, RIGHT, wrong } from './legacy.js';
import type { Run } from '../core/run.js';
import type { Rubric } from './legacy.js';
import type { Session } from './legacy.js';
import { questionOf } from '../dialogue/prompts.js';

import { checkCash, type Fault, rollsIn } from './deal/cash.js';
import { checkDoors } from './deal/doors.js';
import {
  explore,
  follow,
  hasCrashed,
  mayBeMisread,
  PLAYABLE,
  repliesOf,
  type Way,
} from './deal/explore.js';
import { checkKeeping, isDealIgnored, KEEPING } from './deal/keeping.js';
import { ASKS } from './deal/phrases.js';
import { findRoute, linesAround, repliesFor, type Route } from './deal/route.js';
import { mishapIn, range, withoutCommon } from './observing.js';

/** In so many, a fair game hides one of a door's prizes about once in 20,000 gradings. */
const GAMES_A_DOOR = 30;
/** Draws forced to their first value and to their last, since a draw takes them modulo its size. */
const EXTREMES = [0, 27_719].map((value) => Array<number>(6).fill(value));
/** A program with none of these is some other game. */
const TELLTALE_MULTIPLIERS = [1.25, 1.75, 125, 175];

export const rubric = (): Rubric => ({
  async examine(session) {
    if (!session.converses) return playBlind(session);
    const seed = session.drawSeed();
    const ways = await explore(session, seed);
    const route = await findRoute(session, ways, seed);
    if (route === undefined) return explainNoDoors(session, ways, seed);

    const fault = await playDoors(session, route);
    if (fault) session.record(fault.run, fault.expected, fault.finding, { got: fault.got });
    await checkKeeping(session, ways, route, seed);
    session.checked
      .add('the quick cash is the sum of two dice times $100')
      .add(KEEPING)
      .add('the doors hold a low, a medium and a big multiple, from the lists')
      .add('the multiples and their places vary')
      .add('the poorer of the two other doors opens first');
  },
});

async function playDoors(session: Session, route: Route): Promise<Fault | undefined> {
  const doors = range(1, GAMES_A_DOOR).flatMap(() => route.doors);
  const runs: Run[] = [];
  for (const [index, door] of doors.entries()) {
    // The last games get the extremes, so that the first is an ordinary one to show.
    const draws = EXTREMES.at(doors.length - 1 - index);
    const run = await follow(session, repliesFor(route, door), { draws }, true);
    const finding = mishapIn(session, run, true);
    if (finding) return { run, finding, expected: PLAYABLE };
    runs.push(run);
  }
  const parts = runs.map((run) => linesAround(run, route.pick));
  const rolls = rollsIn(
    runs,
    parts.map(([before]) => before),
  );
  const reveals = withoutCommon(parts.map(([, after]) => after)).map((lines, index) => ({
    run: runs[index],
    door: doors[index],
    cash: rolls[index].cash ?? 0,
    lines,
  }));
  const fault = checkCash(rolls) ?? checkDoors(reveals);
  if (fault === undefined) {
    session.record(runs[0], 'a whole game', RIGHT, { sample: 'Making the deal' });
    const canSwitch = route.steps
      .slice(route.pick + 1)
      .some(({ question, isChoice }) => isChoice && ASKS.toSwitch.test(question));
    return canSwitch
      ? { run: runs[0], expected: PLAYABLE, finding: doubt('lets the player change doors') }
      : undefined;
  }
  // With another seed it may have asked other things, and the replies then fell out of step.
  const asked = fault.run.turns.filter(({ line }) => line !== '').map(questionOf);
  const isAskedTwice = asked.some((question, index) => question === asked[index + 1]);
  return isAskedTwice ? { ...fault, finding: doubt('could not be played to its end') } : fault;
}

async function explainNoDoors(session: Session, ways: Way[], seed: number): Promise<void> {
  const meant = ways.filter(({ steps }) => !steps.some(({ isStray }) => isStray));
  const longest = meant.toSorted((a, b) => b.steps.length - a.steps.length);
  const way = longest.find(({ run }) => hasCrashed(run)) ?? longest.at(0);
  const run = await follow(session, repliesOf(way?.steps ?? []), { seed });
  const mishap = mishapIn(session, run, !mayBeMisread(run));
  const hasMultipliers = TELLTALE_MULTIPLIERS.some((one) => session.facts.numbers.includes(one));
  const record = (finding: Finding): void =>
    session.record(run, 'a game with three doors', finding);
  if (mishap && (hasMultipliers || !mayBeMisread(run))) return record(mishap);
  if (!hasMultipliers)
    return record(wrong(undefined, "has no doors with the exercise's multiples"));
  const isIgnored = ways.some((one) => isDealIgnored(session, one));
  record(
    isIgnored
      ? wrong(undefined, 'treats "deal" as "keep"')
      : doubt('never opens its doors for the replies that were tried'),
  );
}

/** Without a conversation no reply can be tried out, so only a crash is a verdict. */
async function playBlind(session: Session): Promise<void> {
  for (const door of ['1', '2', '3']) {
    const run = await follow(session, ['', 'deal', door, 'yes', '', '', ''], {});
    const played = doubt('plays without a crash, but only a person can judge it in this language');
    session.record(run, PLAYABLE, session.mishap(run, false) ?? played);
  }
}
