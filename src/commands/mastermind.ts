import { formatHint, mastermindHint } from '../lib/exercises/mastermind.js';
import { codeOf, guessesFromArguments, readGuesses } from '../lib/input/guesses.js';
import type { Io } from '../lib/terminal/io.js';
import type { CommandSpec } from './shared/command.js';
import { printAnswers, readProblemInput } from './shared/judge.js';

const INSTRUCTION = 'Paste or type the secret and the number of guesses, then the guesses.';

export const command: CommandSpec<object> = {
  description:
    'Gives the hint X-Y for each guess at a secret of four different digits: X digits are right ' +
    'and in place, Y are right but elsewhere. Piped input starts with the secret and the number ' +
    'of guesses.',
  operands: { '[codes...]': 'the secret, then the guesses' },
  examples: ['pyfinal mastermind 1492 2013 1865', 'pyfinal mastermind < problem.txt'],

  run: (args, _, io) => giveHints(args, io),
};

async function giveHints(args: string[], io: Io): Promise<void> {
  const { secret, guesses } =
    args.length > 0
      ? guessesFromArguments(args)
      : await readProblemInput(io, INSTRUCTION, readGuesses);
  printAnswers(guesses, io, (number) => {
    const guess = codeOf(number);
    const hint = mastermindHint(secret, guess);
    return { text: formatHint(hint), json: { guess, ...hint } };
  });
}
