/** Whether keeping the cash ends the game. */
import { doubt, type Finding, RIGHT, wrong } from '../legacy.js';
import type { Session } from '../legacy.js';
import { mishapIn } from '../observing.js';
import { follow, repliesOf, type Step, type Way } from './explore.js';
import { ASKS } from './phrases.js';
import type { Route } from './route.js';

export const KEEPING = 'keeping the cash ends the game';
const GOES_ON = wrong(undefined, 'goes on to the doors when the player wants to keep the cash');

export async function checkKeeping(
  session: Session,
  ways: Way[],
  route: Route,
  seed: number,
): Promise<void> {
  const [steps, finding] = findKeeping(session, ways, route);
  const run = await follow(session, repliesOf(steps), { seed }, true);
  const sample = 'Keeping the cash';
  session.record(run, KEEPING, mishapIn(session, run, true) ?? finding, { sample });
}

/** Whether "deal", which the program knows, has the effect of "keep". */
export function isDealIgnored(session: Session, { steps }: Way): boolean {
  const deal = session.spelling(['deal']) ?? '';
  return (
    deal !== '' && steps.some((step) => saysKeep(session, step) && step.replies.includes(deal))
  );
}

function findKeeping(session: Session, ways: Way[], { steps, pick }: Route): [Step[], Finding] {
  const asksForDoor = (way: Way): boolean =>
    way.steps.slice(pick).some(({ question }) => question === steps[pick].question);
  const named = ways.filter((way) =>
    way.steps.slice(0, pick).some((step) => saysKeep(session, step)),
  );
  const kept = named.find((way) => !asksForDoor(way));
  if (named.length > 0) return kept ? [kept.steps, RIGHT] : [named[0].steps, GOES_ON];

  // In other words, it is the other way on from the last choice before the doors.
  const choice = steps.slice(0, pick).findLastIndex(({ isChoice }) => isChoice);
  const others = ways.filter(
    (way) =>
      way.steps[choice - 1] === steps[choice - 1] &&
      way.steps[choice] !== steps[choice] &&
      !way.steps[choice]?.isStray,
  );
  const ending = others.find((way) => !asksForDoor(way));
  if (ending) return [ending.steps, RIGHT];
  const isOffered = others.some((way) => ASKS.toKeep.test(way.steps[choice].question));
  if (isOffered) return [others[0].steps, GOES_ON];
  return [steps, doubt('offers no way to keep the cash that the grader could find')];
}

function saysKeep(session: Session, { question, replies }: Step): boolean {
  const keep = session.spelling(['keep']) ?? '';
  return (
    ASKS.toKeep.test(question) &&
    keep !== '' &&
    session.facts.compared.includes(keep) &&
    replies.includes(keep)
  );
}
