/** From bytes as people save them to clean UTF-8, a run of whole lines at a time. */
import { isUtf8 } from 'node:buffer';
import { InputError } from '../errors.js';
import { asUtf8, fromWindows1252, LINE_FEED, withPlainLineEnds } from './encoding.js';

/** Whole lines of valid UTF-8, each ending in a line feed. */
export interface Block {
  bytes: Buffer;
  /** The number of its first line in the input. */
  firstLine: number;
}

/** Passes on a remark for the user. Of the notes on one topic, only the first is shown. */
export type Note = (text: string, topic?: string) => void;

const MIB = 2 ** 20;
const LINE_LIMIT_MIB = 64;
const HELD_LIMIT_MIB = 256;

// Text has no NUL, and text in an old encoding has none of these controls. PNG and PDF files do not
// give themselves away in their first line, except by their signatures.
// eslint-disable-next-line no-control-regex
const BINARY_CONTROLS = /[\x00-\x08\x0e-\x19\x1c-\x1f]/;
const BINARY_SIGNATURE = /^(\x89PNG|%PDF-\d\.\d)\n/;

/** What comes out, errors included, never depends on where the chunks were cut. */
export function* decodeBlocks(chunks: Iterable<Buffer>, note: Note): Generator<Block> {
  let firstLine = 1;
  let unfinished: Buffer[] = [];
  let unfinishedLength = 0;

  for (const chunk of withPlainLineEnds(asUtf8(chunks))) {
    const firstEnd = chunk.indexOf(LINE_FEED);
    unfinishedLength += firstEnd === -1 ? chunk.length : firstEnd;
    if (unfinishedLength > LINE_LIMIT_MIB * MIB) {
      throw new InputError(`a line can be at most ${LINE_LIMIT_MIB} MiB: break it up`, firstLine);
    }
    if (firstEnd === -1) {
      if (chunk.includes(0)) throw binaryInput(firstLine);
      unfinished.push(chunk);
      continue;
    }
    const end = chunk.lastIndexOf(LINE_FEED) + 1;
    const bytes = Buffer.concat([...unfinished, chunk.subarray(0, end)]);
    unfinished = [chunk.subarray(end)];
    unfinishedLength = chunk.length - end;
    yield* asText({ bytes, firstLine }, note);
    firstLine += countLines(bytes);
  }
}

/** Reads all of the input, for a command that cannot answer before it has seen the end. */
export function holdWhole(blocks: Iterable<Block>): Block[] {
  const held: Block[] = [];
  let length = 0;
  for (const block of blocks) {
    length += block.bytes.length;
    if (length > HELD_LIMIT_MIB * MIB) {
      const limit = `this command holds all of its input, which can be at most ${HELD_LIMIT_MIB} MiB`;
      throw new InputError(`${limit}: split it up`);
    }
    held.push(block);
  }
  return held;
}

/** Text that is already decoded, such as an answer to a prompt. */
export function blocksOf(text: string): Block[] {
  return [{ bytes: Buffer.from(`${text}\n`), firstLine: 1 }];
}

function* asText(block: Block, note: Note): Generator<Block, void, void> {
  const { bytes, firstLine } = block;
  if (firstLine === 1 && BINARY_SIGNATURE.test(bytes.toString('latin1', 0, 10))) {
    throw binaryInput(firstLine);
  }
  if (isUtf8(bytes) && !bytes.includes(0)) return yield block;

  const lines: Buffer[] = [];
  let start = 0;
  while (start < bytes.length) {
    const end = bytes.indexOf(LINE_FEED, start) + 1;
    const line = bytes.subarray(start, end);
    if (isUtf8(line)) {
      if (line.includes(0)) break;
      lines.push(line);
    } else {
      if (BINARY_CONTROLS.test(line.toString('latin1'))) break;
      note(`line ${firstLine + lines.length} is not UTF-8: read as Windows-1252`, 'encoding');
      lines.push(fromWindows1252(line));
    }
    start = end;
  }
  if (lines.length > 0) yield { bytes: Buffer.concat(lines), firstLine };
  if (start < bytes.length) throw binaryInput(firstLine + lines.length);
}

function binaryInput(line: number): InputError {
  return new InputError('the input is binary, not text: save it as plain text in UTF-8', line);
}

function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === LINE_FEED) count++;
  return count;
}
