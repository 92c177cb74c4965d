/** The commands against the shell's own tools, and at ten times the size. */
import { basename, isAbsolute } from 'node:path';
import { isInstalled, peakMemory, PYFINAL, type Suite, timeInTurn } from './measure.js';
import { writeInput } from './pipelines/inputs.js';
import { type Race, races } from './pipelines/races.js';

const ITEMS = 1_000_000;
const ROUNDS = 5;

export const run: Suite = ({ full }) => {
  const rows: Record<string, object> = {};
  for (const race of races()) {
    const [peer] = race.peer;
    const name = race.args.join(' ') + (race.input ? ', 1M' : '');
    if (isAbsolute(peer) || isInstalled(peer)) rows[name] = measure(race, full);
    else console.log(`${name}: skipped, because its peer ${peer} is missing`);
  }
  console.table(rows);
  if (!isInstalled('time')) console.log('Peak memory needs GNU time, which is missing.');
  if (!full) console.log('With --full, it also measures 10M items.');
};

function measure(race: Race, full: boolean): object {
  const { args, peer, goal, rounds = ROUNDS, agree = (a, b) => a === b } = race;
  const job = {
    command: [...PYFINAL, ...args],
    input: race.input && writeInput(race.input, ITEMS),
  };
  const [ours, theirs] = timeInTurn([job, { ...job, command: peer }], rounds);
  if (!agree(ours.output, theirs.output)) throw new Error(`${args[0]} and ${peer[0]} disagree`);
  const row = {
    peer: basename(peer[0]),
    'our ms': Math.round(1000 * ours.seconds),
    'its ms': Math.round(1000 * theirs.seconds),
    ratio: rounded(ours.seconds / theirs.seconds),
    goal,
    MiB: peakMemory(job),
  };
  if (!full || race.input === undefined) return row;
  const largeJob = { ...job, input: writeInput(race.input, 10 * ITEMS) };
  const [small, large] = timeInTurn([job, largeJob], 3);
  return {
    ...row,
    '10M / 1M': rounded(large.seconds / small.seconds),
    'MiB at 10M': peakMemory(largeJob),
  };
}

function rounded(ratio: number): number {
  return Number(ratio.toFixed(2));
}
