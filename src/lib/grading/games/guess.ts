import { HIGHEST } from '../../exercises/guess.js';
import { shuffled } from '../../random.js';
import { doubt, RIGHT } from '../answers/finding.js';
import type { Rubric } from '../marking/rubric.js';
import type { Session } from '../marking/session.js';
import { repliesTo } from '../talking/replies.js';
import { plainLines } from '../talking/text.js';
import type { Run } from '../backends/run.js';
import {
  checkEnding,
  checkHint,
  temperatureIn,
  TRIES,
  TRIES_TO_TAKE,
  upTo,
} from './guess-replies.js';

const WON =
  /congrat|figured it|you (got|guessed|found) (it|the|my|right|correct)|you w[io]n|(?<!not |n't |in)correct|that's (it|right)|well done|(took you|\bin) \d+ (tr|guess|attempt)/i;
const LOST = /\b(los[et]|out of|over|sorry|no more|failed|too (low|high)|higher|lower)\b/i;
const GAMES = 4;

export const rubric = (): Rubric => ({
  async examine(session) {
    const secrets = new Set<number>();
    for (let game = 0; game < GAMES; game++) {
      const luck = session.drawLuck();
      const numbers = shuffled(upTo(HIGHEST), session.random);
      const secret = await play(session, [...numbers, 0, ...upTo(100, HIGHEST + 1)], luck);
      if (secret === undefined) return;
      secrets.add(secret);
      // The same luck brings the same secret, so now every hint and remark can be called up.
      const misses = numbers.filter((number) => number !== secret);
      for (const tries of game === 0 ? [...TRIES_TO_TAKE, HIGHEST] : [HIGHEST]) {
        await play(session, misses.toSpliced(tries - 1, 0, secret), luck);
      }
    }
    if (secrets.size === 1) session.revise(doubt('has the same secret in every game'));
  },
});

/** Plays one game to its end and records it. Gives the secret, if the game could be followed. */
async function play(
  session: Session,
  guesses: number[],
  luck: number,
): Promise<number | undefined> {
  const expected = 'a game that can be played to its end';
  const run = await session.run({
    lines: guesses.map(String),
    topic: /play|start|guess/i,
    isOver: ({ said }) => WON.test(said),
    expected,
    luck,
  });
  const replies = repliesIn(run, session.converses);
  const mishap = session.mishap(run, replies.length > 1);
  const tries = triesIn(replies);
  if (mishap !== undefined || tries === 0) {
    session.record(run, expected, mishap ?? doubt('never says that the guess is right'));
    return undefined;
  }
  const secret = guesses[tries - 1];
  const checks = [
    ...replies.slice(0, tries - 1).map((reply, index) => checkHint(reply, guesses[index], secret)),
    checkEnding(replies[tries - 1], tries, secret),
  ];
  const telling =
    checks.find(({ finding }) => finding.kind === 'wrong') ??
    checks.find(({ finding }) => finding !== RIGHT) ??
    checks[tries - 1];
  session.record(run, telling.expected, telling.finding, {
    got: replies[checks.indexOf(telling)].trim(),
  });
  return secret;
}

/** A win may be told in any words, if the game stops there with a count of tries and no hint. */
function triesIn(replies: string[]): number {
  const last = replies.at(-1) ?? '';
  const isQuietWin = TRIES.test(last) && !temperatureIn(last) && !LOST.test(last);
  return replies.findIndex((reply) => WON.test(reply)) + 1 || (isQuietWin ? replies.length : 0);
}

/** Without a conversation, each line that holds a hint is taken to answer the next guess. */
function repliesIn(run: Run, converses: boolean): string[] {
  if (converses) return repliesTo(run).map(({ reply }) => reply);
  const lines = plainLines(run.closing);
  const end = lines.findIndex((line) => WON.test(line));
  return end === -1
    ? []
    : [...lines.slice(0, end).filter(temperatureIn), lines.slice(end).join('\n')];
}
