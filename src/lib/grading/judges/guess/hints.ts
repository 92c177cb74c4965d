/** Whether each hint fits the secret that its game turned out to have. */
import { temperature } from '../../../exercises/guess.js';
import { type Check, covered } from '../../core/check.js';
import {
  type Cause,
  doubt,
  type Finding,
  isRight,
  remark,
  RIGHT,
  wrong,
} from '../../core/finding.js';
import { type OutputLine, spanOver } from '../../core/output.js';
import { outputOf } from '../../core/run.js';
import { wordsIn } from '../../dialogue/text.js';
import type { Session } from '../../engine/session.js';
import { type Match, phraseIn, range, textOf, withoutCommon } from '../observing.js';
import { type Game, type Guess, play, SAYS } from './play.js';

/** From here on, all guesses get the same hint. */
export const FAR = 21;
const PHRASES = [...new Set(range(1, FAR).map(temperature))];
const TOO_HIGH = /\btoo (high|big)\b|\b(go|try|aim|guess) lower\b/i;
const TOO_LOW = /\btoo (low|small)\b|\b(go|try|aim|guess) higher\b/i;
/** Only the farthest hint has these words, and few write it out in full. */
const FARTHEST = /\b(icy|freezing|miserabl[ey])\b/i;

interface Hint {
  game: Game;
  guess: Guess;
  distance: number;
  /** Its lines without numbers and directions, and without those that every response has. */
  lines: OutputLine[];
  claims: Match[];
}

/** Such a game need not be played to its end to be found wanting. */
export function lacksHints({ facts }: Session, { run }: Game): boolean {
  const texts = [...facts.strings, outputOf(run)];
  const isEnglish = texts.some((text) => /guess|number/i.test(text));
  return isEnglish && !texts.some((text) => /scald|extremely|\bicy|miserabl/i.test(text));
}

/** One check for each of the exercise's hints and each verdict on it. */
export async function* checkHints(session: Session, games: Game[]): AsyncIterable<Check> {
  const hints = hintsIn(games);
  const usualWords = new Set(hints.filter(fits).flatMap(({ lines }) => wordsIn(textOf(lines))));
  const meanings = new Map(hints.map(({ lines }) => [textOf(lines), new Set<string>()]));
  for (const { lines, distance } of hints) meanings.get(textOf(lines))?.add(temperature(distance));

  const seen = new Set<string>();
  for (const hint of hints.toSorted((a, b) => a.distance - b.distance)) {
    const wording = textOf(hint.lines);
    // Words that the grader does not know are wrong only if they stand for two different hints.
    const isKnown =
      hint.claims.length > 0 && wordsIn(wording).every((word) => usualWords.has(word));
    const isSure = isKnown || meanings.get(wording)?.size !== 1;
    const finding = checkDirection(hint) ?? checkTemperature(hint, isSure, hints);
    const key = `${temperature(hint.distance)} ${finding.code}`;
    if (!seen.has(key)) yield await inShortestGame(session, hint, finding);
    seen.add(key);
  }
  const hasDirections = hints.some(({ guess }) => guess.text.search(SAYS.direction) !== -1);
  if (!hasDirections && hints.every(fits) && meanings.size <= PHRASES.length)
    yield { finding: remark('no-direction') };
  yield covered('the hint at each distance that the secrets allowed, above and below');
}

/** A fault is shown in a game that starts with its guess, if it happens there too. */
async function inShortestGame(session: Session, hint: Hint, finding: Finding): Promise<Check> {
  const { game, guess, distance } = hint;
  const direction = guess.value < game.secret ? 'too low' : 'too high';
  const expected = `${temperature(distance)} (${direction}), as the secret is ${game.secret}`;
  const short = isRight(finding)
    ? game
    : await play(session, [guess.value, game.secret], game.setup);
  const [first] = short.guesses;
  const isSame = short.isWon && short.secret === game.secret && isSameHint(first, guess);
  const { lines } = isSame ? first : guess;
  const marks = finding.code === 'wrong-direction' ? [TOO_HIGH, TOO_LOW] : [SAYS.temperature];
  const marked = lines.filter(({ text }) => marks.some((mark) => mark.test(text)));
  const output = spanOver(marked.length > 0 ? marked : lines.slice(0, 1));
  return { run: (isSame ? short : game).run, expected, finding: { ...finding, output } };
}

