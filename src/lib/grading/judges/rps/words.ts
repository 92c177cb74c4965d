/** Reads the computer's throw and the outcome out of what follows each of our throws. */
import { type Outcome, type Throw, THROWS } from '../../../exercises/rps.js';
import { type Claim, claimsIn, clausesIn, type Names, tokensIn } from '../duel/claims.js';
import { COMPUTER, FILLER, ITSELF, NAMES, PERSON } from '../duel/phrases.js';
import {
  BEATS,
  CHOOSES,
  CONSOLES,
  FORESEES,
  NUMBERED_PLAYER,
  OF_THE_MATCH,
  PRAISES,
  THROW_WORDS,
  VERSUS,
} from './phrases.js';

/** What a program said in one round. */
export interface Statement {
  /** The throw that it says the computer made. */
  named?: Throw;
  /** The first that it states, and any that contradict it. */
  outcomes: { outcome: Outcome; line: string }[];
  /** The lines that are not in every round. */
  news: string[];
}

const MOST_LINES = 80;

const [FIRST_NAME, SECOND_NAME] = NAMES.map((name) => name.toLowerCase());

export function throwOf(word: string): Throw | undefined {
  return THROWS.find((name) => THROW_WORDS[name].test(word));
}

/** The rounds are read together, so as to leave out what all of them say. */
export function readRounds(rounds: { mine: Throw; lines: string[] }[]): Statement[] {
  const all = rounds.map(({ lines }) => lines.slice(0, MOST_LINES));
  const shared = all.reduce((common, lines) => without(common, without(common, lines)), all[0]);
  const news = all.map((lines) => without(lines, shared));
  const nicknames = rounds.flatMap(({ mine }, at) => nicknamesIn(news[at], mine));
  const words = news.flat().flatMap(tokensIn);
  // Where there is a computer and no "you", "I" is the player.
  const itself =
    words.some((word) => COMPUTER.test(word)) && !words.some((word) => PERSON.test(word)) ? 0 : 1;
  const names: Names = (word) => {
    if (COMPUTER.test(word) || word === SECOND_NAME || nicknames.includes(word)) return 1;
    if (PERSON.test(word) || word === FIRST_NAME) return 0;
    return ITSELF.test(word) ? itself : undefined;
  };
  const read = (texts: string[][]): Statement['outcomes'][] =>
    rounds.map(({ mine }, at) => outcomesIn(texts[at], mine, names, nicknames.length > 0));
  const named = rounds.map(({ mine }, at) => namedIn(news[at].map(withNames), mine, names));
  // A program that always says "You lose" has that line in every round.
  const isOneOutcome = named.some(Boolean) && read(news).every(({ length }) => length === 0);
  const outcomes = read(isOneOutcome ? all : news);
  return news.map((lines, at) => ({ named: named[at], outcomes: outcomes[at], news: lines }));
}

/** Each of `others` takes away one line that is like it. */
function without(lines: string[], others: string[]): string[] {
  const left = [...others];
  return lines.filter((line) => {
    const at = left.indexOf(line);
    if (at !== -1) left.splice(at, 1);
    return at === -1;
  });
}

function withNames(line: string): string {
  return line.replace(NUMBERED_PLAYER, (_, first) => (first ? FIRST_NAME : SECOND_NAME));
}

function outcomesIn(
  lines: string[],
  mine: Throw,
  names: Names,
  hasNicknames: boolean,
): Statement['outcomes'] {
  const outcomeOf = ({ winner, isWin, isBare, clause }: Claim): Outcome | undefined => {
    if (winner !== undefined) return winner === 'draw' ? winner : winner === 0 ? 'win' : 'lose';
    const isOurNickname = hasNicknames && throwsIn(clause).length === 0;
    return isBare || isOurNickname ? (isWin ? 'win' : 'lose') : undefined;
  };
  const byThrow: Names = (word) => throwOf(word) && (throwOf(word) === mine ? 0 : 1);
  for (const subjects of [names, byThrow]) {
    const claims = lines.flatMap((line) =>
      claimsIn([withNames(line).replace(VERSUS, '').replace(BEATS, 'beats')], subjects).flatMap(
        (claim) => {
          const outcome = outcomeOf(claim);
          return outcome ? { ...claim, outcome, line } : [];
        },
      ),
    );
    const first = claims.find(({ clause }) => !/\d/.test(clause)) ?? claims.at(0);
    if (first === undefined) continue;
    // Only plain words about this round can contradict the first.
    const plain = claims.filter(({ isPlain, line }) => isPlain && !OF_THE_MATCH.test(line));
    return [first, ...plain.filter(({ outcome }) => outcome !== first.outcome)];
  }
  const line = lines.find((one) => PRAISES.test(one) !== CONSOLES.test(one));
  return line === undefined ? [] : [{ outcome: PRAISES.test(line) ? 'win' : 'lose', line }];
}

function throwsIn(text: string): Throw[] {
  return tokensIn(text).flatMap((word) => throwOf(word) ?? []);
}

/** The throw that follows the computer's name, or else the one named that is not ours. */
function namedIn(lines: string[], mine: Throw, names: Names): Throw | undefined {
  const told = lines.filter((line) => new Set(throwsIn(line)).size < 3);
  const clauses = clausesIn(told).filter((clause) => !FORESEES.test(clause));
  const initialOf = (word: string): Throw | undefined => THROWS.find((name) => name[0] === word);
  for (const clause of clauses.filter((one) => claimsIn([one], names).length === 0)) {
    const words = tokensIn(clause).filter((word) => !/\p{P}/u.test(word));
    const at = words.findIndex((word) => names(word) === 1);
    const next = words
      .slice(at + 1, at + 5)
      .find((word) => names(word) === 0 || (throwOf(word) ?? initialOf(word)));
    const hasBoth = new Set(throwsIn(clause)).size > 1;
    const thrown =
      at === -1 || hasBoth ? undefined : (throwOf(next ?? '') ?? initialOf(next ?? ''));
    if (thrown !== undefined) return thrown;
  }
  const others = new Set(clauses.flatMap(throwsIn).filter((one) => one !== mine));
  return others.size === 1 ? [...others][0] : undefined;
}

/** Whoever "chose" a throw that is not ours is the computer. */
function nicknamesIn(lines: string[], mine: Throw): string[] {
  return clausesIn(lines).flatMap((clause) => {
    const words = tokensIn(clause).filter((word) => /\p{L}/u.test(word));
    const at = words.findIndex((word) => CHOOSES.test(word));
    const thrown = throwsIn(clause);
    const subject = words.slice(0, Math.max(at, 0)).filter((word) => !FILLER.test(word));
    const isKnown = subject.some(
      (word) =>
        [COMPUTER, PERSON, ITSELF].some((known) => known.test(word)) ||
        throwOf(word) ||
        word === FIRST_NAME,
    );
    return thrown.length === 1 && thrown[0] !== mine && !isKnown && subject.length <= 2
      ? subject
      : [];
  });
}
