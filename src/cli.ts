/** Runs the program, and turns whatever ends it into a message and an exit code. */
import { CommanderError } from 'commander';
import { InputError } from './lib/errors.js';
import { Interrupted } from './lib/terminal/dialogue.js';
import { EXIT, type Io } from './lib/terminal/io.js';
import { processStreams, ReaderGone, type Streams, WriteError } from './lib/terminal/streams.js';
import { Program } from './program/program.js';
import { usageMistake } from './program/usage.js';

export async function main(args: string[], streams: Streams = processStreams()): Promise<number> {
  const program = new Program(streams);
  let ending: unknown;
  try {
    await program.run(args);
  } catch (error) {
    ending = error;
  }
  const { io } = program;
  try {
    io.flush();
  } catch (error) {
    if (ending === undefined || error instanceof WriteError) ending = error;
  }
  return exitCodeFor(ending, io, program.commandName);
}

function exitCodeFor(ending: unknown, io: Io, commandName: string): number {
  if (ending === undefined || ending instanceof ReaderGone || isHelp(ending)) return io.exitCode;
  if (ending instanceof Interrupted) return EXIT.interrupted;
  try {
    io.complain(asMistake(ending, commandName));
  } catch {
    // Standard error is closed or full too, so the exit code has to say it alone.
  }
  return EXIT.badInput;
}

/** Commander ends `--help` and `--version` by throwing. */
function isHelp(ending: unknown): boolean {
  return ending instanceof CommanderError && ending.exitCode === 0;
}

function asMistake(error: unknown, commandName: string): InputError {
  if (error instanceof InputError) return error;
  if (error instanceof CommanderError) return usageMistake(error, commandName);
  if (error instanceof WriteError) return new InputError(error.message);
  return new InputError(`unexpected failure: ${String(error)}`);
}
