import { Option } from 'commander';
import { atLine, InputError } from '../lib/errors.js';
import { holdWhole } from '../lib/input/blocks.js';
import { NumberPile } from '../lib/input/fast/number-pile.js';
import { pileAverages, type StreamedAverages } from '../lib/input/fast/pile-averages.js';
import type { Line, Shortcut } from '../lib/input/lines.js';
import { type ListOptions, ListReader, numberRows } from '../lib/input/number-list.js';
import type { Io } from '../lib/terminal/io.js';
import { histogram } from './average/histogram.js';
import type { CommandSpec } from './shared/command.js';
import { JsonList } from './shared/json-list.js';
import { checkColumn, decimalsOption, listOptions } from './shared/numbers.js';

interface Options extends ListOptions {
  decimals?: number;
  histogram?: boolean;
}

/** The input can be gone through more than once: first for its commas, then for its numbers. */
type Rows = (shortcut?: Shortcut) => Iterable<Line>;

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
    const averages = pileAverages(pile, options.decimals);
    if (io.json) return printJson(averages, io);
    printText(averages, io);
    if (options.histogram) io.out.line(['', ...histogram(pile)].join('\n'));
  },
};

async function readPile(args: string[], options: Options, io: Io): Promise<NumberPile> {
  checkColumn(args, options, io);
  const fromLine = (text: string): NumberPile => pileUp(() => [{ text }], options, io);
  if (args.length > 0) return fromLine(args.join(' '));
  if (!io.isPiped) return (await io.prompter()).ask({ prompt: 'Enter numbers:', parse: fromLine });

  const blocks = holdWhole(io.blocks());
  // Without a comma there is nothing to decide, which saves a pass over the input.
  const comma = blocks.some(({ bytes }) => bytes.includes(',')) ? options.comma : 'separator';
  const rows: Rows = (shortcut) =>
    numberRows(io.progress.track('Reading', blocks), options, io.note, shortcut);
  return pileUp(rows, { ...options, comma }, io);
}

function pileUp(rows: Rows, options: Options, io: Io): NumberPile {
  const reader = new ListReader(options, io.note);
  const reading = reader.commaReading(rows());
  const pile = new NumberPile();
  const add = (text: string): void => pile.add(text);
  for (const row of rows((bytes, start, end) => pile.addShort(bytes, start, end))) {
    atLine(row.number, () => reader.read(row, add, reading));
  }
  reader.finish();
  if (pile.count === 0) throw new InputError('there are no numbers: give some, such as 7 7 4 4 9');
  return pile;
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
