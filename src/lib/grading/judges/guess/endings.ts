/** Whether a won game's count of tries and closing remark are right. */
import { closingRemark } from '../../../exercises/guess.js';
import { plural } from '../../../text.js';
import { doubt, type Finding, likelyCause, RIGHT, wrong } from '../legacy.js';
import type { Session } from '../legacy.js';
import { numbersIn, wordsIn } from '../../dialogue/text.js';
import { withoutCommon } from '../observing.js';
import { wordingOf } from './hints.js';
import { REMARKS, SAYS } from './phrases.js';
import type { KnownGame } from './play.js';

/** With fewer of the exercise's remarks than this, a program has a scale of its own. */
const FEWEST_REMARKS = 3;
/** The game that makes the best sample. */
const SAMPLE_TRIES = 3;

export function checkEndings(session: Session, games: KnownGame[]): void {
  const endings = games.map(({ replies }) => replies.at(-1) ?? '');
  const numbers = withoutCommon(
    endings.map((ending) => numbersIn(ending.replace(/(?<=\d)(st|nd|rd|th)/g, ''))),
  );
  const remarks = withoutCommon(endings.map(remarksIn));
  // A test that is always true hides most remarks, so the source says whether they were meant.
  const written = new Set(session.facts.strings.flatMap(remarksIn));
  const isMeant = written.size > FEWEST_REMARKS && endings.some((one) => remarksIn(one).length > 0);
  const hasRemarks = isMeant || new Set(remarks.flat()).size >= FEWEST_REMARKS;
  const ownWords = withoutCommon(endings.map((ending) => wordsIn(wordingOf(ending).join(' '))));
  const usualWords = new Set(ownWords.filter((_, index) => remarks[index].length > 0).flat());

  games.forEach((game, index) => {
    const tries = game.guesses.length;
    const got = endings[index].trim();
    const sample = tries === SAMPLE_TRIES ? 'A whole game' : undefined;
    const count = checkCount(game, numbers[index].map(Number), numbersIn(got).map(Number), endings);
    const expected = plural(tries, 'try', 'tries');
    session.record(game.run, expected, count, { got, sample });
    if (!hasRemarks || count !== RIGHT) return;
    const isReworded = ownWords[index].some((word) => !usualWords.has(word));
    const finding = checkRemark(remarks[index], tries, isReworded);
    if (finding !== RIGHT)
      session.record(game.run, closingRemark(tries), finding, { got, isEdge: true });
    else if (remarks[index].length === 0) session.remarks.add(`rewords "${closingRemark(tries)}"`);
  });
  session.checked.add('the count of tries');
  if (hasRemarks) session.checked.add('the closing remark for each count');
}

function remarksIn(ending: string): string[] {
  return [...REMARKS]
    .filter(([, words]) => words.test(ending))
    .map(([tries]) => closingRemark(tries));
}

function checkCount(game: KnownGame, varying: number[], all: number[], endings: string[]): Finding {
  const tries = game.guesses.length;
  const counts = varying.filter((number) => number !== game.secret);
  if (all.includes(tries) || (tries === 1 && counts.length === 0)) return RIGHT;
  if (counts.length > 0) {
    const cause = likelyCause(
      [counts.includes(tries - 1), 'the first or the winning guess is not counted'],
      [counts.includes(tries + 1), 'the count starts one too high'],
    );
    return wrong(cause, 'miscounts the tries');
  }
  const problem = 'does not say how many tries it took';
  const isInPrompt = numbersIn(game.replies.at(-2) ?? '').includes(String(tries));
  const mayBeSaid = isInPrompt || endings.some((ending) => SAYS.countInWords.test(ending));
  return mayBeSaid ? doubt(problem) : wrong(undefined, problem);
}

function checkRemark(made: string[], tries: number, isReworded: boolean): Finding {
  const isRight = made.length === 0 ? isReworded : made.join() === closingRemark(tries);
  if (isRight) return RIGHT;
  const problem =
    made.length === 0 ? 'leaves out a closing remark' : 'makes the wrong closing remark';
  return wrong(`check the limits around ${plural(tries, 'try', 'tries')}`, problem);
}
