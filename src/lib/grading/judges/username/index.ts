/** Offers a program names of each length, and the names of its own members. */
import { checkUsername, LONGEST_NAME, SHORTEST_NAME, USERS } from '../../../exercises/username.js';
import { type Check, covered } from '../../core/check.js';
import { doubt, isRight, remark, wrong } from '../../core/finding.js';
import { asksYesOrNo } from '../../dialogue/prompts.js';
import { PLAYER_NAME, type Script } from '../../dialogue/speaker.js';
import type { Session } from '../../engine/session.js';
import { mishapIn } from '../observing.js';
import { findOpening, type Opening, withOpening } from '../opening.js';
import { findMembers, isAllowed, listsIn } from './members.js';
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
type Offer = (...names: string[]) => Promise<Response>;

/** A program that takes names, and the reader of its responses. */
interface Trial {
  session: Session;
  offer: Offer;
  reader: ResponseReader;
}

export async function* username(session: Session): AsyncGenerator<Check, void, void> {
  const trial = await openTrial(session);
  const { run } = trial.reader.free;
  const finding =
    mishapIn(session, run, false) ?? trial.reader.checkFree(await trial.offer(ORNATE));
  yield { run, expected: 'the name is available', finding, sample: 'An accepted name' };
  if (!isRight(finding)) return;

  const checkLength = (length: number): Promise<Check> =>
    checkName(trial, nameOf(length), `a name of ${length} characters`);
  yield { ...(await checkLength(TINY.length)), sample: 'Too short' };
  yield { ...(await checkLength(HUGE.length)), sample: 'Too long' };
  for (const length of [SHORTEST_NAME - 1, SHORTEST_NAME, LONGEST_NAME, LONGEST_NAME + 1])
    yield { ...(await checkLength(length)), isEdge: true };
  yield covered('names of 3 and 21 characters are refused, and of 4 and 20 accepted');

  const { members, count = USERS.length } = await findMembers(session.facts, (name) =>
    isRefused(trial, name),
  );
  if (members.length === 0)
    return yield { run, finding: (session.converses ? doubt : remark)('members-not-found') };
  yield* checkMembers(trial, members);
  if (count !== USERS.length) yield { finding: remark('member-count', { count }) };
  if (!session.converses) return;
  yield* checkSecondTry(trial, TINY, members[0]);
  yield* checkSecondTry(trial, members[0], TINY);
}

/** The name is taken at the first question whose response depends on it. */
async function openTrial(session: Session): Promise<Trial> {
  const member = listsIn(session.facts).flat().filter(isAllowed).slice(0, 1);
  const probe = async (offer: Offer): Promise<Response[]> => {
    const responses: Response[] = [];
    for (const name of [FREE, TINY, HUGE, ...member]) responses.push(await offer(name));
    return responses;
  };
  const isGoal = async (_: unknown, opening: Opening): Promise<boolean> => {
    const [free, ...others] = await probe(offerer(session, opening));
    return others.some((other) => !areAlike(other, free));
  };
  const search = { script: scriptFor([FREE]), guesses: [PLAYER_NAME, '1'], isGoal };
  const offer = offerer(session, (await findOpening(session, search)) ?? []);
  return { session, offer, reader: new ResponseReader(await probe(offer)) };
}

async function checkName(
  trial: Trial,
  name: string,
  description: string,
  members: string[] = [],
): Promise<Check> {
  const response = await trial.offer(name);
  const due = checkUsername(name, members);
  const finding =
    mishapIn(trial.session, response.run, true) ?? trial.reader.check(response, due, description);
  return { run: response.run, expected: `the name is ${due.replace('-', ' ')}`, finding };
}

async function isRefused({ reader, offer }: Trial, name: string): Promise<boolean> {
  return ['refused', 'both'].includes(reader.outcomeOf(await offer(name)));
}

async function* checkMembers(trial: Trial, members: string[]): AsyncIterable<Check> {
  for (const [index, name] of members.entries()) {
    const asWritten = await checkName(trial, name, "a member's name", members);
    yield { ...asWritten, sample: index === 0 ? 'A taken name' : undefined };
    for (const other of [name.toUpperCase(), name.toLowerCase()].filter((one) => one !== name)) {
      const check = await checkName(trial, other, `"${name}" in another letter case`, members);
      const isCase = isRight(asWritten.finding) && check.finding.code === 'name-accepted';
      const cause = isCase ? ({ code: 'compare-lower-case' } as const) : undefined;
      yield { ...check, finding: { ...check.finding, cause }, isEdge: true };
    }
  }
  yield covered("its members' names are refused, in capitals and in lower case too");
}

/** One loop for the length and then another for the list let a bad name through on a later try. */
async function* checkSecondTry(trial: Trial, first: string, second: string): AsyncIterable<Check> {
  const response = await trial.offer(first, second);
  const output = response.lines.find(accepts);
  if (!output || !areAlike(response, trial.reader.free) || !(await isRefused(trial, second)))
    return;
  const finding = { ...wrong('name-second-try', {}, { code: 'one-loop' }), output };
  yield { run: response.run, expected: 'the name is refused', finding, isEdge: true };
}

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
