/** Each piece of work, the tool that a person would otherwise use for it, and the goal. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInstalled, realPython, SCRATCH } from '../measure.js';
import * as inputs from './inputs.js';

export interface Race {
  name: string;
  args: string[];
  input?: inputs.Maker;
  peer: string[];
  /** Our time over the peer's, at most. */
  goal: number;
  rounds?: number;
  agree?: (ours: string, theirs: string) => boolean;
}

/** Input close to the limit of 256 MiB. Only its memory is measured. */
export interface Load {
  name: string;
  args: string[];
  input: inputs.Maker;
  items: number;
}

export const LOADS: Load[] = [
  { name: 'average-limit', args: ['average'], input: inputs.twoDecimals, items: 38_000_000 },
  { name: 'average-worst', args: ['average'], input: inputs.oneDigit, items: 134_000_000 },
  { name: 'dedupe-limit', args: ['dedupe'], input: inputs.counting, items: 30_000_000 },
];

const PRINT_FACTORIAL =
  'import math, sys; sys.set_int_max_str_digits(0); print(math.factorial(100000))';

export function races(): Race[] {
  const python = isInstalled('python3') ? realPython() : 'python3';
  const solution = (name: string): string[] => [
    python,
    fileURLToPath(new URL(name, import.meta.url)),
  ];
  const emptyScript = join(SCRATCH, 'empty.cjs');
  writeFileSync(emptyScript, '');
  return [
    {
      name: 'start',
      args: ['yatzee', '1', '6', '6', '1', '6'],
      peer: [process.execPath, emptyScript],
      goal: 1.5,
      rounds: 101,
      agree: (ours) => ours === 'full-house\n',
    },
    {
      name: 'average',
      args: ['average'],
      input: inputs.twoDecimals,
      peer: ['datamash', 'mean', '1', 'median', '1', 'mode', '1'],
      goal: 0.5,
      agree: sameAverages,
    },
    {
      name: 'average-floats',
      args: ['average'],
      input: inputs.fullPrecision,
      peer: ['datamash', 'mean', '1', 'median', '1', 'mode', '1'],
      goal: 0.8,
      agree: sameAverages,
    },
    {
      name: 'average-table',
      args: ['average', '--column', 'score'],
      input: inputs.table,
      peer: ['datamash', '-t,', '--header-in', 'mean', '3', 'median', '3', 'mode', '3'],
      goal: 0.8,
      agree: sameAverages,
    },
    {
      name: 'letters',
      args: ['letters'],
      input: inputs.linesOf32,
      peer: ['mawk', '{ count += gsub(/[A-Za-z]/, "") } END { print count }'],
      goal: 0.5,
    },
    {
      name: 'dedupe',
      args: ['dedupe'],
      input: inputs.halfDistinct,
      peer: ['mawk', '!seen[$0]++'],
      goal: 0.7,
    },
    { name: 'reverse', args: ['reverse'], input: inputs.linesOf32, peer: ['rev'], goal: 0.4 },
    {
      name: 'prime',
      args: ['prime'],
      input: inputs.belowBillion,
      peer: ['factor'],
      goal: 1,
      agree: samePrimes,
    },
    {
      name: 'factorial',
      args: ['factorial', '100000'],
      peer: [python, '-c', PRINT_FACTORIAL],
      goal: 0.15,
    },
    {
      name: 'yatzee',
      args: ['yatzee'],
      input: inputs.hands,
      peer: solution('yatzee.py'),
      goal: 0.25,
    },
    {
      name: 'mastermind',
      args: ['mastermind'],
      input: inputs.guesses,
      peer: solution('mastermind.py'),
      goal: 0.25,
    },
  ];
}

/** datamash prints 14 digits, and one of the modes even where no number repeats. */
function sameAverages(ours: string, theirs: string): boolean {
  const [[mean], [median], modes] = ours.split('\n').map((line) => line.split(' ').slice(1));
  const [theirMean, theirMedian, theirMode] = theirs.split(/[\t,]/).map(Number);
  const isNear = (text: string, number: number): boolean => Math.abs(Number(text) - number) < 1e-9;
  const isMode = modes[0] === 'none' || modes.some((mode) => isNear(mode, theirMode));
  return isNear(mean, theirMean) && isNear(median, theirMedian) && isMode;
}

/** factor prints a prime as "7: 7". */
function samePrimes(ours: string, theirs: string): boolean {
  const verdicts = theirs.replace(/^(\d+): \1$/gm, '$1 is prime').replace(/:.*/g, ' is not prime');
  return ours === verdicts;
}
