/** Rock Paper Scissors against recorded people and sparring bots: see docs/rps.md. */
import { join } from 'node:path';
import { seededRandom } from '../src/lib/random.js';
import { type Ai, createAi } from '../src/lib/rps/ai.js';
import type { Move } from '../src/lib/rps/moves.js';
import type { SuiteOptions } from './measure.js';
import { LEARNING_BOTS } from './rps/learning-bots.js';
import { COPY_BOTS, mean, playMatch, summary, THE_AI } from './rps/match.js';
import { measurePeople } from './rps/people.js';
import { anyMove, type BotMaker, SIMPLE_BOTS } from './rps/simple-bots.js';
import { UNSEEN_BOTS } from './rps/unseen-bots.js';

const MATCH_ROUNDS = 1000;
/** The settings were tuned on matches with lower numbers. */
const FIRST_MATCH = 10_000;

export function run({ data, full }: SuiteOptions): void {
  if (data === undefined) console.log('Skipped the recorded people: give --data.');
  else measurePeople(join(data, 'rps'), full);
  measureBots(full ? 100 : 10);
  console.log('\nCPU time a round');
  const random = seededRandom(2);
  measurePace('random throws', () => anyMove(random));
  measurePace('always rock', () => 0);
}

function measureBots(matches: number): void {
  const peerMatches = matches / 5;
  console.log(`\nNet wins in ${MATCH_ROUNDS} rounds against each bot:`);
  console.log(`the AI over ${matches} matches, and the Greenberg-like bot over ${peerMatches}`);
  const field = { ...SIMPLE_BOTS, ...LEARNING_BOTS, ...UNSEEN_BOTS, ...COPY_BOTS };
  const results = Object.entries(field).map(([name, bot]) => {
    const nets = (player: BotMaker, length: number): number[] =>
      Array.from({ length }, (_, match) =>
        playMatch(player, bot, FIRST_MATCH + match, MATCH_ROUNDS),
      );
    const ours = nets(THE_AI, matches);
    // The mind reader reads only the AI, so the copies are left out of the comparison.
    const peers = name in COPY_BOTS ? [] : nets(LEARNING_BOTS['Greenberg-like'], peerMatches);
    console.log(
      `  ${name.padEnd(36)}${summary(ours, 1).padEnd(16)}${peers.length > 0 ? summary(peers, 1) : ''}`,
    );
    return { name, ours, peers };
  });
  const groups = { simple: SIMPLE_BOTS, learning: LEARNING_BOTS, unseen: UNSEEN_BOTS };
  for (const [group, bots] of Object.entries(groups)) {
    const rows = results.filter(({ name }) => name in bots);
    const [ours, peers] = [rows.flatMap((row) => row.ours), rows.flatMap((row) => row.peers)].map(
      mean,
    );
    console.log(
      `  mean of ${rows.length} ${group} bots: ${ours.toFixed(0)}, and ${peers.toFixed(0)}`,
    );
  }
}

/** A young game and an old one take turns, so that a busy machine slows both alike. */
function measurePace(name: string, nextThrow: () => Move): void {
  const microsecondsEach = (ai: Ai, rounds: number): number => {
    const start = process.cpuUsage();
    for (let round = 0; round < rounds; round++) ai.learn(nextThrow(), ai.choice);
    return process.cpuUsage(start).user / rounds;
  };
  const aged = (rounds: number): Ai => {
    const ai = createAi('hard', seededRandom(1));
    microsecondsEach(ai, rounds);
    return ai;
  };
  const old = aged(50_000);
  const turns = Array.from({ length: 10 }, () =>
    [aged(1000), old].map((ai) => microsecondsEach(ai, 1000)),
  );
  const [early, late] = [0, 1].map((game) => mean(turns.map((turn) => turn[game])));
  const ratio = (late / early).toFixed(2);
  console.log(
    `  ${name}: ${early.toFixed(0)} µs after 1,000 rounds, ${ratio} times that after 50,000`,
  );
}
