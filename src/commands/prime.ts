import { Option } from 'commander';
import { PROVEN_BELOW, testPrime } from '../lib/exercises/prime.js';
import { smallPrimeShortcut } from '../lib/input/fast/small-primes.js';
import type { ListOptions } from '../lib/input/number-list.js';
import { parseWhole } from '../lib/numbers.js';
import type { CommandSpec } from './shared/command.js';
import { answerEachNumber, listOptions } from './shared/numbers.js';

export const command: CommandSpec<ListOptions & { quiet?: boolean }> = {
  description:
    'Says whether each whole number is prime: proven below 2^64, by the Baillie-PSW test above.',
  operands: { '[numbers...]': 'whole numbers' },
  options: [
    new Option('-q, --quiet', 'print nothing, and exit 1 unless all are prime'),
    ...listOptions(),
  ],
  examples: ['pyfinal prime 7 9', 'pyfinal prime --quiet 97 && echo yes'],

  run(args, options, io) {
    function print(n: number | bigint, prime: boolean): void {
      if (options.quiet) {
        if (!prime) io.answerNo();
      } else if (io.json) {
        // A number that fails the test is composite for certain, whatever its size.
        io.out.json({ n: String(n), prime, proven: !prime || n < PROVEN_BELOW });
      } else {
        io.out.integer(n);
        io.out.write(prime ? ' is prime\n' : ' is not prime\n');
      }
    }

    return answerEachNumber(args, options, io, {
      prompt: 'Which number might be prime?',
      parse: parseWhole,
      answer(n) {
        const prime = testPrime(n, (done) => io.progress.update('Testing', done));
        print(n, prime);
      },
      shortcut: smallPrimeShortcut(print),
    });
  },
};
