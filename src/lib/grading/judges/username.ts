import { LONGEST_NAME, SHORTEST_NAME } from '../../exercises/username.js';
import { doubt, RIGHT } from './legacy.js';
import type { Rubric } from './legacy.js';
import type { Session } from './legacy.js';
import { areEqual } from '../dialogue/text.js';
import { mishapIn } from './observing.js';
import { Clerk } from './username/clerk.js';
import { candidatesIn } from './username/members.js';
import { offer, type Offer } from './username/offer.js';

const nameOf = (length: number): string => 'zqvxkwjmbrtplndhgfcsy'.repeat(2).slice(0, length);
const [ORDINARY, TINY, HUGE] = [9, 2, 30].map(nameOf);
/** A name may be asked for again, or after a real name, for which it does as well. */
const MOST_TIMES = 3;
const LIMITS = `a name may have ${SHORTEST_NAME} to ${LONGEST_NAME} characters, both included`;
const CASE = 'put both names in lower case before you compare them';

export const rubric = (): Rubric => ({
  async examine(session) {
    const clerk = await meet(session);
    const { ordinary } = clerk;
    const problem = mishapIn(session, ordinary.run, false) ?? (await clerk.checkOrdinary());
    const sample = 'An accepted name';
    session.record(ordinary.run, 'the name is accepted', problem ?? RIGHT, { sample });
    if (problem !== undefined) return;

    await clerk.expect('refused', TINY, 'a name of 2 characters', LIMITS, { sample: 'Too short' });
    await clerk.expect('refused', HUGE, 'a name of 30 characters', LIMITS, { sample: 'Too long' });
    const member = await checkMembers(session, clerk);
    for (const length of [SHORTEST_NAME - 1, SHORTEST_NAME, LONGEST_NAME, LONGEST_NAME + 1]) {
      const due = length < SHORTEST_NAME || length > LONGEST_NAME ? 'refused' : 'accepted';
      await clerk.expect(due, nameOf(length), `a name of ${length} characters`, LIMITS, {
        isEdge: true,
      });
    }
    session.checked.add('names of 3 and 21 characters are refused, and of 4 and 20 accepted');
    if (member !== undefined) await clerk.checkSecondTries(TINY, member);
  },
});

/** Finds how often a name must be typed before the reply depends on it. */
async function meet(session: Session): Promise<Clerk> {
  const probes = [ORDINARY, TINY, HUGE, ...candidatesIn(session.facts)[0].names.slice(0, 1)];
  let first: Clerk | undefined;
  for (let times = 1; times <= MOST_TIMES; times++) {
    const offers: Offer[] = [];
    for (const name of probes) offers.push(await offer(session, Array<string>(times).fill(name)));
    const clerk = new Clerk(session, times, offers);
    if (offers.some(({ lines }) => !areEqual(lines, offers[0].lines))) return clerk;
    first ??= clerk;
  }
  return first as Clerk;
}

/** Gives a member's name, if one was found. */
async function checkMembers(session: Session, clerk: Clerk): Promise<string | undefined> {
  const candidates = candidatesIn(session.facts);
  for (const { names, isList } of candidates) {
    const refused: string[] = [];
    for (const name of names) if (await clerk.objectsTo(name)) refused.push(name);
    // One or two odd strings may be commands, such as "quit".
    if (refused.length < (isList || !session.converses ? 1 : 3)) continue;
    for (const [index, name] of (isList ? names : refused).entries()) {
      const sample = index === 0 ? 'A taken name' : undefined;
      await clerk.expect('refused', name, "a member's name", causeFor(session, name), { sample });
      for (const other of new Set(
        [name.toUpperCase(), name.toLowerCase()].filter((one) => one !== name),
      ))
        await clerk.expect('refused', other, `"${name}" in another letter case`, CASE, {
          isEdge: true,
        });
    }
    session.checked.add("its members' names are refused, in any letter case");
    return refused[0];
  }
  const [{ names, isList }] = candidates;
  if (isList && !session.facts.names.includes('open'))
    await clerk.expect('refused', names[0], "a member's name", causeFor(session, names[0]));
  else if (session.converses)
    session.record(
      clerk.ordinary.run,
      'a list of members',
      doubt('refuses no name as taken that the grader could find'),
    );
  else session.remarks.add('was not tried on a taken name, since no list of users was found in it');
  return undefined;
}

/** A name with capitals is missed when only the new one is put in lower case. */
function causeFor({ facts }: Session, member: string): string | undefined {
  return facts.names.includes('lower') && member !== member.toLowerCase() ? CASE : undefined;
}
