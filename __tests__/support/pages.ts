/** For tests of the pages, in real browsers. */
import { afterAll, afterEach, expect } from '@jest/globals';
import { BROWSERS, openBrowser } from '../../scripts/drive/browser.js';
import { inFullRun } from './full-run.js';
import { needing } from './grading.js';

export const BROWSER_NAMES = ['Chromium', ...inFullRun('Firefox')];

/**
 * Describes the tests once for each browser, and gives them the way to open a page. A page that
 * throws, alerts or loads anything from elsewhere fails its test.
 */
export function inBrowsers(title: string, tests, names = BROWSER_NAMES) {
  for (const name of names) {
    needing(!BROWSERS[name] && name)(`${title}, in ${name}`, () => {
      let browser;
      const [pages, troubles] = [[], []];
      afterEach(async () => {
        for (const page of pages.splice(0)) await page.close();
        expect(troubles.splice(0)).toEqual([]);
      });
      afterAll(async () => browser?.close());

      tests(async (address: string, viewport = { width: 1280, height: 720 }) => {
        browser ??= await openBrowser(name);
        const page = await browser.newPage();
        pages.push(page);
        // Firefox asks for an icon by itself, and reports that the page's policy forbids it.
        page.on('pageerror', ({ message }) => /favicon/.test(message) || troubles.push(message));
        page.on('dialog', (dialog) => {
          if (dialog.type() !== 'beforeunload') troubles.push(dialog.message());
          return dialog.accept();
        });
        page.on('request', (request) => {
          if (!['', new URL(address).host].includes(new URL(request.url()).host))
            troubles.push(request.url());
        });
        await page.setViewport(viewport);
        await page.goto(address);
        return page;
      });
    });
  }
}

/** Each of `keys` is pressed, or typed if it is in a list. Then whatever it saves is waited for. */
export async function press(page, ...keys) {
  for (const key of keys) {
    const held = Array.isArray(key) ? [] : key.split('+');
    if (Array.isArray(key)) await page.keyboard.type(key[0]);
    for (const one of held) await page.keyboard.down(one);
    for (const one of held.reverse()) await page.keyboard.up(one);
    if (!Array.isArray(key) && key.length > 1) await saved(page);
  }
}

/** Clicks the button that has this text or this label, once it can be clicked. */
export async function click(page, name: string, options = {}) {
  const button = await page.waitForFunction(
    (name) =>
      [
        ...(document.querySelector('dialog') ?? document).querySelectorAll('button, summary, a'),
      ].find((one) => !one.disabled && `${one.ariaLabel} ${one.textContent}`.includes(name)),
    {},
    name,
  );
  await button.click(options);
  await saved(page);
}

/** The text of all that the selector finds, each on one line. */
export function textsOf(page, selector: string): Promise<string[]> {
  return page.$$eval(selector, (all) =>
    all.map((one) => one.innerText.trim().replace(/\s+/g, ' ')),
  );
}

export async function textOf(page, selector: string): Promise<string> {
  return (await textsOf(page, selector))[0];
}

export function untilText(page, selector: string, text: string) {
  return page.waitForFunction(
    (selector, text) => document.querySelector(selector)?.textContent.includes(text),
    { polling: 'mutation' },
    selector,
    text,
  );
}

function saved(page) {
  return page.waitForFunction(
    () => !document.querySelector('.files')?.textContent.includes('Saving'),
  );
}
