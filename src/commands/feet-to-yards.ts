import { feetToYards } from '../lib/exercises/feet-to-yards.js';
import { changeInPieces } from '../lib/input/long-lines.js';
import type { ListOptions } from '../lib/input/number-list.js';
import { parseNumber } from '../lib/numbers.js';
import type { CommandSpec } from './shared/command.js';
import { answerEachNumber, decimalsOption, listOptions } from './shared/numbers.js';

// A unit that another number follows at once, as in 5'6, is left in to be refused.
const UNIT = /(?<=[\d.])\s{0,8}(feet|foot|ft\.?|['′’])(?=[\s,;"\])]|$)/gi;
const BETWEEN_LENGTHS = /(?<=[\s,;])[-+\d]/;

export const command: CommandSpec<ListOptions & { decimals?: number }> = {
  description: 'Converts feet to yards, to 15 significant digits.',
  operands: { '[lengths...]': "lengths in feet: 9, 9ft, 9 feet or 9'" },
  options: [decimalsOption(), ...listOptions()],
  examples: ['pyfinal feet-to-yards 9 10', 'pyfinal feet-to-yards 20ft --decimals 2'],

  run: (args, options, io) =>
    answerEachNumber(args, options, io, {
      prompt: 'How many feet?',
      prepare: (line) => changeInPieces(line, BETWEEN_LENGTHS, (text) => text.replace(UNIT, '')),
      parse: (text) => parseNumber(text).toFixed(),
      answer(feet) {
        const yards = feetToYards(feet, options.decimals);
        io.answer(yards, { feet, yards });
      },
    }),
};
