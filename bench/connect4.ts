/** The solver against given figures for Pascal Pons's, and the levels against sparring partners. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Level, Opponent } from '../src/lib/connect4/opponent.js';
import { formatSize, STANDARD_SIZE } from '../src/lib/exercises/connect4.js';
import { seededRandom } from '../src/lib/random.js';
import { alphaBetaPlayer } from './connect4/alpha-beta.js';
import { type Player, playMatch } from './connect4/match.js';
import { type Job, peakMemory, PYFINAL, SCRATCH, type Suite, timeInTurn } from './measure.js';

interface PositionSet {
  name: string;
  count: number;
  /** The C++ solver's nodes and seconds. They are given figures, not measured in this run. */
  baseline?: [nodes: number, seconds: number];
}

const SETS: PositionSet[] = [
  { name: '7x6-middle-medium', count: 500, baseline: [19.8e6, 3] },
  { name: '7x6-begin-medium', count: 50, baseline: [68.0e6, 11] },
  { name: '9x8', count: 30, baseline: [9.1e6, 2.2] },
  { name: '7x6-end-easy', count: 500 },
  { name: '7x6-middle-easy', count: 500 },
  { name: '7x6-begin-easy', count: 500 },
];
const HARD_SET: PositionSet = { name: '7x6-begin-hard', count: 20 };

function solveSet({ name, count, baseline }: PositionSet, data: string): Record<string, unknown> {
  const lines = readFileSync(join(data, 'connect4', `${name}.txt`), 'utf8')
    .split('\n')
    .slice(0, count);
  const input = join(SCRATCH, name);
  writeFileSync(input, lines.join('\n'));
  const command = [
    ...PYFINAL,
    'connect4',
    '--solve',
    '--json',
    '--size',
    name.slice(0, 3),
    '--timeout',
    '600',
  ];
  const [{ seconds, output }] = timeInTurn([{ command, input }], 1);
  const answers = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { moves: string; score: number; nodes: number });
  const wrong = lines.find(
    (line, index) => line !== `${answers[index].moves} ${answers[index].score}`,
  );
  if (wrong !== undefined) throw new Error(`The solver disagrees with ${name} on ${wrong}`);
  const nodes = answers.reduce((sum, answer) => sum + answer.nodes, 0);
  const ratios = baseline && {
    'of its nodes': (nodes / baseline[0]).toFixed(2),
    'of its time': (seconds / baseline[1]).toFixed(2),
  };
  return { positions: count, nodes, seconds: seconds.toFixed(2), ...ratios };
}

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
  else {
    console.log("--solve, as a whole process, and against the given figures of Pons's solver");
    const sets = full ? [...SETS, HARD_SET] : SETS;
    console.table(Object.fromEntries(sets.map((set) => [set.name, solveSet(set, data)])));
  }
  playMatches(full);
  measureMemory(full);
};
