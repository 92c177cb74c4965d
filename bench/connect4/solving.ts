/** `--solve` and the C++ peer, on files of positions with known scores. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInstalled, PYFINAL, SCRATCH, timeInTurn } from '../measure.js';

/** Each file's name starts with the size of its board. */
const POSITIONS_PER_FILE = {
  '7x6-middle-medium': 500,
  '7x6-begin-medium': 50,
  '9x8': 30,
  '7x6-end-easy': 500,
  '7x6-middle-easy': 500,
  '7x6-begin-easy': 500,
};
const PEER_SOURCE = fileURLToPath(new URL('plain-solver.cpp', import.meta.url));

interface Answer {
  moves: string;
  score: number;
  nodes: number;
}

export function raceSolvers(data: string, full: boolean): void {
  if (!isInstalled('g++')) console.log("The solver's peer is skipped: g++ is missing.");
  const rows = Object.entries(POSITIONS_PER_FILE).map(([name, count]) => {
    const lines = readFileSync(join(data, 'connect4', `${name}.txt`), 'utf8').split('\n');
    return [name, race(name.slice(0, 3), lines.slice(0, count), full ? 5 : 1)];
  });
  console.table(Object.fromEntries(rows));
}

function race(size: string, lines: string[], rounds: number): object {
  const input = join(SCRATCH, 'positions');
  writeFileSync(input, lines.join('\n'));
  const commands = [[...PYFINAL, 'connect4', '--solve', '--json', '--size', size]];
  if (isInstalled('g++')) commands.push([compiledPeer(size)]);
  const jobs = commands.map((command) => ({ command, input }));
  const [ours, peer] = timeInTurn(jobs, rounds).map(({ seconds, output }) => ({
    seconds,
    nodes: checkedNodes(output, lines),
  }));
  const row = { positions: lines.length, nodes: ours.nodes, seconds: ours.seconds.toFixed(2) };
  if (peer === undefined) return row;
  return {
    ...row,
    'peer nodes': peer.nodes,
    'node ratio': (ours.nodes / peer.nodes).toFixed(2),
    'time ratio': (ours.seconds / peer.seconds).toFixed(2),
  };
}

function compiledPeer(size: string): string {
  const binary = join(SCRATCH, `plain-solver-${size}`);
  const flags = ['-std=c++17', '-O3', `-DCOLUMNS=${size[0]}`, `-DROWS=${size[2]}`];
  if (!existsSync(binary)) execFileSync('g++', [...flags, PEER_SOURCE, '-o', binary]);
  return binary;
}

/** The nodes of all the answers, once each score has been checked against its line. */
function checkedNodes(output: string, lines: string[]): number {
  const answers = output.split('\n');
  return lines.reduce((sum, line, index) => {
    const { moves, score, nodes } = JSON.parse(answers[index]) as Answer;
    if (line !== `${moves} ${score}`) throw new Error(`A solver gives ${score} for ${line}`);
    return sum + nodes;
  }, 0);
}
