/** For tests of the students' page. Python is slow to start, so the tests of a browser share a page. */
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { existsSync, mkdtempSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { BROWSERS, openBrowser } from '../../scripts/drive/browser.js';
import { Student } from '../../scripts/drive/workbook.js';
import { runBinary } from './binary.js';
import { needing } from './grading.js';

export const LAPTOP = { width: 1366, height: 768 };

export function writePage(path: string, ...args: string[]): string {
  const { stderr, code } = runBinary(['task', ...args, '--page', path]);
  expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
  return path;
}

/** The text of each part that a page carries, unpacked, and of the page around them. */
export function unpacked(path: string): Record<string, string> {
  const parts = {};
  const page = readFileSync(path, 'utf8').replace(/id="(\w+)">(H4sI[^<]*)/g, (_, name, packed) => {
    parts[name] = String(gunzipSync(Buffer.from(packed, 'base64')));
    return '';
  });
  return { ...parts, page };
}

/**
 * Describes the tests with a page that is open from the disk. A page that throws, alerts or loads
 * anything fails its test.
 */
export function atPage(name: string, scratch: string, file: () => string, tests) {
  needing(!BROWSERS[name] && name)(`the students' page, in ${name}`, () => {
    const downloads = mkdtempSync(join(scratch, 'downloads-'));
    const troubles = [];
    let context;
    const open = async (address: string, before?) => {
      const page = await context.newPage();
      // Firefox reports what the policy has refused, and one test tries to reach /sent.
      page.on('pageerror', ({ message }) => message.includes('/sent') || troubles.push(message));
      page.on('dialog', (dialog) => {
        if (dialog.type() !== 'beforeunload') troubles.push(dialog.message());
        return dialog.accept();
      });
      page.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(address) && !/^(blob|data):|favicon/.test(url)) troubles.push(url);
      });
      await page.setViewport(LAPTOP);
      await before?.(page);
      const student = new Student(page);
      await page.goto(address);
      return student;
    };
    const downloaded = async (file: string) => {
      const path = join(downloads, file);
      while (!existsSync(path) || statSync(path).size === 0) await sleep(50);
      return path;
    };
    const shared = { open, downloaded, student: undefined };

    beforeAll(async () => {
      const browser = await openBrowser(name);
      const downloadBehavior = { policy: 'allow', downloadPath: downloads };
      context = await browser.createBrowserContext({ downloadBehavior });
      const goOffline = (page) => page.setOfflineMode(true);
      shared.student = await open(pathToFileURL(file()).href, goOffline);
    });
    afterEach(() => expect(troubles.splice(0)).toEqual([]));
    afterAll(async () => context?.browser().close());
    tests(shared);
  });
}
