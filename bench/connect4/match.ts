import { type BoardSize, drop, nextDisc, replay } from '../../src/lib/exercises/connect4.js';
import { type Random, seededRandom } from '../../src/lib/random.js';

/** Sits down to one game, in which it gives the column to play after some moves. */
export type Player = (random: Random) => (moves: string) => number;

export interface MatchResult {
  wins: number;
  draws: number;
  losses: number;
  /** A draw counts as half a win. */
  percent: number;
  /** How many of the games are unlike each other. */
  distinct: number;
}

/** From the empty board, with a seed to each game. The result is `player`'s, who is X on odd seeds. */
export function playMatch(
  player: Player,
  rival: Player,
  size: BoardSize,
  games: number,
): MatchResult {
  const tally = { wins: 0, draws: 0, losses: 0 };
  const records = new Set<string>();
  for (let seed = 1; seed <= games; seed++) {
    const random = seededRandom(seed);
    const [own, other] = [player(random), rival(random)];
    const side = seed % 2 === 1 ? 'X' : 'O';
    let game = replay('', size);
    while (game.result === 'unfinished') {
      game = drop(game, String((nextDisc(game) === side ? own : other)(game.moves)));
    }
    tally[game.result === 'draw' ? 'draws' : game.result === side ? 'wins' : 'losses']++;
    records.add(game.moves);
  }
  const percent = (100 * (tally.wins + tally.draws / 2)) / games;
  return { ...tally, percent, distinct: records.size };
}
