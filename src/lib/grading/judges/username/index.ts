/** Offers a program names of each length, and the names of its own members. */
import { checkUsername, LONGEST_NAME, SHORTEST_NAME, USERS } from '../../../exercises/username.js';
import { type Check, covered } from '../../core/check.js';
import { doubt, isRight, remark, wrong } from '../../core/finding.js';
import type { Facts } from '../../dialogue/facts.js';
import { asksYesOrNo } from '../../dialogue/prompts.js';
import { PLAYER_NAME, type Script } from '../../dialogue/speaker.js';
import type { Judge, Session } from '../../engine/session.js';
import { mishapIn } from '../observing.js';
import { findOpening, type Opening, withOpening } from '../opening.js';
import {
  accepts,
  areAlike,
  PASSWORD,
  type Response,
  responseIn,
  ResponseReader,
} from './responses.js';

const nameOf = (length: number): string => 'zqvxkwjmbrtplndhgfcsy'.repeat(2).slice(0, length);
const [FREE, TINY, HUGE] = [9, 2, 30].map(nameOf);
/** It meets the rules that programs add: a capital, and a digit. */
const ORNATE = 'Zqvxkwjm7';
const SMALL_TALK: [RegExp, string][] = [
  [PASSWORD, 'Tr0mbone!42'],
  [/e-?mail/i, 'someone@example.com'],
  [/\bage\b|how old/i, '21'],
];
/** Fewer strings than this may be commands, such as "quit". */
const FEWEST_MEMBERS = 3;
/** A list this long is one of members, even if none of them is refused. */
const SURELY_MEMBERS = 5;
const MOST_TRIED = 40;

type Offer = (...names: string[]) => Promise<Response>;

export const username: Judge = async function* (session) {
  const probeNames = [
    FREE,
    TINY,
    HUGE,
    ...listsIn(session.facts).flat().filter(isAllowed).slice(0, 1),
  ];
  const probe = async (offer: Offer): Promise<Response[]> => {
    const responses: Response[] = [];
    for (const name of probeNames) responses.push(await offer(name));
    return responses;
  };
  const isGoal = async (_: unknown, opening: Opening): Promise<boolean> =>
    (await probe(offerer(session, opening))).some((one, _, [first]) => !areAlike(one, first));
  const opening = await findOpening(session, {
    script: scriptFor([FREE]),
    guesses: [PLAYER_NAME, '1'],
    isGoal,
  });
  const offer = offerer(session, opening ?? []);
  const reader = new ResponseReader(await probe(offer));

  const { run } = reader.free;
  const finding = mishapIn(session, run, false) ?? reader.checkFree(await offer(ORNATE));
  yield { run, expected: 'the name is available', finding, sample: 'An accepted name' };
  if (!isRight(finding)) return;

  const check = async (
    name: string,
    description: string,
    members: string[] = [],
  ): Promise<Check> => {
    const response = await offer(name);
    const due = checkUsername(name, members);
    const finding =
      mishapIn(session, response.run, true) ?? reader.check(response, due, description);
    return { run: response.run, expected: `the name is ${due.replace('-', ' ')}`, finding };
  };
  const checkLength = (length: number): Promise<Check> =>
    check(nameOf(length), `a name of ${length} characters`);
  yield { ...(await checkLength(TINY.length)), sample: 'Too short' };
  yield { ...(await checkLength(HUGE.length)), sample: 'Too long' };
  for (const length of [SHORTEST_NAME - 1, SHORTEST_NAME, LONGEST_NAME, LONGEST_NAME + 1])
    yield { ...(await checkLength(length)), isEdge: true };
  yield covered('names of 3 and 21 characters are refused, and of 4 and 20 accepted');

  const isRefused = async (name: string): Promise<boolean> =>
    ['refused', 'both'].includes(reader.outcomeOf(await offer(name)));
  const { members, count } = await findMembers(session.facts, isRefused);
  if (members.length === 0)
    return yield session.converses
      ? { run, finding: doubt('members-not-found') }
      : { finding: remark('members-not-found') };
  for (const [index, name] of members.entries()) {
    const asWritten = await check(name, "a member's name", members);
    yield { ...asWritten, sample: index === 0 ? 'A taken name' : undefined };
    for (const other of [name.toUpperCase(), name.toLowerCase()].filter((one) => one !== name)) {
      const { finding, ...rest } = await check(other, `"${name}" in another letter case`, members);
      const isCase = isRight(asWritten.finding) && finding.code === 'name-accepted';
      yield {
        ...rest,
        finding: { ...finding, cause: isCase ? { code: 'compare-lower-case' } : undefined },
        isEdge: true,
      };
    }
  }
  yield covered("its members' names are refused, in capitals and in lower case too");
  if (count !== undefined && count !== USERS.length)
    yield { finding: remark('member-count', { count }) };

  // One loop for the length and then another for the list let a bad name through on a later try.
  for (const names of session.converses
    ? [
        [TINY, members[0]],
        [members[0], TINY],
      ]
    : []) {
    const second = await offer(...names);
    const output = second.lines.find(accepts);
    if (!output || !areAlike(second, reader.free) || !(await isRefused(names[1]))) continue;
    const finding = { ...wrong('name-second-try', {}, { code: 'one-loop' }), output };
    yield { run: second.run, expected: 'the name is refused', finding, isEdge: true };
  }
};

