import { Option } from 'commander';
import { pileUp, type Rows } from '../lib/input/all-numbers.js';
import { holdWhole } from '../lib/input/blocks.js';
import type { NumberPile } from '../lib/input/fast/number-pile.js';
import type { StreamedAverages } from '../lib/input/fast/sorted-numbers.js';
import { type ListOptions, numberRows } from '../lib/input/number-list.js';
import type { Io } from '../lib/terminal/io.js';
import { histogram } from './average/histogram.js';
import type { CommandSpec } from './shared/command.js';
import { JsonList } from './shared/json-list.js';
import { checkColumn, decimalsOption, listOptions } from './shared/numbers.js';

interface Options extends ListOptions {
  decimals?: number;
  histogram?: boolean;
}

const SLOW_TO_SORT_FROM = 4_000_000;

export const command: CommandSpec<Options> = {
  description: 'Gives the mean, the median and the mode of a list of numbers, exactly.',
  operands: { '[numbers...]': 'the numbers' },
  options: [
    decimalsOption(),
    new Option('--histogram', 'draw the distribution underneath'),
    ...listOptions(),
  ],
  examples: ['pyfinal average 7 7 4 4 9', 'pyfinal average --column score < gradebook.csv'],

  async run(args, options, io) {
    const pile = await readPile(args, options, io);
    if (pile.count >= SLOW_TO_SORT_FROM) io.progress.announce('Sorting');
    const numbers = pile.sorted();
    const averages = numbers.averages(options.decimals);
    if (io.json) return printJson(averages, io);
    printText(averages, io);
    if (options.histogram) io.out.line(['', ...histogram(numbers)].join('\n'));
  },
};

async function readPile(args: string[], options: Options, io: Io): Promise<NumberPile> {
  checkColumn(args, options, io);
  const fromLine = (text: string): NumberPile => pileUp(() => [{ text }], options.comma, io.note);
  if (args.length > 0) return fromLine(args.join(' '));
  if (!io.isPiped) return (await io.prompter()).ask({ prompt: 'Enter numbers:', parse: fromLine });

  const blocks = holdWhole(io.blocks());
  const rows: Rows = (shortcut) =>
    numberRows(io.progress.track('Reading', blocks), options, io.note, shortcut);
  const hasMarks = blocks.some(({ bytes }) => bytes.includes(',') || bytes.includes(';'));
  return pileUp(rows, options.comma ?? (hasMarks ? undefined : 'separator'), io.note);
}

function printText({ mean, median, modes }: StreamedAverages, io: Io): void {
  io.out.write(`mean: ${mean}\nmedian: ${median}\nmode:`);
  let ending = ' none';
  for (const mode of modes) {
    io.out.write(` ${mode}`);
    ending = '';
  }
  io.out.line(ending);
}

function printJson({ modes, ...others }: StreamedAverages, io: Io): void {
  const list = new JsonList(io.out, others, 'modes');
  for (const mode of modes) list.add(mode);
  list.end();
}
