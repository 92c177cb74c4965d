/** Input and output for the two commands in a judge's format. */
import { InputError } from '../../lib/errors.js';
import { type Block, blocksOf, holdWhole, type Note } from '../../lib/input/blocks.js';
import type { Io } from '../../lib/terminal/io.js';

/** Reads a whole problem from a pipe, or has one pasted until it is right. */
export async function readProblemInput<T>(
  io: Io,
  instruction: string,
  read: (blocks: Iterable<Block>, note: Note) => T,
): Promise<T> {
  if (io.isPiped) return read(io.progress.track('Reading', holdWhole(io.blocks())), io.note);
  for (;;) {
    const prompter = await io.prompter();
    const text = await prompter.readBlock(`${instruction}\n  An empty line ends it.`);
    try {
      return read(blocksOf(text), io.note);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      io.complain(error);
    }
  }
}

/**
 * Prints the answers on one line, or as a line of JSON each. An item is a small number, and there are
 * few different ones, so each is worked out once.
 */
export function printAnswers(
  items: Iterable<number>,
  io: Io,
  answer: (item: number) => { text: string; json: object },
): void {
  const known = new Map<number, string>();
  let separator = '';
  for (const item of items) {
    let output = known.get(item);
    if (output === undefined) {
      const { text, json } = answer(item);
      known.set(item, (output = io.json ? `${JSON.stringify(json)}\n` : text));
    }
    io.out.write(separator);
    io.out.write(output);
    separator = io.json ? '' : ' ';
  }
  if (!io.json) io.out.line();
}
