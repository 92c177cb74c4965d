import { Option } from 'commander';
import { PROVEN_BELOW, testPrime } from '../lib/exercises/prime.js';
import { isSmallPrime, isSmallWhole } from '../lib/input/fast/small-primes.js';
import type { ListOptions } from '../lib/input/number-list.js';
import { parseWhole } from '../lib/numbers.js';
import type { Io } from '../lib/terminal/io.js';
import type { CommandSpec } from './shared/command.js';
import { answerEachNumber, listOptions } from './shared/numbers.js';

interface Verdict {
  n: string;
  prime: boolean;
  proven: boolean;
}

export const command: CommandSpec<ListOptions & { quiet?: boolean }> = {
  description:
    'Says whether each whole number is prime: proven below 2^64, by the Baillie-PSW test above.',
  operands: { '[numbers...]': 'whole numbers' },
  options: [
    new Option('-q, --quiet', 'print nothing, and exit 1 unless all are prime'),
    ...listOptions(),
  ],
  examples: ['pyfinal prime 7 9', 'pyfinal prime --quiet 97 && echo yes'],

  run: (args, options, io) =>
    answerEachNumber(args, options, io, {
      prompt: 'Which number might be prime?',
      parse: (text) => (isSmallWhole(text) ? text : String(parseWhole(text))),
      answer(n) {
        const verdict = judge(n, io);
        if (!options.quiet) io.answer(n + (verdict.prime ? ' is prime' : ' is not prime'), verdict);
        else if (!verdict.prime) io.answerNo();
      },
    }),
};

function judge(n: string, io: Io): Verdict {
  if (isSmallWhole(n)) return { n, prime: isSmallPrime(Number(n)), proven: true };
  const prime = testPrime(BigInt(n), (done) => io.progress.update('Testing', done));
  // A number that fails the test is composite for certain, whatever its size.
  return { n, prime, proven: !prime || BigInt(n) < PROVEN_BELOW };
}
