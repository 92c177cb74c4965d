/** Whether each hint fits the secret that its game turned out to have. */
import { temperature } from '../../../exercises/guess.js';
import { doubt, type Finding, likelyCause, RIGHT, wrong } from '../legacy.js';
import type { Session } from '../legacy.js';
import { plainLines, wordsIn } from '../../dialogue/text.js';
import { type Match, phraseIn, range, withoutCommon } from '../observing.js';
import { SAYS } from './phrases.js';
import type { KnownGame } from './play.js';

/** From here on, all guesses get the same hint. */
export const FAR = 21;
const PHRASES = [...new Set(range(1, FAR).map(temperature))];
const MOST_LINES = 20;

interface Hint {
  game: KnownGame;
  guess: number;
  reply: string;
  /** The right phrase. */
  due: string;
  /** The reply without numbers, directions and the lines that every reply has. */
  wording: string;
  claims: Match[];
}

export function checkHints(session: Session, games: KnownGame[]): void {
  const hints = hintsIn(games);
  const usualWords = new Set(hints.filter(isRight).flatMap(({ wording }) => wordsIn(wording)));
  const duesOf = new Map(hints.map(({ wording }) => [wording, new Set<string>()]));
  for (const { wording, due } of hints) duesOf.get(wording)?.add(due);

  const recorded = new Set<string>();
  for (const hint of hints) {
    const { game, guess, reply, due, wording, claims } = hint;
    // Words that the grader does not know are wrong only if they stand for two different hints.
    const isPlain = wordsIn(wording).every((word) => usualWords.has(word));
    const isSure = (claims.length > 0 && isPlain) || duesOf.get(wording)?.size !== 1;
    const finding = checkDirection(hint) ?? checkTemperature(hint, isSure);
    if (finding === RIGHT && !claims[0].isExact) session.remarks.add(`misspells "${due}"`);
    const key = `${due} ${finding.kind}`;
    if (recorded.has(key)) continue;
    recorded.add(key);
    const expected = `${due} (${guess < game.secret ? 'too low' : 'too high'}), as the secret is ${game.secret}`;
    session.record(game.run, expected, finding, { input: `${guess}\n`, got: reply.trim() });
  }
}

function hintsIn(games: KnownGame[]): Hint[] {
  const misses = games.flatMap((game) =>
    game.guesses
      .map((guess, index) => ({ game, guess, reply: game.replies[index] }))
      // The end of a lost game is no hint.
      .slice(0, -1)
      .filter(({ guess }) => guess !== game.secret),
  );
  const lines = misses.map(({ reply }) => wordingOf(reply));
  const varying = withoutCommon(lines);
  const isConstant = varying.flat().length === 0;
  const claimOf = new Map([...new Set(lines.flat())].map((line) => [line, claimIn(line)]));
  return misses.map((miss, index) => {
    const own = isConstant ? lines[index] : varying[index];
    const due = temperature(Math.abs(miss.guess - miss.game.secret));
    const claims = own.flatMap((line) => claimOf.get(line) ?? []);
    return { ...miss, due, wording: own.join('\n'), claims };
  });
}

export function wordingOf(reply: string): string[] {
  return plainLines(reply.replace(SAYS.direction, ''))
    .slice(0, MOST_LINES)
    .map((line) =>
      wordsIn(line)
        .filter((word) => !/\d/.test(word))
        .join(' '),
    )
    .filter((line) => line !== '');
}

function claimIn(line: string): Match | undefined {
  const match = phraseIn(line, PHRASES);
  const isShortened = SAYS.farthest.test(line) && (match?.phrase ?? 'cold') === 'cold';
  return isShortened ? { phrase: temperature(FAR), isExact: false } : match;
}

function isRight({ claims, due }: Hint): boolean {
  return claims.length > 0 && claims.every(({ phrase }) => phrase === due);
}

function checkDirection({ reply, guess, game }: Hint): Finding | undefined {
  const [high, low] = [SAYS.tooHigh.test(reply), SAYS.tooLow.test(reply)];
  if (high === low || high === guess > game.secret) return undefined;
  return wrong(
    '"too high" and "too low" are about the guess, not the secret',
    'points the wrong way',
  );
}

function checkTemperature(hint: Hint, isSure: boolean): Finding {
  if (isRight(hint)) return RIGHT;
  if (!isSure) return doubt("gives a hint that is not in the exercise's words");
  const claimed = [...new Set(hint.claims.map(({ phrase }) => phrase))];
  if (claimed.length === 0) return wrong(undefined, 'does not say how hot or cold a guess is');
  if (claimed.length > 1)
    return wrong(
      'more than one `if` fits the distance: use `elif`',
      'gives several hints for one guess',
    );
  const distance = Math.abs(hint.guess - hint.game.secret);
  const isNextTo = [distance - 1, distance + 1].map(temperature).includes(claimed[0]);
  const alike = hint.game.guesses.flatMap((guess, index) =>
    hint.game.replies[index] === hint.reply ? Math.abs(guess - hint.game.secret) : [],
  );
  const cause = likelyCause(
    [
      claimed[0] === temperature(1) && alike.some((far) => far > 3),
      'a negative distance passes the first test: use abs()',
    ],
    [isNextTo, `the limit at a distance of ${distance} is off by one: check < against <=`],
  );
  return wrong(cause, 'gives a wrong hint');
}
