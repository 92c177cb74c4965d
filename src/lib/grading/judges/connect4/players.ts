/** What a program calls its two players, and so which of them it says has won. */
import { withoutColours as plain } from '../../core/output.js';
import { plainLines } from '../../dialogue/text.js';
import { type Claim, claimsIn, type Names, type Side, tokensIn } from '../duel/claims.js';
import { COMPUTER, FIRST, ITSELF, NUMBERED, PERSON, SECOND } from '../duel/phrases.js';
import { NAMES } from '../duel/way-in.js';
import { GridReader, linesOf } from './grid.js';
import type { Layout } from './layout.js';
import { COLOURS, TELLS_OF_A_MOVE } from './phrases.js';

const MOST_TALK = 4000;

export interface Players {
  /** Names that the program has shown to be theirs. */
  sure: Names;
  /** Those too that are theirs by custom, as "Player 1" is the one who starts. */
  likely: Names;
  /** Whether there is one person, whom a bare "Victory!" is about. */
  isAlone: boolean;
}

/** `screens` are those of a game in which nobody has won yet. */
export function playersOf(layout: Layout, screens: string[]): Players {
  const reader = new GridReader(layout);
  const talk = screens.map((screen) => {
    const lines = linesOf(screen).filter((line) => reader.rowOf(line) === undefined);
    return tokensIn(
      plainLines(lines.join('\n'))
        .filter((line) => !TELLS_OF_A_MOVE.test(line))
        .join('\n')
        .slice(-MOST_TALK),
    );
  });
  const among =
    (words: string[]) =>
    (word: string): boolean =>
      words.includes(word);
  const byDisc = namesBy(among(namesOfDisc(layout.signs[1])), among(namesOfDisc(layout.signs[2])));
  const byTurn = layout.hasComputer
    ? namesBy(
        (word) => PERSON.test(word),
        (word) => COMPUTER.test(word) || ITSELF.test(word),
      )
    : namesBy(among(calledBefore(talk, 0)), among(calledBefore(talk, 1)));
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
    isAlone: layout.hasComputer,
  };
}

export function winnerIn(said: string[], names: Names): Claim['winner'] {
  const winners = claimsIn(said, names).flatMap(({ winner }) => winner ?? []);
  return winners.find((winner) => winner !== 'draw') ?? winners.at(0);
}

/** With no verb that is known, as in another language, it is whoever the message names alone. */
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
