import { Option } from 'commander';
import { countLetters, type LetterCount } from '../lib/exercises/letters.js';
import { tallyLetters } from '../lib/input/fast/letter-tally.js';
import { barChart } from '../lib/terminal/drawing.js';
import type { Io } from '../lib/terminal/io.js';
import type { CommandSpec } from './shared/command.js';

export const command: CommandSpec<{ each?: boolean }> = {
  description: 'Counts the letters, of any script, in all of the input.',
  operands: { '[text...]': 'the text' },
  options: [new Option('--each', 'also list every letter with its count, commonest first')],
  examples: ['pyfinal letters "Python 3.2"', 'pyfinal letters --each < novel.txt'],

  async run(args, options, io) {
    const { letters, digits, each } = await count(args, options.each === true, io);
    if (!options.each) return io.answer(String(letters), { letters, digits });
    const ranked = [...each].sort(
      ([a, aCount], [b, bCount]) => bCount - aCount || (a < b ? -1 : 1),
    );
    const text = [letters, ...barChart(ranked)].join('\n');
    io.answer(text, { letters, digits, each: Object.fromEntries(ranked) });
  },
};

async function count(args: string[], wantsEach: boolean, io: Io): Promise<LetterCount> {
  if (args.length > 0) return countLetters(args.join(' '));
  if (io.isPiped) return tallyLetters(io.blocks(), wantsEach);
  return (await io.prompter()).ask({ prompt: 'Count the letters of:', parse: countLetters });
}
