/** Whether a won game's count of tries and closing remark are right. */
import { closingRemark } from '../../../exercises/guess.js';
import { plural } from '../../../text.js';
import { type Check, covered } from '../../core/check.js';
import { doubt, type Finding, isRight, remark, RIGHT, wrong } from '../../core/finding.js';
import { type OutputLine, spanOver } from '../../core/output.js';
import { numbersIn, wordsIn } from '../../dialogue/text.js';
import type { Session } from '../../engine/session.js';
import { phraseIn, textOf, withoutCommon } from '../observing.js';
import { wordingOf } from './hints.js';
import type { Game } from './play.js';

/** What marks each closing remark, by the fewest tries that earn it. */
const REMARKS = new Map([
  [1, /\blucky\b/i],
  [2, /\bamazing\b/i],
  [5, /\bok(ay)?\b/i],
  [7, /\bmeh\b/i],
  [8, /not your game/i],
  [10, /\bworst\b/i],
]);
/** With fewer of the exercise's remarks than this, a program has a scale of its own. */
const FEWEST_REMARKS = 3;
const COUNT_IN_WORDS = /\b(one|two|three|first|second|third)\b/i;
const COUNT_STATED = /\b(in|took( you)?) \d+ (tr|guess|attempt)/i;
const SAMPLE_TRIES = 3;

export function* checkEndings({ facts }: Session, games: Game[]): Iterable<Check> {
  const endings = games.map(({ guesses }) => guesses[guesses.length - 1].lines);
  const numbers = withoutCommon(endings.map((lines) => countsIn(textOf(lines))));
  const counts = games.map(({ secret }, index) =>
    numbers[index].map(Number).filter((one) => one !== secret),
  );
  const remarks = withoutCommon(endings.map((lines) => remarksIn(textOf(lines))));
  // A test that is always true hides most remarks, so the source says whether they were meant.
  const isMeant =
    new Set(facts.strings.flatMap(remarksIn)).size > FEWEST_REMARKS &&
    endings.some((lines) => phraseIn(textOf(lines), [...REMARKS.keys()].map(closingRemark)));
  const hasRemarks = isMeant || new Set(remarks.flat()).size >= FEWEST_REMARKS;
  const ownWords = withoutCommon(endings.map((lines) => wordsIn(textOf(wordingOf(lines)))));
  const usualWords = new Set(ownWords.filter((_, index) => remarks[index].length > 0).flat());

  for (const [index, { run, guesses }] of games.entries()) {
    const tries = guesses.length;
    const finding = checkCount(games, counts, index);
    const sample = tries === SAMPLE_TRIES ? 'A whole game' : undefined;
    yield { run, expected: `a win in ${plural(tries, 'try', 'tries')}`, finding, sample };
    if (!hasRemarks || !isRight(finding)) continue;
    const isReworded = usualWords.size > 0 && ownWords[index].some((word) => !usualWords.has(word));
    const closing = checkRemark(endings[index], remarks[index], tries, isReworded);
    yield { run, expected: closingRemark(tries), finding: closing, isEdge: true };
  }
  yield covered('the count of tries');
  if (hasRemarks) yield covered('the closing remark for each count');
}

function countsIn(text: string): string[] {
  return numbersIn(text.replace(/(?<=\d)(st|nd|rd|th)/g, ''));
}

function remarksIn(text: string): string[] {
  return [...REMARKS].flatMap(([tries, words]) => (words.test(text) ? closingRemark(tries) : []));
}

/** `counts` has, for each game, the numbers in its ending that may be its count. */
function checkCount(games: Game[], counts: number[][], index: number): Finding {
  const { guesses } = games[index];
  const tries = guesses.length;
  const { lines, text } = guesses[tries - 1];
  if (lines.length === 0) return wrong('win-not-told');
  if (countsIn(text).includes(String(tries)) || (tries === 1 && counts[index].length === 0))
    return RIGHT;
  if (counts[index].length === 0) {
    // A count that is the same in every game is not among `counts`.
    const stated = lines.find((line) => COUNT_STATED.test(line.text));
    if (stated) return { ...wrong('wrong-tries'), output: stated };
    const isInPrompt = numbersIn(guesses[tries - 2].text).includes(String(tries));
    const isInWords = games.some((game) => COUNT_IN_WORDS.test(game.guesses.at(-1)?.text ?? ''));
    return { ...(isInPrompt || isInWords ? doubt : wrong)('no-tries'), output: spanOver(lines) };
  }
  const isAlwaysOff = (by: number): boolean =>
    games.every(
      (game, at) => counts[at].length === 0 || counts[at].includes(game.guesses.length + by),
    );
  const code = isAlwaysOff(-1) ? 'tries-one-short' : isAlwaysOff(1) && 'tries-one-over';
  const output = lines.find((line) => countsIn(line.text).includes(String(counts[index][0])));
  return { ...wrong('wrong-tries', {}, code ? { code } : undefined), output };
}

function checkRemark(
  lines: OutputLine[],
  made: string[],
  tries: number,
  isReworded: boolean,
): Finding {
  const phrase = closingRemark(tries);
  if (made.join() === phrase) return RIGHT;
  if (made.length === 0 && isReworded) return remark('own-closing', { phrase });
  const marked = lines.filter(({ text }) => remarksIn(text).length > 0);
  // A remark that every game makes is not among those `made`, and is right for some.
  if (remarksIn(textOf(marked)).join() === phrase) return RIGHT;
  const detail = { tries: plural(tries, 'try', 'tries') };
  if (marked.length === 0) return { ...wrong('no-closing', detail), output: spanOver(lines) };
  return { ...wrong('wrong-closing', detail), output: spanOver(marked) };
}
