import { closeSync, existsSync, openSync, statSync } from 'node:fs';
import { readChunk } from '../descriptors.js';
import { InputError, systemReason } from '../errors.js';
import { quote } from '../text.js';
import { type Block, decodeBlocks, holdWhole, type Note } from './blocks.js';

const PATH_LENGTH = 120;
const ARGUMENTS_CHECKED = 20;

/** A file that a flag names, decoded in the same way as standard input. */
export function readTextFile(path: string, note: Note): Block[] {
  try {
    return holdWhole(decodeBlocks(chunksOf(path), note));
  } catch (error) {
    throw new InputError(`cannot read ${quote(path, PATH_LENGTH)}: ${systemReason(error)}`);
  }
}

/** An argument is always text, though someone who types a file's name most likely means its contents. */
export function noteFileNames(args: string[], note: Note): void {
  const path = args
    .slice(0, ARGUMENTS_CHECKED)
    .find((arg) => /\D/.test(arg) && existsSync(arg) && statSync(arg).isFile());
  if (path === undefined) return;
  const shown = quote(path, PATH_LENGTH);
  const typed = /^[\w./\\:-]+$/.test(path) ? path : shown;
  note(`${shown} was taken as text: to read the file of that name, use < ${typed}`);
}

function* chunksOf(path: string): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  try {
    for (let chunk; (chunk = readChunk(descriptor));) yield chunk;
  } finally {
    closeSync(descriptor);
  }
}
