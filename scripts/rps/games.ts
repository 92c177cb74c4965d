/** The recorded games of people, which training and measuring both read. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseGame, type Game } from '../../src/lib/rps/notation.js';

export const GAME_FILES = ['human-vs-adaptive-bots.txt', 'human-vs-fixed-bots.txt'];

export function readGames(folder: string, file: string): Game[] {
  return readFileSync(join(folder, file), 'utf8').trim().split('\n').map(parseGame);
}