function scriptFor(names: string[]): Script {
  const isForName = (question: string): boolean =>
    /name|handle|login/i.test(question) && !asksYesOrNo(question);
  return {
    lines: names,
    topic: /creat|new|regist|sign ?up|add|join/i,
    isData: isForName,
    replyTo: (question) =>
      isForName(question) ? undefined : SMALL_TALK.find(([asks]) => asks.test(question))?.[1],
  };
}

/** Each offer is run once, and all with one seed, so that a random greeting makes no difference. */
function offerer(session: Session, opening: Opening): Offer {
  const responses = new Map<string, Response>();
  return async (...names) => {
    const script = withOpening(opening, scriptFor(names));
    const response =
      responses.get(names.join()) ?? responseIn(await session.run(script, { seed: 0 }), names);
    responses.set(names.join(), response);
    return response;
  };
}

/** The members are the program's own, so its lists are tried, and then its other strings. */
async function findMembers(
  facts: Facts,
  isRefused: (name: string) => Promise<boolean>,
): Promise<{ members: string[]; count?: number }> {
  const namesIn = (texts: string[]): string[] =>
    [...new Set(texts.filter(isAllowed))].slice(0, MOST_TRIED);
  const refusedAmong = async (texts: string[]): Promise<string[]> => {
    const refused: string[] = [];
    for (const name of namesIn(texts)) if (await isRefused(name)) refused.push(name);
    return refused;
  };
  const lists = listsIn(facts);
  const refused = await refusedAmong(lists.flat());
  const listed = lists.filter((list) => list.some((name) => refused.includes(name))).flat();
  if (listed.length > 0) return { members: namesIn(listed), count: new Set(listed).size };

  const words = facts.strings.flatMap((text) => text.split(/[\s,;|]+/));
  const members = await refusedAmong([...facts.strings, ...words]);
  if (members.length >= FEWEST_MEMBERS) return { members };
  const longest = namesIn(lists.at(0) ?? []);
  const isIgnored = longest.length >= SURELY_MEMBERS && !facts.names.includes('open');
  return { members: isIgnored ? longest.slice(0, 1) : [] };
}

/** The longest first. */
function listsIn({ lists }: Facts): string[][] {
  return lists
    .filter((list) => list.filter(isAllowed).length >= FEWEST_MEMBERS)
    .sort((a, b) => b.length - a.length);
}

function isAllowed(text: string): boolean {
  return /^[\p{L}\d][\p{L}\d_.@-]*$/u.test(text) && checkUsername(text, []) === 'available';
}
