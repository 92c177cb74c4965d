import { closingRemark, HIGHEST, LOWEST, temperature } from '../../exercises/guess.js';
import { shuffled } from '../../random.js';
import { plural } from '../../text.js';
import { doubt, type Finding, RIGHT, wrong } from '../marking/finding.js';
import type { Rubric } from '../marking/rubric.js';
import type { Session } from '../marking/session.js';
import { repliesTo } from '../reading/answer.js';
import { plainLines, wordsIn } from '../reading/text.js';
import type { Run } from '../running/run.js';

const WON =
  /congrat|figured it|you (got|guessed|found) (it|the|my|right|correct)|you w[io]n|(?<!not |n't |in)correct|that's (it|right)|well done|(took you|\bin) \d+ (tr|guess|attempt)/i;
const LOST = /\b(los[et]|out of|over|sorry|no more|failed|too (low|high)|higher|lower)\b/i;
const TRIES =
  /(\d+|one|first)(?:st|nd|rd|th)? +(?:tr(?:y|ies)|guess|attempt|turn)|(?:tries|guesses|attempts)\W+(?:\w+\W+)?(\d+)/i;
/** A count of tries on each side of every change in the closing remark. */
const TRIES_TO_TAKE = [1, 2, 4, 5, 6, 7, 8, 9, 10];
const GAMES = 4;

const upTo = (last: number, first = LOWEST): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
const plain = (text: string): string => ` ${wordsIn(text).join(' ')} `;
const longestIn = (text: string, phrases: string[]): string | undefined =>
  phrases
    .filter((phrase) => plain(text).includes(plain(phrase)))
    .sort((a, b) => b.length - a.length)[0];
const temperatureIn = (text: string): string | undefined =>
  longestIn(text, [...new Set(upTo(HIGHEST).map(temperature))]);

export const rubric: Rubric = {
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
};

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
  session.record(run, telling.expected, telling.finding, replies[checks.indexOf(telling)].trim());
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

interface Check {
  expected: string;
  finding: Finding;
}

function checkHint(reply: string, guess: number, secret: number): Check {
  const distance = Math.abs(guess - secret);
  const direction = guess < secret ? 'low' : 'high';
  const expected = `${temperature(distance)} (too ${direction}), for ${guess} when the secret is ${secret}`;
  const check = (finding: Finding): Check => ({ expected, finding });
  if (/too (low|high)/i.exec(reply)?.[1].toLowerCase() === (guess < secret ? 'high' : 'low')) {
    return check(wrong('"too high" and "too low" are swapped', 'points the wrong way'));
  }
  const claim = temperatureIn(reply);
  if (claim === temperature(distance) || guess < LOWEST || guess > HIGHEST) return check(RIGHT);
  // "icy freezing cold" is a hint in other words, not the hint "cold".
  const isReworded =
    claim !== undefined &&
    /\b(icy|freezing|miserabl|scald|extrem|very|super|really)/i.test(
      reply.toLowerCase().replace(claim, ''),
    );
  if (claim === undefined || isReworded)
    return check(doubt("gives a hint that is not in the exercise's words"));
  const isNear = [distance - 1, distance + 1].map(temperature).includes(claim);
  const cause = isNear
    ? `the limit at a distance of ${distance} is off by one: check < against <=`
    : guess > secret === (claim === temperature(0)) || claim === temperature(0)
      ? 'the distance needs abs(), or the tests are in the wrong order'
      : undefined;
  return check(wrong(cause, 'gives a wrong hint'));
}

function checkEnding(reply: string, tries: number, secret: number): Check {
  const expected = `${plural(tries, 'try', 'tries')}: ${closingRemark(tries)}`;
  const check = (finding: Finding): Check => ({ expected, finding });
  if (secret < LOWEST || secret > HIGHEST) {
    return {
      expected: `a secret from ${LOWEST} to ${HIGHEST}`,
      finding: wrong(`use randint(${LOWEST}, ${HIGHEST})`, `picks ${secret} as its secret`),
    };
  }
  const [, before, after] = TRIES.exec(reply) ?? [];
  const count = before ?? after;
  const remark = longestIn(reply, TRIES_TO_TAKE.map(closingRemark));
  if (count !== undefined && (Number(count) || Number(count !== '0')) !== tries) {
    const cause =
      Number(count) === tries - 1 ? 'the first or the winning guess is not counted' : undefined;
    return check(wrong(cause, 'miscounts the tries'));
  }
  if (remark !== undefined && remark !== closingRemark(tries)) {
    return check(
      wrong(
        `check the limits around ${plural(tries, 'try', 'tries')}`,
        'makes the wrong closing remark',
      ),
    );
  }
  return check(
    count === undefined && tries > 1 ? doubt('does not say how many tries it took') : RIGHT,
  );
}
