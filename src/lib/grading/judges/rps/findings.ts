/** What each round of a table comes to. */
import { type Outcome, rpsOutcome, THROWS } from '../../../exercises/rps.js';
import { doubt, type Finding, RIGHT, wrong } from '../legacy.js';
import type { Session } from '../legacy.js';
import { tokensIn } from '../duel/claims.js';
import { COMPLAINS } from './phrases.js';
import { throwOf } from './reading.js';
import { EXPECTED, type Round } from './table.js';

const SAID: Record<Outcome, string> = {
  win: 'the player wins',
  lose: 'the player loses',
  draw: 'a draw',
};
const RULES = 'rock beats scissors, scissors beat paper, and paper beats rock';
const UNREAD = doubt('does not state its throw and the outcome in words that the grader can read');

export function expectedOf({ mine, theirs }: Round): string {
  return theirs ? `${SAID[rpsOutcome(mine, theirs)]}: ${mine} against ${theirs}` : EXPECTED;
}

export function findingOf(round: Round, rounds: Round[], session: Session): Finding {
  const { mine, theirs, outcomes, column, run, hasEnded } = round;
  const mishap = hasEnded
    ? session.mishap(
        run,
        rounds.some((one) => one.outcomes.length > 0),
      )
    : undefined;
  if (mishap !== undefined) return mishap;
  if (outcomes.length === 0) return ofSilence(round, rounds);
  if (outcomes.length > 1) return wrong(undefined, 'states outcomes that disagree');
  const fitsOneThrow = THROWS.some((one) =>
    column.every((other, at) => other.outcomes[0] === rpsOutcome(THROWS[at], one)),
  );
  if (theirs === undefined) {
    const isRead = column.length > 0 && column.every((other) => other.outcomes.length > 0);
    return isRead && !fitsOneThrow
      ? wrong(RULES, 'states outcomes that fit no throw of the computer')
      : UNREAD;
  }
  if (outcomes[0] === rpsOutcome(mine, theirs)) return RIGHT;
  const named = new Set(column.flatMap((other) => other.named ?? []));
  if (fitsOneThrow && named.size > 1)
    return doubt('seems to find the right winner, but names the wrong throw');
  return wrong(causeOf(rounds), 'states the wrong outcome');
}

/** A round with no outcome is a fault if it has no words of its own, or only a complaint. */
function ofSilence(round: Round, rounds: Round[]): Finding {
  const told = rounds.filter(({ outcomes }) => outcomes.length > 0);
  if (new Set(told.map(({ outcomes }) => outcomes[0])).size < 2) return UNREAD;
  const wordsOf = ({ news }: Round): string[] =>
    tokensIn(news.join('\n')).filter((word) => !throwOf(word) && !/[\d\p{P}]/u.test(word));
  const elsewhere = told.map(wordsOf);
  const isCommon = (word: string): boolean => elsewhere.every((words) => words.includes(word));
  const own = wordsOf(round).filter((word) => !isCommon(word));
  if (own.length === 0 || round.news.some((line) => COMPLAINS.test(line))) {
    return wrong('no branch covers this pair of throws', 'states no outcome');
  }
  // Words that are kept for equal throws mean a draw, whatever they are.
  const isOnlyOnDraws = (word: string): boolean =>
    rounds.every((one) => wordsOf(one).includes(word) === (one.mine === one.theirs));
  return own.some(isOnlyOnDraws) && round.mine === round.theirs ? RIGHT : UNREAD;
}

function causeOf(rounds: Round[]): string {
  const isSwapped = rounds.every(
    ({ mine, theirs, outcomes }) => theirs && outcomes[0] === rpsOutcome(theirs, mine),
  );
  return isSwapped ? 'winning and losing are swapped' : RULES;
}
