/** The AI against recorded people. */
import { join } from 'node:path';
import { GAME_FILES, readGames } from '../../scripts/rps/games.js';
import { train } from '../../scripts/rps/training.js';
import { seededRandom } from '../../src/lib/random.js';
import { PredictingAi, replay } from '../../src/lib/rps/ai.js';
import { payoff } from '../../src/lib/rps/moves.js';
import { type Game, parseInitials } from '../../src/lib/rps/notation.js';
import { PYFINAL, timeInTurn } from '../measure.js';
import { LEARNING_BOTS } from './learning-bots.js';
import { mean, summary } from './match.js';

const OPENING = 20;
const FOLDS = 4;
const PEERS = ['Markov, order 2', 'Greenberg-like'];

export function measurePeople(folder: string, full: boolean): void {
  const files = GAME_FILES.map((file) => readGames(folder, file));
  const heldOut = full ? crossValidate(files) : undefined;
  if (!full) console.log('Skipped the held-out figures, which need training: give --full.');

  files.forEach((games, index) => {
    const file = GAME_FILES[index];
    console.log(`\n${file}, net wins a round: in all rounds, and in the first ${OPENING}`);
    if (heldOut) {
      report('the AI, held out', games, heldOut[index]);
      // Only the odd-numbered lines were used to choose the design and its settings.
      report('the same, even lines: not tuned on', evenLines(games), evenLines(heldOut[index]));
    }
    for (const name of PEERS) report(name, games, replayByBot(name, games));

    const command = [...PYFINAL, 'rps', '--replay', '--seed', '1'];
    const [{ output, seconds }] = timeInTurn([{ command, input: join(folder, file) }], 1);
    report('--replay, trained on these', games, output.trim().split('\n').map(parseInitials));
    console.log(`  --replay took ${seconds.toFixed(1)} s`);
  });
}

/** Replays each game with weights trained on the other folds. Every fourth line is one fold. */
function crossValidate(files: Game[][]): Uint8Array[][] {
  const weights = Array.from({ length: FOLDS }, (_, fold) =>
    train(
      files.flatMap((games) => games.filter((_, line) => line % FOLDS !== fold)),
      seededRandom(1),
    ),
  );
  return files.map((games) =>
    games.map((game, line) =>
      replay(game, new PredictingAi(seededRandom(line), weights[line % FOLDS])),
    ),
  );
}

function evenLines<T>(lines: T[]): T[] {
  return lines.filter((_, index) => index % 2 === 1);
}

function replayByBot(name: string, games: Game[]): Uint8Array[] {
  return games.map(({ player, opponent }, line) => {
    const bot = LEARNING_BOTS[name](seededRandom(line));
    const [own, other] = [[...opponent], [...player]];
    return player.map((_, round) => bot(own.slice(0, round), other.slice(0, round)));
  });
}

function report(name: string, games: Game[], answers: Uint8Array[]): void {
  const nets = games.map(({ player }, line) =>
    Array.from(player, (thrown, round) => payoff(answers[line][round], thrown)),
  );
  const openings = nets.map((net) => mean(net.slice(0, OPENING)));
  const label = `${name} (${games.length})`.padEnd(42);
  console.log(`  ${label}${summary(nets.map(mean), 3)}  ${summary(openings, 3)}`);
}
