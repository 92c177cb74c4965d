/** What a program calls its two players, and so which of them it says has won. */
import { stripVTControlCharacters as plain } from 'node:util';
import { plainLines } from '../../talking/text.js';
import { type Claim, claimsIn, type Names, type Side, tokensIn } from '../duel/claims.js';
import { COMPUTER, FIRST, NUMBERED, PERSON, SECOND } from '../duel/phrases.js';
import { NAMES } from '../duel/way-in.js';
import { GridReader, linesOf } from './grid.js';
import type { Layout } from './layout.js';
import { COLOURS } from './phrases.js';

export interface Players {
  /** Names that the program has shown to be theirs. */
  sure: Names;
  /** Those too that are theirs by custom, as "Player 1" is the one who starts. */
  likely: Names;
}

/** `screens` are those of a game in which nobody has won yet. */
export function playersOf(layout: Layout, screens: string[]): Players {
  const reader = new GridReader(layout);
  const talk = screens.map((screen) => {
    const lines = linesOf(screen).filter((line) => reader.rowOf(line) === undefined);
    return tokensIn(plainLines(lines.join('\n')).join('\n'));
  });
  const [ours, theirs] = [layout.signs[1], layout.signs[2]].map(namesOfDisc);
  const byTurn = layout.hasComputer ? [[], []] : [calledBefore(talk, 0), calledBefore(talk, 1)];
  // Words that only one player's turns show may be about the move just made, by the other.
  const areAboutLastMove =
    byTurn[0].length === 0 || byTurn[0].some((word) => theirs.includes(word));
  const [first, second] = areAboutLastMove ? [[], []] : byTurn;
  const sure = namesBy(
    (word) => [...ours, ...first].includes(word) || (layout.hasComputer && isPerson(word)),
    (word) => [...theirs, ...second].includes(word) || (layout.hasComputer && COMPUTER.test(word)),
  );
  const usual = namesBy(
    (word) => FIRST.test(word) || word === NAMES[0].toLowerCase(),
    (word) => SECOND.test(word) || word === NAMES[1].toLowerCase(),
  );
  return { sure, likely: (word) => sure(word) ?? usual(word) };
}

/** In another language, or with no verb, it is whoever the message names alone. */
export function winnerIn(said: string[], names: Names): Claim['winner'] {
  const claims = claimsIn(said, names);
  const stated = claims.find(({ winner }) => winner === 0 || winner === 1) ?? claims.at(0);
  if (stated?.winner !== undefined || stated?.isWin === false) return stated.winner;
  const lines = said.filter((line) => !/\?\W*$/.test(line) && /\p{Ll}{3}|\p{Lu}{5}/u.test(line));
  const words = tokensIn(lines.slice(0, 2).join('\n').replace(NUMBERED, ''));
  const named = new Set(words.flatMap((word) => names(word) ?? []));
  return named.size === 1 ? [...named][0] : undefined;
}

function isPerson(word: string): boolean {
  return (PERSON.test(word) && word !== 'player') || word === NAMES[0].toLowerCase();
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
  return [...new Set(own.at(-1)?.slice(-200))].filter(
    (word) => /[^\p{P}]/u.test(word) && isOwn(word),
  );
}