function isSameHint(a: Guess, b: Guess): boolean {
  return a.value === b.value && a.text.replace(/\d/g, '') === b.text.replace(/\d/g, '');
}

function hintsIn(games: Game[]): Hint[] {
  // The end of a lost game is no hint.
  const misses = games.flatMap((game) =>
    game.guesses
      .slice(0, -1)
      .flatMap((guess) => (guess.value === game.secret ? [] : { game, guess })),
  );
  const all = misses.map(({ guess }) => wordingOf(guess.lines));
  const varying = withoutCommon(all);
  const own = varying.flat().length > 0 ? varying : all;
  const claimOf = new Map(
    [...new Set(own.flat().map(({ text }) => text))].map((text) => [text, claimIn(text)]),
  );
  return misses.map(({ game, guess }, index) => ({
    game,
    guess,
    distance: Math.abs(guess.value - game.secret),
    lines: own[index],
    claims: own[index].flatMap(({ text }) => claimOf.get(text) ?? []),
  }));
}

export function wordingOf(lines: OutputLine[]): OutputLine[] {
  return lines.flatMap((line) => {
    const words = wordsIn(line.text.replace(SAYS.direction, '')).filter((word) => !/\d/.test(word));
    return words.length > 0 ? { ...line, text: words.join(' ') } : [];
  });
}

function claimIn(text: string): Match | undefined {
  const match = phraseIn(text, PHRASES);
  const isShortened = FARTHEST.test(text) && (match?.phrase ?? 'cold') === 'cold';
  return isShortened ? { phrase: temperature(FAR), isExact: false } : match;
}

function fits({ claims, distance }: Hint): boolean {
  return claims.length > 0 && claims.every(({ phrase }) => phrase === temperature(distance));
}

function checkDirection({ guess, game }: Hint): Finding | undefined {
  const [isHigh, isLow] = [TOO_HIGH.test(guess.text), TOO_LOW.test(guess.text)];
  return isHigh === isLow || isHigh === guess.value > game.secret
    ? undefined
    : wrong('wrong-direction');
}

function checkTemperature(hint: Hint, isSure: boolean, all: Hint[]): Finding {
  const { claims, distance } = hint;
  if (fits(hint))
    return claims[0].isExact ? RIGHT : remark('misspells-phrase', { phrase: claims[0].phrase });
  if (!isSure) return doubt('own-hint');
  if (claims.length === 0) return wrong('no-hint');
  if (claims.some(({ phrase }) => phrase !== claims[0].phrase)) return wrong('several-hints');
  return wrong('wrong-hint', { distance }, causeOf(hint, all));
}

function causeOf(
  { claims: [{ phrase }], distance, guess, game }: Hint,
  all: Hint[],
): Cause | undefined {
  const sameSide = all.filter(
    (one) => one.guess.value > one.game.secret === guess.value > game.secret,
  );
  const isHottest = ({ claims }: Hint): boolean => claims.at(0)?.phrase === temperature(1);
  if (sameSide.every(isHottest) && !all.every(isHottest)) return { code: 'distance-without-abs' };
  // A limit is off by one if this distance alone has moved to the hint beside it.
  const isBeside = [distance - 1, distance + 1].map(temperature).includes(phrase);
  const isAlone = all.every((one) => fits(one) || Math.abs(one.distance - distance) !== 1);
  return isBeside && isAlone ? { code: 'hint-limit', detail: { distance } } : undefined;
}
