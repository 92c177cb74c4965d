/** The recorded games of people, and the one split of them that training and measuring share. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseGame, type Game } from '../src/lib/rps/notation.js';

export const GAME_FILES = ['human-vs-adaptive-bots.txt', 'human-vs-fixed-bots.txt'];

/** Lines 1, 3, 5, ... are for training and tuning; lines 2, 4, 6, ... only for measuring. */
export function readGames(folder: string, file: string): { training: Game[]; heldOut: Game[] } {
  const games = readFileSync(join(folder, file), 'utf8').trim().split('\n').map(parseGame);
  return {
    training: games.filter((_, index) => index % 2 === 0),
    heldOut: games.filter((_, index) => index % 2 === 1),
  };
}
