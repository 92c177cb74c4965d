import { Option } from 'commander';
import { formatHint, mastermindHint } from '../lib/exercises/mastermind.js';
import { fourDigits, guessesFromArguments, readGuesses } from '../lib/input/guesses.js';
import type { Io } from '../lib/terminal/io.js';
import type { CommandSpec } from './shared/command.js';
import { printAnswers, readProblemInput } from './shared/judge.js';

const INSTRUCTION = 'Paste or type the secret and the number of guesses, then the guesses.';

export const command: CommandSpec<{ play?: boolean; solve?: boolean }> = {
  description:
    'Gives the hint X-Y for each guess at a secret of four different digits: X digits are right ' +
    'and in place, Y are right but elsewhere. Piped input starts with the secret and the number ' +
    'of guesses.',
  operands: { '[codes...]': 'the secret, then the guesses; with --solve, secrets to break' },
  options: [
    new Option('--play', "guess the computer's secret; type hint for help").conflicts('solve'),
    new Option('--solve', 'have the computer guess your secret'),
  ],
  examples: [
    'pyfinal mastermind 1492 2013 1865',
    'pyfinal mastermind < problem.txt',
    'pyfinal mastermind --play',
    'pyfinal mastermind --solve 1492',
  ],

  async run(args, options, io) {
    if (options.play) return (await import('./mastermind/play.js')).play(args, io);
    if (options.solve) return (await import('./mastermind/solve.js')).solve(args, io);
    return giveHints(args, io);
  },
};

async function giveHints(args: string[], io: Io): Promise<void> {
  const { secret, guesses } =
    args.length > 0
      ? guessesFromArguments(args)
      : await readProblemInput(io, INSTRUCTION, readGuesses);
  printAnswers(guesses, io, (number) => {
    const guess = fourDigits(number);
    const hint = mastermindHint(secret, guess);
    return { text: formatHint(hint), json: { guess, ...hint } };
  });
}
