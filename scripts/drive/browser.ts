/** The machine's own browsers, for the tests and the pictures of the pages. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, launch } from 'puppeteer-core';

/** The variables CHROMIUM and FIREFOX give those that are not on the path. */
export const BROWSERS = {
  Chromium: process.env.CHROMIUM ?? onPath('chromium'),
  Firefox: process.env.FIREFOX ?? onPath('firefox-esr') ?? onPath('firefox'),
};

export function openBrowser(name: keyof typeof BROWSERS = 'Chromium'): Promise<Browser> {
  const executablePath = BROWSERS[name];
  if (executablePath === undefined)
    throw new Error(`${name} is not on the path: install it, or set ${name.toUpperCase()}`);
  if (name === 'Firefox') return launch({ browser: 'firefox', executablePath });
  // Chromium's sandbox does not start as root or in most containers. It opens only our own pages.
  return launch({ executablePath, args: ['--no-sandbox', '--disable-gpu', '--disable-quic'] });
}

function onPath(program: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}
