/** The process's standard streams. Python cannot wait for a promise, so these block. */
import { readSync, writeSync } from 'node:fs';

const CHUNK = Buffer.alloc(2 ** 16);
const LINE_END = 10;

let unread: Buffer = Buffer.alloc(0);

export function readLine(): Buffer {
  const parts: Buffer[] = [];
  while (!unread.includes(LINE_END)) {
    parts.push(unread);
    unread = Buffer.from(CHUNK.subarray(0, readInto(CHUNK)));
  }
  const length = unread.indexOf(LINE_END) + 1;
  parts.push(unread.subarray(0, length));
  unread = unread.subarray(length);
  return Buffer.concat(parts);
}

export function readBytes(length: number): Buffer {
  const bytes = Buffer.alloc(length);
  let filled = unread.copy(bytes);
  unread = unread.subarray(filled);
  while (filled < length) filled += readInto(bytes.subarray(filled));
  return bytes;
}

export function write(descriptor: 1 | 2, bytes: Uint8Array): void {
  for (let sent = 0; sent < bytes.length;) sent += writeSync(descriptor, bytes, sent);
}

function readInto(space: Buffer): number {
  // At the end of its input the grader has gone.
  return readSync(0, space) || process.exit(0);
}
