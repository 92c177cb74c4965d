/** From real programs to the pages, and from a review back to the marks. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { scratchFolder } from '../../support/binary.js';
import {
  folderOf,
  grade,
  RIGHT_PRIME,
  UNCLEAR_LETTERS,
  withPython,
} from '../../support/grading.js';
import { press, savedVerdicts, useBrowser, withBrowser } from '../../support/pages.js';

const scratch = scratchFolder();
const open = useBrowser();
const MARKUP = '</script><img src=x onerror=alert(1)><!--<script>';
const ODD_NAME = '<i onclick="x">&amp; #1%';

const cwd = folderOf(scratch, {
  'unit.yaml':
    'title: <b>Unit</b>\nparts: [exercises: { prime: { points: 4 }, letters: { points: 6 } }]',
  'class/student-01/prime.py': RIGHT_PRIME,
  'class/student-01/letters.py': UNCLEAR_LETTERS,
  [`class/${ODD_NAME}/prime.py`]: `print("${MARKUP}")\nn = int(input("Number? "))\nprint(n + "!")\n`,
});
const gradeTo = (out, ...flags) =>
  grade(['class', '--assignment', 'unit.yaml', '--out', out, '--format', 'csv', ...flags], { cwd });

withPython('--out', () => {
  withBrowser('in a browser', () => {
    beforeAll(() =>
      expect(gradeTo('results').stdout).toContain('student-01,pass,review,1,undecided,\n'),
    );

    test("a review is settled and saved, and the regrade has it on the student's page", async () => {
      const page = await open(join(cwd, 'results/index.html'));
      await press(page, 'r');
      const [source, run] = [
        page.locator('dialog .source'),
        page.locator('dialog .screen').first(),
      ];
      expect(await source.innerText()).toContain(UNCLEAR_LETTERS.trim());
      expect(await run.innerText()).toMatch(/Text: .+\n+\d+ letters/);
      expect((await run.boundingBox()).y).toBe((await source.boundingBox()).y);

      await press(page, 'c', [`Spaces, too? ${MARKUP}`], 'Enter', '5', 'p');
      writeFileSync(join(cwd, 'verdicts.csv'), await savedVerdicts(page));
      const regrade = gradeTo('again', '--verdicts', 'verdicts.csv');
      expect(regrade.stdout).toContain('student-01,pass,pass,2,pass,9\n');

      const own = await open(join(cwd, 'again/feedback/student-01.html'));
      expect(await own.locator('header').innerText()).toMatch(
        /student-01.*<b>Unit<\/b>.*9 of 10 points.*pass/s,
      );
      expect(await own.locator('blockquote p').innerText()).toBe(`Spaces, too? ${MARKUP}`);
      expect(await own.locator('.screen').first().innerText()).toMatch(
        /Number: -?\d+\n+(not )?prime/,
      );
    });

    test('whatever a student wrote stays text, and their page shows the line at fault', async () => {
      const page = await open(join(cwd, 'results/index.html'), {
        viewport: { width: 360, height: 640 },
      });
      await page.getByLabel(`${ODD_NAME}, prime: fail`).click();
      const showsAllAsText = async () => {
        expect(await page.locator('.source').innerText()).toContain(MARKUP);
        expect(await page.locator('.screen').first().innerText()).toContain(MARKUP);
        expect((await page.locator('.source .marked').innerText()).trim()).toBe('print(n + "!")');
        expect(await page.locator('img, [onclick]').count()).toBe(0);
      };
      await showsAllAsText();
      await press(page, 'Escape');
      await page.getByRole('link', { name: ODD_NAME }).click();
      await page.waitForURL(/feedback/);
      await showsAllAsText();
      expect(await page.locator('h1').innerText()).toBe(ODD_NAME);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });

    test("a student's page names nobody else", () => {
      const folder = join(cwd, 'results/feedback');
      const pages = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
      expect(pages.map((page) => [page.includes('student-01'), page.includes('onclick')])).toEqual([
        [false, true],
        [true, false],
      ]);
    });
  });
});
