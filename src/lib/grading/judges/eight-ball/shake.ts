/** Finds how a ball takes its question, and shakes it. */
import type { Run } from '../../core/run.js';
import type { Session } from '../legacy.js';
import { FORTUNES } from '../../../exercises/eight-ball.js';
import { answerLines } from '../../dialogue/replies.js';
import { phraseIn, type Match, range, withoutCommon } from '../observing.js';
import { ASKS, TOPIC } from './phrases.js';

export const EXPECTED = 'one of the twenty answers';
export const ANSWERS = FORTUNES.map(({ answer }) => answer);
const LONG_ANSWERS = ANSWERS.filter((answer) => answer !== 'Yes');
const QUESTION = 'Will it snow in March?';
const MOST_LINES = 40;
/** After this many, the replies were answers to "again?", and no way to the question. */
const MOST_ASIDES = 4;

export interface Manner {
  /** How often the question is typed: it does for a name as well. */
  times: number;
  literal?: boolean;
}

export interface Shake {
  run: Run;
  /** What followed the question. */
  lines: string[];
}

const MANNERS: Manner[] = [{ times: 1 }, { times: 2 }, { times: 1, literal: true }, { times: 3 }];

export async function shake(session: Session, manner: Manner, draws?: number[]): Promise<Shake> {
  const run = await session.run({
    lines: Array<string>(manner.times).fill(QUESTION),
    literal: manner.literal,
    topic: TOPIC,
    replyTo: (question) => (ASKS.howMany.test(question) ? '1' : undefined),
    isData: (question) => ASKS.forYesOrNoQuestion.test(question),
    expected: EXPECTED,
    draws,
  });
  return { run, lines: answerLines(run, { withPrompts: true }).slice(-MOST_LINES) };
}

/** A few shakes that come out differently, if chance has any say. */
export async function trial(session: Session, manner = MANNERS[0]): Promise<Shake[]> {
  const shakes: Shake[] = [];
  for (const value of range(1, 4)) shakes.push(await shake(session, manner, [value]));
  return shakes;
}

/** The first manner in which an answer follows the question. */
export async function findManner(session: Session, usual: Shake[]): Promise<Manner | undefined> {
  for (const manner of MANNERS) {
    const shakes = manner === MANNERS[0] ? usual : await trial(session, manner);
    const asked = shakes[0].run.turns.findIndex(({ role }) => role === 'data');
    if (asked === -1 || asked > MOST_ASIDES) continue;
    const replies = shakes.map(({ lines }) => lines);
    if (withoutCommon(replies).flat().length > 0 || replies[0].some(answerIn)) return manner;
  }
  return undefined;
}

/** Any but the bare "Yes". */
export function answerIn(line: string): Match | undefined {
  return phraseIn(line, LONG_ANSWERS);
}
