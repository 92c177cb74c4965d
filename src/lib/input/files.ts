import { closeSync, openSync } from 'node:fs';
import { readChunk } from '../descriptors.js';
import { InputError, systemReason } from '../errors.js';
import { quote } from '../text.js';
import { type Block, decodeBlocks, holdWhole, type Note } from './blocks.js';

const PATH_LENGTH = 120;

/** A file that a flag names, decoded in the same way as standard input. */
export function readTextFile(path: string, note: Note): Block[] {
  try {
    return holdWhole(decodeBlocks(chunksOf(path), note));
  } catch (error) {
    throw new InputError(`cannot read ${quote(path, PATH_LENGTH)}: ${systemReason(error)}`);
  }
}

function* chunksOf(path: string): Generator<Buffer> {
  const descriptor = openSync(path, 'r');
  try {
    for (let chunk; (chunk = readChunk(descriptor));) yield chunk;
  } finally {
    closeSync(descriptor);
  }
}
