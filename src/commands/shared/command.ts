/** What every command file gives the program: its help, its flags, and one function that runs it. */
import { type Command, Option } from 'commander';
import { InputError } from '../../lib/errors.js';
import { parseKeyword } from '../../lib/input/keywords.js';
import type { Io } from '../../lib/terminal/io.js';

export interface CommandSpec<Options> {
  /** The exercise, in a sentence or two. */
  description: string;
  /** The arguments, in commander's notation: `{ '[dice...]': 'five to a hand' }`. */
  operands?: Record<string, string>;
  /** The words that the arguments can be, for the help and for completion. */
  operandChoices?: readonly string[];
  options?: Option[];
  examples: string[];
  /** `loadProgram` gives the whole program with every command's flags, which few commands need. */
  run(
    args: string[],
    options: Options,
    io: Io,
    loadProgram: () => Promise<Command>,
  ): void | Promise<void>;
}

/** A flag with a value. If `parse` refuses the value, the error names the flag. */
export function valueOption<T>(
  flags: string,
  description: string,
  parse: (text: string) => T,
): Option {
  const option = new Option(flags, description);
  return option.argParser((text: string) => {
    try {
      return parse(text);
    } catch (error) {
      if (error instanceof InputError) error.message = `${option.long}: ${error.message}`;
      throw error;
    }
  });
}

/** A flag whose value is one of a few keywords, in any letter case. */
export function choiceOption(
  flags: string,
  description: string,
  choices: readonly string[],
): Option {
  const option = valueOption(flags, description, (text) => parseKeyword(text, choices));
  option.argChoices = [...choices];
  return option;
}
