/** Input and flags for the commands that take numbers. */
import type { Option } from 'commander';
import { InputError } from '../../lib/errors.js';
import { COMMA_READINGS } from '../../lib/input/marks.js';
import { isTakenBy, type Shortcut } from '../../lib/input/lines.js';
import { type ListOptions, type NumberRow, numberRows } from '../../lib/input/number-list.js';
import { NumberReader } from '../../lib/input/number-reader.js';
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
  /** Answers a number in its commonest form, in place of `parse` and `answer`. */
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
    const reader = new NumberReader(options.comma, io.note);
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
  const { shortcut } = work;
  const reader = new NumberReader(options.comma, io.note);
  const rows =
    args.length > 0
      ? [{ text: args.join(' ') }]
      : numberRows(io.blocks(), options, io.note, shortcut && reader.guard(shortcut));
  let isEmpty = true;
  let row: NumberRow;
  const answer = (text: string): void => {
    isEmpty = false;
    if (shortcut && isTakenBy(shortcut, text)) return;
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
