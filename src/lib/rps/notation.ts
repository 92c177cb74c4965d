/** Throws as text. They are read into bytes, since one line may hold millions. */
import { badValue, InputError } from '../errors.js';
import { THROWS } from '../exercises/rps.js';
import { findKeyword } from '../input/keywords.js';
import { plural, quote, withCommas } from '../text.js';
import type { Move } from './moves.js';

const INITIALS = 'RPS';
const NOT_AN_INITIAL = /[^RPSrps]/u;

/** A recorded game: a player's throws, and the opponent's in the same rounds. */
export interface Game {
  player: Uint8Array;
  opponent: Uint8Array;
}

/** What a player answered: any number of throws, and whether to stop after them. */
export interface Answer {
  throws: Uint8Array;
  quits: boolean;
}

/** `[0, 1, 2]` as "RPS". */
export function makeInitials(moves: ArrayLike<Move>): string {
  const codes = new Uint8Array(moves).map((move) => INITIALS.charCodeAt(move));
  return new TextDecoder().decode(codes);
}

export function parseInitials(text: string): Uint8Array {
  const wrong = NOT_AN_INITIAL.exec(text);
  if (wrong) {
    const place = `in round ${withCommas(wrong.index + 1)}`;
    throw new InputError(`${quote(wrong[0])} ${place} is not a throw: use R, P or S`);
  }
  return new Uint8Array(text.length).map((_, at) => INITIALS.indexOf(text[at].toUpperCase()));
}

/** Reads names and initials, such as "rock, paper" or "RPSR", up to any "quit". */
export function parseAnswer(text: string): Answer {
  const throws = new Uint8Array(text.length);
  let count = 0;
  for (const [word] of text.matchAll(/[^\s,;]+/g)) {
    const keyword = findKeyword(word, [...THROWS, 'quit']);
    if (keyword === 'quit') return { throws: throws.subarray(0, count), quits: true };
    if (keyword === undefined && NOT_AN_INITIAL.test(word)) throw notAThrow(word);
    const moves = parseInitials(keyword?.[0] ?? word);
    throws.set(moves, count);
    count += moves.length;
  }
  if (count === 0) throw notAThrow(text);
  return { throws: throws.subarray(0, count), quits: false };
}

function notAThrow(text: string): InputError {
  return badValue(text, 'is not a throw: use rock, paper, scissors or quit');
}

/** Reads a player's throws, a tab and the opponent's. Spaces will do for the tab. */
export function parseGame(line: string): Game {
  const sides = line.trim().split(/\s+/, 3);
  if (sides.length !== 2) {
    throw badValue(
      line,
      "is not a game: give a player's throws, a tab and the opponent's, or pipe in a file of games",
    );
  }
  const [player, opponent] = sides.map(parseInitials);
  if (player.length !== opponent.length) {
    const counts = `${plural(player.length, 'throw')} against ${withCommas(opponent.length)}`;
    throw badValue(line, `has ${counts}: give both sides one for each round`);
  }
  return { player, opponent };
}
