/** What a shell needs to know of the program, read from commander so that the two cannot drift apart. */
import type { Command, Option } from 'commander';

/** One of some words, a file or folder, or something that cannot be completed. */
export type Value = readonly string[] | 'path' | 'free';

export interface Flag {
  /** `-h` and `--help`. */
  names: string[];
  description: string;
  value?: Value;
}

export interface CommandOutline {
  /** The name, then its aliases but for its number in the exam. */
  names: string[];
  summary: string;
  flags: Flag[];
  operand: Value;
}

export interface Outline {
  sharedFlags: Flag[];
  commands: CommandOutline[];
}

const PATH_PLACEHOLDER = /\b(file|dir|folder|path)s?\b/;

export function outline(program: Command): Outline {
  return {
    sharedFlags: program.createHelp().visibleOptions(program).map(flagOf),
    commands: program.commands.map((command) => {
      const [operand] = command.registeredArguments;
      return {
        names: [command.name(), ...command.aliases().filter((alias) => !/^\d+$/.test(alias))],
        summary: command.summary(),
        flags: command.options.map(flagOf),
        operand: operand ? valueOf(operand.name(), operand.argChoices) : 'free',
      };
    }),
  };
}

/** A word that means only itself in any of the three shells. */
export function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

function flagOf({ short, long, flags, description, required, argChoices }: Option): Flag {
  const placeholder = flags.slice(flags.indexOf('<'));
  return {
    names: [short, long].filter((name) => name !== undefined),
    description,
    value: required ? valueOf(placeholder, argChoices) : undefined,
  };
}

function valueOf(placeholder: string, choices?: readonly string[]): Value {
  return choices ?? (PATH_PLACEHOLDER.test(placeholder) ? 'path' : 'free');
}
