/** For tests of the pages, in a real browser. */
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, expect } from '@jest/globals';
import { CHROMIUM, openBrowser } from '../../scripts/drive/browser.js';
import { outFiles } from '../../src/lib/grading/reports/out-files.js';
import { needing } from './grading.js';

export const withBrowser = needing(!CHROMIUM && 'Chromium');

/** Gives the way to open a page. A page that throws, alerts or loads anything fails its test. */
export function useBrowser() {
  let browser;
  const [contexts, troubles] = [[], []];
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    expect(troubles.splice(0)).toEqual([]);
  });
  afterAll(async () => browser?.close());

  return async (file: string, options = {}) => {
    browser ??= await openBrowser();
    const context = await browser.newContext(options);
    contexts.push(context);
    const page = await context.newPage();
    const address = pathToFileURL(file).href;
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('console', (message) => troubles.push(message.text()));
    page.on('dialog', (dialog) => dialog.dismiss(troubles.push(dialog.message())));
    page.on('request', (request) => {
      if (!request.isNavigationRequest()) troubles.push(request.url());
    });
    await page.goto(address);
    return page;
  };
}

/** Writes a gradebook's pages, and gives the teacher's. */
export async function pagesOf(book, scratch: string, out = mkdtempSync(join(scratch, 'out-'))) {
  mkdirSync(join(out, 'feedback'), { recursive: true });
  for await (const { name, content } of outFiles(book)) writeFileSync(join(out, name), content);
  return join(out, 'index.html');
}

/** Each of `keys` is pressed, or typed if it is in a list. */
export async function press(page, ...keys) {
  for (const key of keys) {
    await (Array.isArray(key) ? page.keyboard.type(key[0]) : page.keyboard.press(key));
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

export async function savedVerdicts(page): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Control+s')]);
  expect(download.suggestedFilename()).toBe('verdicts.csv');
  return readFileSync(await download.path(), 'utf8');
}
