/** `rps --replay`: the AI takes the opponent's place in recorded games. */
import { freshSeed, seededRandom } from '../../lib/random.js';
import { createAi, type Level, replay } from '../../lib/rps/ai.js';
import { makeInitials, parseGame } from '../../lib/rps/notation.js';
import type { Io } from '../../lib/terminal/io.js';
import { answerEach, joined } from '../shared/items.js';
import { Score } from './score.js';

export function replayGames(args: string[], level: Level, rounds: number, io: Io): Promise<void> {
  // Each game starts from the same seed, so its answer does not depend on the lines above it.
  const seed = io.seed ?? freshSeed();
  return answerEach(joined(args), io, {
    prompt: "A player's throws, a space, and the opponent's:",
    parse: parseGame,
    answer(game) {
      const player = game.player.subarray(0, rounds);
      const throws = replay({ ...game, player }, createAi(level, seededRandom(seed)));
      const score = new Score();
      player.forEach((thrown, round) => score.add(thrown, throws[round]));
      const ai = makeInitials(throws);
      io.answer(ai, { you: makeInitials(player), ai, ...score });
    },
  });
}
