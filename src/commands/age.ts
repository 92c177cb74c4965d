import { parseYear } from '../lib/calendar.js';
import { type Ages, calculateAges, DEFAULT_TARGET_YEAR } from '../lib/exercises/age.js';
import type { ListOptions } from '../lib/input/number-list.js';
import { type CommandSpec, valueOption } from './shared/command.js';
import { answerEachNumber, listOptions } from './shared/numbers.js';

interface Options extends ListOptions {
  year?: number;
  in: number;
}

export const command: CommandSpec<Options> = {
  description: 'From a birth year alone: the age now, and the age in 2035.',
  operands: { '[years...]': 'birth years, of four digits' },
  options: [
    valueOption('--year <year>', "use this year and not the clock's", parseYear),
    valueOption('--in <year>', 'the other year', parseYear).default(DEFAULT_TARGET_YEAR),
    ...listOptions(),
  ],
  examples: ['pyfinal age 1990', 'pyfinal age 1990 --in 2050'],

  run(args, options, io) {
    const year = options.year ?? new Date().getFullYear();
    return answerEachNumber(args, options, io, {
      prompt: 'In what year were you born?',
      parse: (text) => calculateAges(parseYear(text), year, options.in),
      answer: (ages) => io.answer(sentence(ages), ages),
    });
  },
};

function sentence({ age, year, targetAge, targetYear }: Ages): string {
  const verb = targetYear < year ? 'were' : 'will be';
  return `You are ${age} now and ${verb} ${targetAge ?? 'not yet born'} in ${targetYear}.`;
}
