/** The commands against the shell's own tools, and at ten times the size. */
import { rmSync, statSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { isInstalled, peakMemory, PYFINAL, type Suite, timeInTurn } from './measure.js';
import { writeInput } from './pipelines/inputs.js';
import { type Load, LOADS, type Race, races } from './pipelines/races.js';

const ITEMS = 1_000_000;
const ROUNDS = 5;

export const run: Suite = ({ full, only }) => {
  const known = [...races(), ...LOADS].map(({ name }) => name);
  const wanted = only?.split(',') ?? (full ? known : races().map(({ name }) => name));
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no row "${unknown}": use ${known.join(', ')}`);
    process.exit(2);
  }
  const rows: Record<string, object> = {};
  for (const race of races().filter(({ name }) => wanted.includes(name))) {
    const [peer] = race.peer;
    if (isAbsolute(peer) || isInstalled(peer)) rows[race.name] = measure(race, full);
    else console.log(`${race.name}: skipped, because its peer ${peer} is missing`);
  }
  for (const load of LOADS.filter(({ name }) => wanted.includes(name))) {
    rows[load.name] = measureLoad(load);
  }
  console.table(rows);
  if (!isInstalled('time')) console.log('Peak memory needs GNU time, which is missing.');
  if (!full && !only) console.log('With --full, it also measures 10M items and the limit.');
};

function measureLoad({ args, input: maker, items }: Load): object {
  const input = writeInput(maker, items);
  const row = {
    'MiB read': Math.round(statSync(input).size / 2 ** 20),
    MiB: peakMemory({ command: [...PYFINAL, ...args], input }),
  };
  rmSync(input);
  return row;
}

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
