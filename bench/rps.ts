/** Rock Paper Scissors against recorded people and sparring bots: see docs/rps.md. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../src/lib/random.js';
import { createAi } from '../src/lib/rps/ai.js';
import { payoff } from '../src/lib/rps/moves.js';
import { makeInitials, parseInitials, type Game } from '../src/lib/rps/notation.js';
import { PYFINAL, SCRATCH, timeInTurn, type SuiteOptions } from './measure.js';
import { LEARNING_BOTS } from './rps-learning-bots.js';
import { COPY_BOTS, playMatch } from './rps-match.js';
import { GAME_FILES, readGames } from './rps-people.js';
import { anyMove, SIMPLE_BOTS } from './rps-simple-bots.js';

const OPENING = 20;
const MATCH_ROUNDS = 1000;
/** The settings were tuned on matches with lower numbers. */
const FIRST_MATCH = 10_000;
const PEERS = ['Markov, order 2', 'Greenberg-like'];

export function run({ data, full }: SuiteOptions): void {
  if (data === undefined) console.log('Skipped the recorded people: give --data.');
  else for (const file of GAME_FILES) measurePeople(join(data, 'rps'), file);
  measureBots(full ? 100 : 10);
  measurePace();
}

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

/** The mean and its standard error. */
function summary(values: number[], places: number): string {
  const centre = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
  return `${centre.toFixed(places).padStart(6)} ± ${error.toFixed(places)}`;
}

function measurePeople(folder: string, file: string): void {
  const { heldOut, training } = readGames(folder, file);
  console.log(`\n${file}, net wins a round: in all rounds, and in the first ${OPENING}`);
  const report = (name: string, games: Game[], answers: Uint8Array[]): void => {
    const nets = games.map(({ player }, game) =>
      Array.from(player, (thrown, round) => payoff(answers[game][round], thrown)),
    );
    const openings = nets.map((net) => mean(net.slice(0, OPENING)));
    console.log(`  ${name.padEnd(36)}${summary(nets.map(mean), 3)}  ${summary(openings, 3)}`);
  };
  report(`the AI, ${heldOut.length} held-out games`, heldOut, replayByBinary(heldOut));
  for (const name of PEERS) {
    const answers = heldOut.map(({ player, opponent }, game) => {
      const bot = LEARNING_BOTS[name](seededRandom(game));
      return player.map((_, round) =>
        bot([...opponent.subarray(0, round)], [...player.subarray(0, round)]),
      );
    });
    report(`${name}, the same games`, heldOut, answers);
  }
  report(`the AI, ${training.length} training games`, training, replayByBinary(training));
}

function replayByBinary(games: Game[]): Uint8Array[] {
  const input = join(SCRATCH, 'games');
  const lines = games.map(
    (game) => `${makeInitials(game.player)}\t${makeInitials(game.opponent)}\n`,
  );
  writeFileSync(input, lines.join(''));
  const command = [...PYFINAL, 'rps', '--replay', '--seed', '1'];
  const [{ output }] = timeInTurn([{ command, input }], 1);
  return output.trim().split('\n').map(parseInitials);
}

function measureBots(matches: number): void {
  console.log(`\nNet wins in ${MATCH_ROUNDS} rounds, over ${matches} matches with each bot`);
  const bots = Object.entries({ ...SIMPLE_BOTS, ...LEARNING_BOTS, ...COPY_BOTS });
  const means = bots.map(([name, make]) => {
    const nets = Array.from({ length: matches }, (_, match) =>
      playMatch(make, FIRST_MATCH + match, MATCH_ROUNDS),
    );
    console.log(`  ${name.padEnd(36)}${summary(nets, 1)}`);
    return mean(nets);
  });
  const worst = Math.min(...means);
  console.log(`  mean of ${bots.length} bots: ${mean(means).toFixed(1)}`);
  console.log(`  worst: ${worst.toFixed(1)} (${bots[means.indexOf(worst)][0]})`);
}

function measurePace(): void {
  const random = seededRandom(1);
  const ai = createAi('hard', random);
  const microsecondsEach = (rounds: number): number => {
    const start = process.cpuUsage();
    for (let round = 0; round < rounds; round++) ai.learn(anyMove(random), ai.choice);
    return process.cpuUsage(start).user / rounds;
  };
  const [, early, , late] = [10_000, 20_000, 150_000, 20_000].map(microsecondsEach);
  console.log(`\nCPU time a round: ${early.toFixed(1)} µs in rounds 10,001 to 30,000,`);
  console.log(`and ${(late / early).toFixed(2)} times that in rounds 180,001 to 200,000`);
}
