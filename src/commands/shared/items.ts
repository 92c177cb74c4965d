/** The three sources of a command's input, for commands that answer item by item. */
import { InputError } from '../../lib/errors.js';
import type { Line } from '../../lib/input/lines.js';
import type { Io } from '../../lib/terminal/io.js';

export interface ItemWork<T> {
  prompt: string;
  /** Checks one item, and throws an InputError if it is bad. It must not print. */
  parse: (text: string) => T;
  answer: (item: T) => void;
}

/** Answers each argument, or each piped line, or one question. A bad item does not stop the others. */
export async function answerEach<T>(args: string[], io: Io, work: ItemWork<T>): Promise<void> {
  if (args.length === 0 && !io.isPiped) {
    const prompter = await io.prompter();
    return work.answer(await prompter.ask({ prompt: work.prompt, parse: filled(work.parse) }));
  }
  let isEmpty = true;
  for (const { text, number } of args.length > 0 ? args.map(asLine) : io.lines()) {
    isEmpty = false;
    try {
      work.answer(work.parse(text));
    } catch (error) {
      io.report(error, number);
    }
  }
  if (isEmpty) throw emptyInput();
}

export function emptyInput(): InputError {
  return new InputError('the input is empty: give it as arguments, or pipe it in');
}

/** The same parser for a prompt, where Enter alone gets a nudge and not a puzzling complaint. */
export function filled<T>(parse: (text: string) => T): (text: string) => T {
  return (text) => {
    if (text === '') throw new InputError('type an answer, or press Ctrl-C to leave');
    return parse(text);
  };
}

/** For commands whose arguments together are one line. */
export function joined(args: string[]): string[] {
  if (args.length > 0 && args.join('').trim() === '') throw emptyInput();
  return args.length === 0 ? [] : [args.join(' ')];
}

function asLine(arg: string): Line {
  return { text: arg.trim() };
}
