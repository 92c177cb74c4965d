import { rollDice } from '../lib/dice.js';
import { InputError } from '../lib/errors.js';
import { DICE_PER_HAND, nameHand } from '../lib/exercises/yatzee.js';
import { diceOf, handsFromArguments, readHands } from '../lib/input/hands.js';
import { parseWholeBetween } from '../lib/numbers.js';
import { drawDice } from '../lib/terminal/drawing.js';
import type { Io } from '../lib/terminal/io.js';
import { type CommandSpec, valueOption } from './shared/command.js';
import { printAnswers, readProblemInput } from './shared/judge.js';

const INSTRUCTION = 'Paste or type the hands, five dice to a line.';
const MOST_ROLLS = 1_000_000_000;

export const command: CommandSpec<{ roll?: number }> = {
  description:
    'Names hands of five dice: pair, two-pairs, three, four, yatzee, full-house, small-straight, ' +
    'big-straight or none. Piped input has the number of hands, then a line for each.',
  operands: { '[dice...]': 'dice from 1 to 6, five to a hand' },
  options: [
    valueOption('--roll [hands]', 'roll hands, draw them and name them', (text) =>
      parseWholeBetween(text, 1, MOST_ROLLS, 'a number of hands'),
    ).preset(1),
  ],
  examples: ['pyfinal yatzee 1 6 6 1 6', 'pyfinal yatzee < problem.txt', 'pyfinal yatzee --roll 3'],

  async run(args, options, io) {
    if (options.roll !== undefined) return roll(options.roll, args, io);
    const hands =
      args.length > 0
        ? handsFromArguments(args)
        : await readProblemInput(io, INSTRUCTION, readHands);
    printAnswers(hands, io, (hand) => {
      const dice = diceOf(hand);
      const name = nameHand(dice);
      return { text: name, json: { dice, name } };
    });
  },
};

function roll(hands: number, args: string[], io: Io): void {
  if (args.length > 0) throw new InputError('--roll rolls its own dice: give it or dice, not both');
  const random = io.random();
  for (let hand = 0; hand < hands; hand++) {
    const dice = rollDice(DICE_PER_HAND, random);
    const name = nameHand(dice);
    io.answer(`${drawDice(dice)}\n${name}`, { dice, name });
  }
}
