/** Each piece of work, the tool that a person would otherwise use for it, and the goal. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInstalled, realPython, SCRATCH } from '../measure.js';
import * as inputs from './inputs.js';

export interface Race {
  args: string[];
  input?: inputs.Maker;
  peer: string[];
  /** Our time over the peer's, at most. */
  goal: number;
  rounds?: number;
  agree?: (ours: string, theirs: string) => boolean;
}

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
      args: ['yatzee', '1', '6', '6', '1', '6'],
      peer: [process.execPath, emptyScript],
      goal: 1.5,
      rounds: 101,
      agree: (ours) => ours === 'full-house\n',
    },
    {
      args: ['average'],
      input: inputs.twoDecimals,
      peer: ['datamash', 'mean', '1', 'median', '1', 'mode', '1'],
      goal: 0.5,
      agree: sameAverages,
    },
    { args: ['dedupe'], input: inputs.halfDistinct, peer: ['mawk', '!seen[$0]++'], goal: 0.7 },
    { args: ['reverse'], input: inputs.linesOf32, peer: ['rev'], goal: 0.4 },
    { args: ['prime'], input: inputs.belowBillion, peer: ['factor'], goal: 1, agree: samePrimes },
    { args: ['factorial', '100000'], peer: [python, '-c', PRINT_FACTORIAL], goal: 0.15 },
    { args: ['yatzee'], input: inputs.hands, peer: solution('yatzee.py'), goal: 0.25 },
    { args: ['mastermind'], input: inputs.guesses, peer: solution('mastermind.py'), goal: 0.25 },
  ];
}

/** datamash prints 14 digits, and one of the modes. */
function sameAverages(ours: string, theirs: string): boolean {
  const [[mean], [median], modes] = ours
    .split('\n')
    .map((line) => line.split(' ').slice(1).map(Number));
  const [theirMean, theirMedian, theirMode] = theirs.split('\t').map(Number);
  return Math.abs(mean - theirMean) < 1e-9 && median === theirMedian && modes.includes(theirMode);
}

/** factor prints a prime as "7: 7". */
function samePrimes(ours: string, theirs: string): boolean {
  const verdicts = theirs.replace(/^(\d+): \1$/gm, '$1 is prime').replace(/:.*/g, ' is not prime');
  return ours === verdicts;
}
