/**
 * The process's standard streams. Reads and writes block, as they do in the shell's own tools: a
 * slow reader holds the program back, memory stays flat, and nothing is left unwritten at exit.
 */
import { fstatSync, statSync } from 'node:fs';
import type { Colors } from 'picocolors/types.js';
import { readChunk, writeAll } from '../descriptors.js';
import { InputError, systemReason } from '../errors.js';
import type { Prompter } from './dialogue.js';
import type { ProgressBar } from './progress.js';

export interface Source {
  isTerminal(): boolean;
  /** The bytes as they arrive, or undefined at their end. */
  read(): Buffer | undefined;
}

export interface Sink {
  isTerminal(): boolean;
  /** The width of a terminal, and 80 for anything else. */
  columns(): number;
  write(bytes: Buffer): void;
}

/** All that the program needs from the world around it. Tests hand in their own. */
export interface Streams {
  stdin: Source;
  stdout: Sink;
  stderr: Sink;
  env: Record<string, string | undefined>;
  loadPrompter(colors: Colors): Promise<Prompter>;
  loadProgressBar(): Promise<ProgressBar>;
}

/** The reader has seen enough, as `| head -1` does. It ends the command, but is not a fault. */
export class ReaderGone extends Error {}

export class WriteError extends Error {}

const DEFAULT_COLUMNS = 80;

export function processStreams(): Streams {
  return {
    stdin: { isTerminal: terminalCheck(0, () => process.stdin), read: readInput },
    stdout: sink(1, () => process.stdout),
    stderr: sink(2, () => process.stderr),
    env: process.env,
    loadPrompter: async (colors) =>
      process.env.TERM === 'dumb'
        ? (await import('./plain-prompts.js')).plainPrompter()
        : (await import('./prompts.js')).terminalPrompter(colors),
    loadProgressBar: async () => (await import('./progress-bar.js')).terminalProgressBar(),
  };
}

/** Node builds a stream at first use, which takes milliseconds: so ask only about a device. */
function terminalCheck(descriptor: number, stream: () => { isTTY?: boolean }): () => boolean {
  let answer: boolean | undefined;
  return () => (answer ??= mayBeTerminal(descriptor) && stream().isTTY === true);
}

function mayBeTerminal(descriptor: number): boolean {
  const file = fstatSync(descriptor);
  return (
    file.isCharacterDevice() && file.rdev !== statSync('/dev/null', { throwIfNoEntry: false })?.rdev
  );
}

function sink(descriptor: number, stream: () => NodeJS.WriteStream): Sink {
  const isTerminal = terminalCheck(descriptor, stream);
  return {
    isTerminal,
    columns: () => (isTerminal() && stream().columns) || DEFAULT_COLUMNS,
    write: (bytes) => (isTerminal() ? stream().write(bytes) : writeOutput(descriptor, bytes)),
  };
}

function readInput(): Buffer | undefined {
  try {
    return readChunk(0);
  } catch (error) {
    throw new InputError(`cannot read the input: ${systemReason(error)}`);
  }
}

function writeOutput(descriptor: number, bytes: Buffer): void {
  try {
    writeAll(descriptor, bytes);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EPIPE' || code === 'ECONNRESET') throw new ReaderGone();
    throw new WriteError(`cannot write the output: ${systemReason(error)}`);
  }
}
