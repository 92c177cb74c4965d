/** The machine's own Chromium, for the tests and the pictures of the pages. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

/** The variable CHROMIUM gives one that is not on the path. */
export const CHROMIUM =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);

export function openBrowser(): Promise<Browser> {
  if (CHROMIUM === undefined)
    throw new Error('no chromium on the path: install it, or set CHROMIUM');
  return chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
}
