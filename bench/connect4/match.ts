import {
  type BoardSize,
  drop,
  legalMoves,
  nextDisc,
  replay,
} from '../../src/lib/exercises/connect4.js';
import { pick, seededRandom } from '../../src/lib/random.js';

/** Gives the column to play after some moves. */
export type Player = (moves: string) => number;

export interface MatchResult {
  wins: number;
  draws: number;
  losses: number;
  /** A draw counts as half a win. */
  percent: number;
}

const OPENING_MOVES = 4;

/** Plays each random opening from both sides. The result is the first player's. */
export function playMatch(
  player: Player,
  rival: Player,
  size: BoardSize,
  games: number,
): MatchResult {
  const random = seededRandom(1);
  const tally = { wins: 0, draws: 0, losses: 0 };
  for (let pair = 0; pair < games / 2; pair++) {
    let opening = replay('', size);
    while (opening.moves.length < OPENING_MOVES)
      opening = drop(opening, pick(legalMoves(opening), random));
    for (const side of ['X', 'O']) {
      let game = opening;
      while (game.result === 'unfinished') {
        game = drop(game, String((nextDisc(game) === side ? player : rival)(game.moves)));
      }
      tally[game.result === 'draw' ? 'draws' : game.result === side ? 'wins' : 'losses']++;
    }
  }
  return { ...tally, percent: (100 * (tally.wins + tally.draws / 2)) / games };
}
