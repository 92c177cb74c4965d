/** Where commander's ideas of a command line differ from the contract's. */
import { Command, type CommanderError, type ParseOptionsResult } from 'commander';
import { InputError } from '../lib/errors.js';
import { shorten } from '../lib/text.js';

// No real argument can hold a NUL.
const MASK = '\0';
const NEGATIVE_NUMBER = /^-\.?\d/;

/** Takes `-1E3`, `-5.` and `-1,2` for the numbers they are. Commander takes them for flags. */
export class Subcommand extends Command {
  override parseOptions(args: string[]): ParseOptionsResult {
    const masked = args.map((arg, at) =>
      NEGATIVE_NUMBER.test(arg) && !this.takesValue(args[at - 1]) ? MASK + arg : arg,
    );
    const { operands, unknown } = super.parseOptions(masked);
    const unmask = (arg: string): string => arg.replace(MASK, '');
    return { operands: operands.map(unmask), unknown: unknown.map(unmask) };
  }

  private takesValue(flag: string | undefined): boolean {
    return this.options.some(
      ({ long, required, optional }) => long === flag && (required || optional),
    );
  }
}

/** Commander's complaint as one line that ends in a next step. */
export function usageMistake(error: CommanderError, commandName: string): InputError {
  const [, complaint, suggestion] =
    /^(?:error: )?(.*?)\.?(?:\n\(Did (.*)\))?$/s.exec(error.message) ?? [];
  const cure = suggestion === undefined ? `see ${commandName} --help` : `did ${suggestion}`;
  return new InputError(`${shorten(complaint, 120)}: ${cure}`);
}
