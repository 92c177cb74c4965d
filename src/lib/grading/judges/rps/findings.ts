/** What each round comes to. It takes all the rounds to tell which words belong to which. */
import { rpsOutcome, type Throw } from '../../../exercises/rps.js';
import { doubt, type Finding, RIGHT, wrong } from '../../core/finding.js';
import { spanOfTexts } from '../../core/output.js';
import { outputOf } from '../../core/run.js';
import { mishapOf } from '../../engine/endings.js';
import type { Session } from '../../engine/session.js';
import { tokensIn } from '../duel/claims.js';
import { COMPLAINS, YOU_CHOSE } from './phrases.js';
import { outcomeOf, type Round, throwThatFits } from './table.js';
import { throwOf } from './words.js';

const SEARCHED_LENGTH = 10_000;

export function findingOf(round: Round, rounds: Round[], session: Session): Finding {
  const { run, turns, hasEnded, outcomes, news } = round;
  const mishap = hasEnded ? mishapOf(run, session, rounds.some(outcomeOf)) : undefined;
  if (mishap !== undefined) return mishap;
  const finding = outcomes.length > 0 ? ofOutcome(round, rounds) : ofSilence(round, rounds);
  const isOfOutcome = finding.code === 'wrong-outcome' || finding.code === 'outcomes-disagree';
  const lines = isOfOutcome ? [...new Set(outcomes.map(({ line }) => line))] : news;
  return { ...finding, output: spanOfTexts(run, lines, turns.at(-1)) };
}

function ofOutcome(round: Round, rounds: Round[]): Finding {
  const { mine, theirs, named, outcomes, column } = round;
  if (outcomes.length > 1) return wrong('outcomes-disagree');
  const fitting = throwThatFits(column);
  if (theirs === undefined) return doubt('round-unread');
  if (outcomeOf(round) === rpsOutcome(mine, theirs)) {
    const ours = throwOf(YOU_CHOSE.exec(round.news.join('\n'))?.[1].toLowerCase() ?? '') ?? mine;
    if (ours !== mine && column.length > 0) return wrong('own-throw-misnamed', { mine, ours });
    const isShown = named || mine === theirs || column.length === 0 || isPictured(theirs, rounds);
    return isShown ? RIGHT : wrong('throw-hidden');
  }
  if (fitting && column.some((other) => other.named && other.named !== named)) {
    const isEcho = rounds.every((other) => other.named === other.mine);
    return isEcho && !isPictured(fitting, rounds) ? wrong('throw-echoed') : doubt('throw-misnamed');
  }
  const isSwapped = rounds.every(
    (other) => other.theirs && outcomeOf(other) === rpsOutcome(other.theirs, other.mine),
  );
  return wrong(
    'wrong-outcome',
    { mine, theirs },
    isSwapped ? { code: 'outcomes-swapped' } : undefined,
  );
}

/** Whether anything is printed more often for this throw of the computer's, whatever ours is. */
function isPictured(theirs: Throw, rounds: Round[]): boolean {
  const thrownIn = (round: Round): Throw | undefined => throwThatFits(round.column) ?? round.theirs;
  const decided = rounds.filter((round) => thrownIn(round) !== round.mine);
  const textOf = ({ run }: Round): string => outputOf(run).slice(-SEARCHED_LENGTH);
  const own = decided.filter((round) => thrownIn(round) === theirs).map(textOf);
  const all = decided.map(textOf);
  // A computer with only one throw has nothing to tell apart.
  if (own.length === all.length || own.length === 0) return true;
  const fewest = (piece: string, texts: string[]): number =>
    Math.min(...texts.map((text) => text.split(piece).length));
  const pieces = new Set([...own[0].split('\n'), ...own[0].split(/\s+/)].filter(Boolean));
  return [...pieces].some((piece) => fewest(piece, own) > fewest(piece, all));
}

/** A round with no outcome that we can read is a fault if it has no words of its own, or a complaint. */
function ofSilence(round: Round, rounds: Round[]): Finding {
  const { mine, theirs, news } = round;
  const told = rounds.filter(outcomeOf);
  const wordsOf = ({ news }: Round): string[] =>
    tokensIn(news.join('\n')).filter((word) => !throwOf(word) && !/[\d\p{P}]/u.test(word));
  const elsewhere = told.map(wordsOf);
  const own = wordsOf(round).filter((word) => !elsewhere.every((words) => words.includes(word)));
  if (own.length === 0 || news.some((line) => COMPLAINS.test(line))) {
    const against = theirs ? ` and the computer ${theirs}` : '';
    const isReadElsewhere = new Set(told.map(outcomeOf)).size > 1;
    return isReadElsewhere ? wrong('no-outcome', { mine, against }) : doubt('round-unread');
  }
  // Words that are kept for one outcome mean it, if a win or a loss is told in words that we know.
  const isAlike = (other: Round): boolean | undefined =>
    theirs && other.theirs && rpsOutcome(other.mine, other.theirs) === rpsOutcome(mine, theirs);
  const isKept = (word: string): boolean =>
    rounds.every((other) => wordsOf(other).includes(word) === isAlike(other));
  const isAnchored = told.some((other) => outcomeOf(other) !== 'draw');
  return isAnchored && own.some(isKept) ? RIGHT : doubt('round-unread');
}
