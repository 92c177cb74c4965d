/** What a program calls its two players, and so which of them it says has won. */
import { withoutColours as plain } from '../../core/output.js';
import { type Claim, claimsIn, type Names, type Side, tokensIn } from '../duel/claims.js';
import { COMPUTER, FIRST, ITSELF, NAMES, NUMBERED, PERSON, SECOND } from '../duel/phrases.js';
import type { Mode } from './mode.js';
import { COLOURS, TELLS_OF_A_MOVE } from './phrases.js';

const MOST_TALK = 4000;

export interface Players {
  /** Names that the program has shown to be theirs. */
  sure: Names;
  /** Also the names that are theirs by custom: "Player 1" is usually the one who starts. */
  likely: Names;
  /** Whether there is one person, whom a bare "Victory!" is about. */
  isAlone: boolean;
}

/** `screens` are those of a game in which nobody has won yet. */
export function playersOf(mode: Mode, screens: string[]): Players {
  const talk = screens.map((screen) => tokensIn(plain(talkOf(mode, screen).slice(-MOST_TALK))));
  const byWords = ([first, second]: string[][]): Names =>
    namesBy(
      (word) => first.includes(word),
      (word) => second.includes(word),
    );
  const byDisc = byWords(mode.reader.drawing.signs.slice(1).map(namesOfDisc));
  const byTurn = mode.hasComputer
    ? namesBy(
        (word) => PERSON.test(word),
        (word) => COMPUTER.test(word) || ITSELF.test(word),
      )
    : byWords([calledBefore(talk, 0), calledBefore(talk, 1)]);
  const byCustom = namesBy(
    (word) => FIRST.test(word) || word === NAMES[0].toLowerCase(),
    (word) => SECOND.test(word) || word === NAMES[1].toLowerCase(),
  );
  return {
    sure(word) {
      const sides = [byTurn(word), byDisc(word), byCustom(word)];
      return word === 'player' || (sides.includes(0) && sides.includes(1))
        ? undefined
        : (sides[0] ?? sides[1]);
    },
    likely: (word) => byTurn(word) ?? byDisc(word) ?? byCustom(word),
    isAlone: mode.hasComputer,
  };
}

/** A screen without its board, and without what it says of the last move. */
export function talkOf({ reader }: Mode, screen: string): string {
  const lines = reader.talkIn(screen);
  return lines.filter((line) => !TELLS_OF_A_MOVE.test(line)).join('\n');
}

export function winnerIn(said: string[], names: Names): Claim['winner'] {
  const winners = claimsIn(said, names).flatMap(({ winner }) => winner ?? []);
  return winners.find((winner) => winner !== 'draw') ?? winners.at(0);
}

/** If no verb is known, as in another language, the winner is the only player who is named. */
export function likelyWinnerIn(said: string[], { likely, isAlone }: Players): Claim['winner'] {
  const stated = winnerIn(said, likely);
  const claim = claimsIn(said, likely).at(0);
  if (stated !== undefined) return stated;
  if (isAlone && claim?.isBare) return claim.isWin ? 0 : 1;
  if (claim?.isWin === false) return undefined;
  const lines = said.filter((line) => !line.endsWith('?') && /\p{Ll}{3}|\p{Lu}{5}/u.test(line));
  const words = tokensIn(lines.slice(0, 2).join('\n').replace(NUMBERED, ''));
  const named = new Set(words.flatMap((word) => likely(word) ?? []));
  return named.size === 1 ? [...named][0] : undefined;
}

function namesBy(isFirst: (word: string) => boolean, isSecond: (word: string) => boolean): Names {
  return (word) => (isFirst(word) === isSecond(word) ? undefined : isFirst(word) ? 0 : 1);
}

function namesOfDisc(disc: string): string[] {
  const words = tokensIn(plain(disc)).filter(
    (word) => !/[\p{P}+=]/u.test(word) || /[@#]/.test(word),
  );
  const colours = Object.keys(COLOURS).filter((name) =>
    [disc, ...words].some((sign) => COLOURS[name].test(sign)),
  );
  return [...words, ...colours];
}

/** The words that come more often before every move of one side than before any of the other. */
function calledBefore(talk: string[][], side: Side): string[] {
  const count = (words: string[], word: string): number =>
    words.filter((one) => one === word).length;
  const own = talk.filter((_, turn) => turn % 2 === side);
  // The opening screen may introduce both players.
  const others = talk.filter((_, turn) => turn % 2 !== side && turn > 0);
  const isOwn = (word: string): boolean =>
    own.every((words) => others.every((rest) => count(words, word) > count(rest, word)));
  return [...new Set(own.at(-1))].filter((word) => /[^\p{P}]/u.test(word) && isOwn(word));
}
