import { closingRemark, guessHint, HIGHEST, LOWEST, parseGuess } from '../lib/exercises/guess.js';
import { plural } from '../lib/text.js';
import { type CommandSpec, valueOption } from './shared/command.js';

export const command: CommandSpec<{ secret?: number }> = {
  description: 'Guess a number from 1 to 50. Each hint says how hot or cold the guess is.',
  options: [valueOption('--secret <n>', 'set the number', parseGuess)],
  examples: ['pyfinal guess', "printf '25\\n37\\n' | pyfinal guess --secret 37"],

  async run(_, options, io) {
    const secret = options.secret ?? io.random().between(LOWEST, HIGHEST);
    const player = io.dialogue();
    const { red, cyan, bold } = io.narrationColors;
    player.tell('Welcome to the Guessing Game!');
    player.tell(`I picked a number between ${LOWEST} and ${HIGHEST}. Try and guess!`);

    const guesses: number[] = [];
    for (;;) {
      const guess = await player.ask({ prompt: 'Your guess?', parse: parseGuess });
      guesses.push(guess);
      const hint = guessHint(secret, guess);
      if (hint === null) break;
      const paint = hint.temperature.endsWith('cold') ? cyan : red;
      player.tell(`Your guess is ${paint(hint.temperature)} (${hint.direction})`);
    }

    const tries = guesses.length;
    player.tell(`Congratulations. You figured it out in ${plural(tries, 'try', 'tries')}.`);
    player.tell(bold(closingRemark(tries)));
    io.result({ secret, guesses, tries });
  },
};
