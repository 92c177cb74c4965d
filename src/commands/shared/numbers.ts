/** Input and flags for the commands that take numbers. */
import type { Option } from 'commander';
import { InputError } from '../../lib/errors.js';
import { COMMA_READINGS } from '../../lib/input/commas.js';
import type { Line, Shortcut } from '../../lib/input/lines.js';
import { type ListOptions, ListReader, numberRows } from '../../lib/input/number-list.js';
import { MAX_DIGITS, parseWholeBetween } from '../../lib/numbers.js';
import type { Io } from '../../lib/terminal/io.js';
import { choiceOption, valueOption } from './command.js';
import { emptyInput, filled, type ItemWork } from './items.js';

export function listOptions(): Option[] {
  return [
    choiceOption('--comma <reading>', 'what a comma between digits is', COMMA_READINGS),
    valueOption('--column <name>', 'read one column of a table, by name or position', String),
  ];
}

export function decimalsOption(): Option {
  return valueOption('--decimals <n>', 'print this many decimal places', (text) =>
    parseWholeBetween(text, 0, MAX_DIGITS, 'a number of decimal places'),
  );
}

/** A table comes from a file or a pipe, never from arguments or a prompt. */
export function checkColumn(args: string[], { column }: ListOptions, io: Io): void {
  if (column !== undefined && (args.length > 0 || !io.isPiped)) {
    throw new InputError('--column reads a table from standard input: add < FILE, and no numbers');
  }
}

interface NumberWork<T> extends ItemWork<T> {
  /** Tidies a line before it is cut into numbers. */
  prepare?: (text: string) => string;
  shortcut?: Shortcut;
}

/** Answers each number in the arguments, the piped lines or one typed line. */
export async function answerEachNumber<T>(
  args: string[],
  options: ListOptions,
  io: Io,
  work: NumberWork<T>,
): Promise<void> {
  checkColumn(args, options, io);
  const prepare = work.prepare ?? String;

  function parseAll(text: string): T[] {
    const items: T[] = [];
    const reader = new ListReader(options, io.note);
    reader.read({ text: prepare(text) }, (number) => items.push(work.parse(number)));
    reader.finish();
    return items.length > 0 ? items : [work.parse(text)];
  }

  if (args.length === 0 && !io.isPiped) {
    const prompter = await io.prompter();
    return (await prompter.ask({ prompt: work.prompt, parse: filled(parseAll) })).forEach(
      work.answer,
    );
  }
  const rows =
    args.length > 0
      ? [{ text: args.join(' ') }]
      : numberRows(io.blocks(), options, io.note, work.shortcut);
  const reader = new ListReader(options, io.note);
  let isEmpty = true;
  let row: Line;
  const answer = (text: string): void => {
    isEmpty = false;
    try {
      work.answer(work.parse(text));
    } catch (error) {
      io.report(error, row.number);
    }
  };
  for (row of rows) {
    try {
      row.text = prepare(row.text);
      reader.read(row, answer);
    } catch (error) {
      isEmpty = false;
      io.report(error, row.number);
    }
  }
  reader.finish();
  if (isEmpty) throw emptyInput();
}
