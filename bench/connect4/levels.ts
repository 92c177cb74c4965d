/** The levels against each other and against a sparring partner, and the time of a `hard` move. */
import { type Level, Opponent } from '../../src/lib/connect4/opponent.js';
import { formatSize, STANDARD_SIZE } from '../../src/lib/exercises/connect4.js';
import { alphaBetaPlayer } from './alpha-beta.js';
import { type Player, playMatch } from './match.js';

function levelPlayer(level: Level, cpuSeconds: number[] = []): Player {
  return (random) => {
    const opponent = new Opponent(STANDARD_SIZE, level, random);
    return (moves) => {
      const start = process.cpuUsage();
      const column = opponent.bestColumn(moves);
      const { user, system } = process.cpuUsage(start);
      cpuSeconds.push((user + system) / 1e6);
      return column;
    };
  };
}

export function playMatches(full: boolean): void {
  const times: number[] = [];
  const hard = levelPlayer('hard', times);
  const medium = levelPlayer('medium');
  const alphaBeta: Player = () => alphaBetaPlayer(STANDARD_SIZE, 6);
  const matches: [name: string, player: Player, rival: Player, games: number][] = [
    ['medium against easy', medium, levelPlayer('easy'), 100],
    ['hard against medium', hard, medium, full ? 20 : 2],
    ['hard against depth-6 alpha-beta', hard, alphaBeta, full ? 100 : 2],
  ];
  console.log(`Matches on ${formatSize(STANDARD_SIZE)}: from the empty board, X and O in turn`);
  const results = matches.map(([name, player, rival, games]) => [
    name,
    playMatch(player, rival, STANDARD_SIZE, games),
  ]);
  console.table(Object.fromEntries(results));
  const mean = (times.reduce((sum, time) => sum + time, 0) / times.length).toFixed(2);
  const slowest = Math.max(...times).toFixed(2);
  console.log(`CPU time of ${times.length} hard moves: mean ${mean} s, slowest ${slowest} s`);
}
