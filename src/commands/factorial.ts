import { checkFactorial, factorial } from '../lib/exercises/factorial.js';
import type { ListOptions } from '../lib/input/number-list.js';
import { parseWhole } from '../lib/numbers.js';
import { withCommas } from '../lib/text.js';
import type { CommandSpec } from './shared/command.js';
import { answerEachNumber, listOptions } from './shared/numbers.js';

const SLOW_FROM = 200_000;

export const command: CommandSpec<ListOptions> = {
  description: 'Prints every digit of n! = 1 × 2 × ... × n, for n from 0 to 1,000,000.',
  operands: { '[numbers...]': 'whole numbers' },
  options: listOptions(),
  examples: ['pyfinal factorial 6', 'seq 20 | pyfinal factorial'],

  run: (args, options, io) =>
    answerEachNumber(args, options, io, {
      prompt: 'The factorial of which number?',
      parse(text) {
        const n = Number(parseWhole(text));
        checkFactorial(n, text);
        return n;
      },
      answer(n) {
        if (n >= SLOW_FROM) io.progress.announce(`Working out ${withCommas(n)}!`);
        const digits = String(factorial(n));
        io.answer(digits, { n, factorial: digits });
      },
    }),
};
