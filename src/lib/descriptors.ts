/** Reads and writes that wait until they are done, whatever the file descriptor is connected to. */
import { readSync, writeSync } from 'node:fs';

const CHUNK_SIZE = 64 * 1024;
const LONGEST_WAIT_MILLISECONDS = 10;

/** The next bytes, as soon as there are any, or undefined at their end. */
export function readChunk(descriptor: number): Buffer | undefined {
  const chunk = Buffer.allocUnsafe(CHUNK_SIZE);
  const length = whenReady(() => readSync(descriptor, chunk));
  if (length === 0) return undefined;
  // A short read is copied, so that holding on to it does not hold the whole chunk.
  return length === CHUNK_SIZE ? chunk : Buffer.from(chunk.subarray(0, length));
}

export function writeAll(descriptor: number, bytes: Buffer): void {
  for (let written = 0; written < bytes.length;) {
    written += whenReady(() => writeSync(descriptor, bytes, written));
  }
}

/** A stream that another program left non-blocking says EAGAIN where it would have waited. */
function whenReady(transfer: () => number): number {
  for (let wait = 0.05; ; wait = Math.min(2 * wait, LONGEST_WAIT_MILLISECONDS)) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows reports the end of a pipe as an error.
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN' && code !== 'EINTR') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
}
