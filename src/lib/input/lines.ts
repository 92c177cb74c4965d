import type { Block } from './blocks.js';
import { LINE_FEED } from './encoding.js';

export interface Line {
  text: string;
  /** Counted from 1. An argument or an answer to a prompt has none. */
  number?: number;
}

/** The lines of one block, exactly as they are. */
export function textsOf({ bytes }: Block): string[] {
  return bytes.toString('utf8', 0, bytes.length - 1).split('\n');
}

/** Every line, exactly as it is. */
export function* allLines(blocks: Iterable<Block>): Generator<Line, void> {
  for (const block of blocks) {
    let number = block.firstLine;
    for (const text of textsOf(block)) yield { text, number: number++ };
  }
}

/** The lines that are not blank, without the spaces at their ends. */
export function* filledLines(blocks: Iterable<Block>): Generator<Line, void> {
  for (const block of blocks) {
    const texts = textsOf(block);
    for (let index = 0; index < texts.length; index++) {
      const text = texts[index].trim();
      if (text !== '') yield { text, number: block.firstLine + index };
    }
  }
}

/**
 * Deals with a line in the commonest form straight from its bytes, which spares making a string of
 * it. Given any other line, it says false and changes nothing.
 */
export type Shortcut = (bytes: Buffer, start: number, end: number) => boolean;

/** A visible ASCII character. Any other byte might belong to a space of some kind. */
export function isInk(byte: number): boolean {
  return byte > 0x20 && byte < 0x7f;
}

const scratch = Buffer.allocUnsafe(40);

/** Offers a short text to a shortcut, as if it were a line. */
export function isTakenBy(shortcut: Shortcut, text: string): boolean {
  if (text.length > scratch.length) return false;
  for (let at = 0; at < text.length; at++) {
    if ((scratch[at] = text.charCodeAt(at)) >= 0x80) return false;
  }
  return text !== '' && shortcut(scratch, 0, text.length);
}

/** The lines that are not empty and that the shortcut does not take, exactly as they are. */
export function* linesLeftBy(
  shortcut: Shortcut,
  blocks: Iterable<Block>,
): Generator<Line, undefined> {
  for (const { bytes, firstLine } of blocks) {
    const cursor = { start: 0, end: -1, number: firstLine - 1 };
    while (advance(cursor, bytes, shortcut)) {
      yield { text: bytes.toString('utf8', cursor.start, cursor.end), number: cursor.number };
    }
  }
}

/** Moves on to the next line that is left. It is no generator, because V8 compiles those less well. */
function advance(
  cursor: { start: number; end: number; number: number },
  bytes: Buffer,
  shortcut: Shortcut,
): boolean {
  let { end, number } = cursor;
  for (let start = ++end; start < bytes.length; start = ++end) {
    number++;
    while (bytes[end] !== LINE_FEED) end++;
    if (start === end || shortcut(bytes, start, end)) continue;
    cursor.start = start;
    cursor.end = end;
    cursor.number = number;
    return true;
  }
  return false;
}
