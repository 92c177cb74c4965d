import { DEFAULT_TERMS, fibonacci, parseTermCount } from '../lib/exercises/fibonacci.js';
import { withoutMarks } from '../lib/input/marks.js';
import type { CommandSpec } from './shared/command.js';

export const command: CommandSpec<object> = {
  description: 'Prints the first 15 Fibonacci numbers, each the sum of the two before it.',
  operands: { '[count]': 'how many, up to 10,000' },
  examples: ['pyfinal fibonacci', 'pyfinal fibonacci 100 | pyfinal average'],

  run([count = String(DEFAULT_TERMS)], _, io) {
    const terms = fibonacci(
      parseTermCount(withoutMarks(count, { comma: 'thousands', point: 'decimal' })),
    ).map(String);
    io.answer(terms.join(', '), { terms });
  },
};
