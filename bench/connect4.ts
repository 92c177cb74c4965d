/** The solver against a peer in C++, and the levels against sparring partners. */
import { type Level, Opponent } from '../src/lib/connect4/opponent.js';
import { formatSize, STANDARD_SIZE } from '../src/lib/exercises/connect4.js';
import { seededRandom } from '../src/lib/random.js';
import { alphaBetaPlayer } from './connect4/alpha-beta.js';
import { type Player, playMatch } from './connect4/match.js';
import { raceSolvers } from './connect4/solving.js';
import { type Job, peakMemory, PYFINAL, type Suite } from './measure.js';

function levelPlayer(level: Level, cpuSeconds: number[] = []): Player {
  const opponent = new Opponent(STANDARD_SIZE, level, seededRandom(1));
  return (moves) => {
    const start = process.cpuUsage();
    const column = opponent.bestColumn(moves);
    const { user, system } = process.cpuUsage(start);
    cpuSeconds.push((user + system) / 1e6);
    return column;
  };
}

function playMatches(full: boolean): void {
  const times: number[] = [];
  const hard = levelPlayer('hard', times);
  const medium = levelPlayer('medium');
  const matches: [name: string, player: Player, rival: Player, games: number][] = [
    ['medium against easy', medium, levelPlayer('easy'), 100],
    ['hard against medium', hard, medium, full ? 20 : 2],
    ['hard against depth-6 alpha-beta', hard, alphaBetaPlayer(STANDARD_SIZE, 6), full ? 100 : 2],
  ];
  console.log(
    `Matches on ${formatSize(STANDARD_SIZE)}: random openings, each played from both sides`,
  );
  const results = matches.map(([name, player, rival, games]) => [
    name,
    playMatch(player, rival, STANDARD_SIZE, games),
  ]);
  console.table(Object.fromEntries(results));
  const mean = (times.reduce((sum, time) => sum + time, 0) / times.length).toFixed(2);
  const slowest = Math.max(...times).toFixed(2);
  console.log(`CPU time of ${times.length} hard moves: mean ${mean} s, slowest ${slowest} s`);
}

function measureMemory(full: boolean): void {
  const connect4 = (flags: string): string[] => [...PYFINAL, 'connect4', ...flags.split(' ')];
  const seconds = full ? 60 : 15;
  const jobs: Record<string, Job> = {
    'a hard move': { command: connect4('--best --size 7x6 --moves 44') },
    [`--solve for ${seconds} s`]: {
      command: connect4(`--solve --moves 5 --timeout ${seconds}`),
      exitCodes: [2],
    },
  };
  for (const [name, job] of Object.entries(jobs)) {
    console.log(`Peak memory of ${name}: ${peakMemory(job) ?? 'unknown without GNU time'} MiB`);
  }
}

export const run: Suite = ({ data, full }) => {
  if (data === undefined) console.log('The solver is skipped: it needs --data.');
  else raceSolvers(data, full);
  playMatches(full);
  measureMemory(full);
};
