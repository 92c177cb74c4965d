import { Option } from 'commander';
import { dedupe } from '../lib/exercises/dedupe.js';
import { type Block, holdWhole } from '../lib/input/blocks.js';
import { FirstOccurrences } from '../lib/input/fast/first-occurrences.js';
import { filterList, isClearlyList } from '../lib/input/item-list.js';
import { filledLines, type Line, textsOf } from '../lib/input/lines.js';
import type { Io } from '../lib/terminal/io.js';
import { foldCase } from '../lib/unicode.js';
import type { CommandSpec } from './shared/command.js';
import { JsonList } from './shared/json-list.js';

interface Options {
  split?: boolean;
  lines?: boolean;
  ignoreCase?: boolean;
}

const WORDS_CHECKED_FOR_REPEATS = 10_000;

export const command: CommandSpec<Options> = {
  description:
    'Keeps the first occurrence of each item, in order. The items are the arguments or the lines. ' +
    'A single line of numbers, or in brackets, is a list, and comes back in its own shape.',
  operands: { '[items...]': 'the items' },
  options: [
    new Option('--split', 'make a list of each line').conflicts('lines'),
    new Option('--lines', 'always take whole lines, exactly as they are'),
    new Option('-i, --ignore-case', 'take Ann and ANN for the same'),
  ],
  examples: ['pyfinal dedupe b a b c a', 'pyfinal dedupe "[1, 2, 1]"', 'pyfinal dedupe < list.txt'],

  async run(args, options, io) {
    if (args.length > 0) return fromArguments(args, options, io);
    if (io.isPiped) return fromPipe(holdWhole(io.blocks()), options, io);
    const prompter = await io.prompter();
    const answer = await prompter.ask({ prompt: 'Enter a list:', parse: (text) => text });
    fromArguments([answer], { ...options, split: !options.lines }, io);
  },
};

function fromArguments(args: string[], options: Options, io: Io): void {
  const items = options.lines ? args : args.map((arg) => arg.trim()).filter((item) => item !== '');
  const lines = items.map((text) => ({ text }));
  if (areLists(lines, options, io)) return printLists(lines, options, io);
  const kept = dedupe(items, options.ignoreCase ? foldCase : undefined);
  if (io.json) io.out.json({ items: kept, removed: items.length - kept.length });
  else for (const item of kept) io.out.userText(`${item}\n`);
}

function fromPipe(blocks: Block[], options: Options, io: Io): void {
  if (areLists(filledLines(blocks), options, io))
    return printLists(filledLines(blocks), options, io);
  const firsts = new FirstOccurrences(options.ignoreCase);
  const json = io.json ? new JsonList(io.out, {}, 'items') : undefined;
  for (const block of io.progress.track('Comparing', blocks)) {
    const bytes = firsts.newLines(block.bytes, options.lines);
    if (json === undefined) io.out.userText(bytes);
    else if (bytes.length > 0) for (const item of textsOf({ ...block, bytes })) json.add(item);
  }
  json?.end({ removed: firsts.removed });
}

function areLists(lines: Iterable<Line>, options: Options, io: Io): boolean {
  if (options.split || options.lines) return options.split === true;
  const [first, second] = lines;
  if (first === undefined || second !== undefined) return false;
  if (isClearlyList(first.text)) return true;
  const words = first.text.split(/[\s,;]+/, WORDS_CHECKED_FOR_REPEATS);
  if (dedupe(words, options.ignoreCase ? foldCase : undefined).length < words.length) {
    io.note('the line was kept whole: to remove its repeated words, use --split');
  }
  return false;
}

function printLists(lines: Iterable<Line>, { ignoreCase }: Options, io: Io): void {
  const json = io.json ? new JsonList(io.out, {}, 'items') : undefined;
  const firsts = new FirstOccurrences(ignoreCase);
  for (const { text } of lines) {
    firsts.forget();
    const list = filterList(text, (item) => {
      const isFirst = firsts.isFirst(item);
      if (isFirst) json?.add(item);
      return isFirst;
    });
    if (json === undefined) io.out.userText(`${list}\n`);
  }
  json?.end({ removed: firsts.removed });
}
