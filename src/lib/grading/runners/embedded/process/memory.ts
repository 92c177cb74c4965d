/** Saves Python's memory and puts it back. That and its files are all of its state. */
import type { Snapshot } from '../kit.js';
import type { Emscripten } from './emscripten.js';

const PAGE = 2 ** 16;
const BLANK = Buffer.alloc(PAGE);

export function saveMemory({ HEAPU8 }: Emscripten): Snapshot {
  const pages: Snapshot = new Map();
  for (let at = 0; at < HEAPU8.length; at += PAGE) {
    const page = HEAPU8.subarray(at, at + PAGE);
    if (!BLANK.equals(page)) pages.set(at, new Uint8Array(page));
  }
  return pages;
}

export function restoreMemory({ HEAPU8 }: Emscripten, pages: Snapshot): void {
  for (let at = 0; at < HEAPU8.length; at += PAGE) {
    const saved = pages.get(at);
    // Most of it is never touched, and takes no room while it is only read.
    if (saved || BLANK.compare(HEAPU8, at, at + PAGE) !== 0) HEAPU8.set(saved ?? BLANK, at);
  }
}
