/** From a download of real programs to the filled sheet, with two commands and a browser. */
import { cpSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import { downloadOf, sheetOf, zipOf } from '../../../scripts/downloads/pack.js';
import { startReview } from '../../../scripts/drive/review.js';
import { runBinary, scratchFolder } from '../../support/binary.js';
import { folderOf, RIGHT_PRIME, UNCLEAR_LETTERS } from '../../support/grading.js';
import { click, inBrowsers, press, textOf, untilText } from '../../support/pages.js';

const scratch = scratchFolder();
const MARKUP = '</script><img src=x onerror=alert(1)><!--<script>';
const ODD_NAME = '<i onclick=x>&amp; #1%';
const CRASHING = `print("${MARKUP}")\nn = int(input("Number? "))\nprint(n + "!")\n`;
const PUPILS = [
  {
    first: 'Ann',
    last: 'Lee',
    id: 11,
    files: { 'prime.py': RIGHT_PRIME, 'letters.py': UNCLEAR_LETTERS },
  },
  { first: 'Bo', last: ODD_NAME, id: 12, files: { 'prime.py': CRASHING } },
];
let graded;

beforeAll(async () => {
  const cwd = folderOf(scratch, {
    'download.zip': await zipOf(downloadOf('moodle', PUPILS)),
    'export.csv': sheetOf('moodle', PUPILS),
    'unit.yaml':
      'title: <b>Unit</b>\nparts: [exercises: { prime: { points: 4 }, letters: { points: 6 } }]',
  });
  const line = 'grade download.zip --assignment unit.yaml --gradebook export.csv --out results';
  const { stderr } = runBinary(line.split(' '), { cwd });
  expect(stderr).toMatch(/To decide on 1 student, run: pyfinal review results\n$/);
  graded = join(cwd, 'results');
});

inBrowsers('pyfinal review', (open) => {
  test("a review is settled, and the sheet and the student's page have it", async () => {
    const folder = mkdtempSync(join(scratch, 'results-'));
    cpSync(graded, folder, { recursive: true });
    const review = await startReview(folder);
    try {
      const page = await open(review.address);
      await press(page, 'r');
      expect(await textOf(page, 'dialog .source')).toContain(UNCLEAR_LETTERS.trim());
      expect(await textOf(page, 'dialog .screen')).toMatch(/Text: .+ \d+ letters/);
      await press(page, [`Spaces? ${MARKUP}`], 'Escape', '5', 'p', 'Enter', 'Escape');
      await untilText(page, '.files', 'are up to date');
      const sheet = readFileSync(join(folder, 'gradebook.csv'), 'utf8');
      expect(sheet).toMatch(/"Ann Lee",Submitted,90,.*letters: Spaces\? &lt;.script/);

      await Promise.all([page.waitForNavigation(), page.click('tbody a')]);
      expect(await textOf(page, 'header')).toMatch(/Ann Lee.*<b>Unit<\/b>.*9 of 10 points.*pass/);
      expect(await textOf(page, 'blockquote p')).toBe(`Spaces? ${MARKUP}`);
    } finally {
      expect((await review.stop()).code).toBe(130);
    }
  });

  test('whatever a student wrote stays text, and their page shows the line at fault', async () => {
    const page = await open(pathToFileURL(join(graded, 'index.html')).href, {
      width: 500,
      height: 1000,
    });
    await click(page, `${ODD_NAME}, prime: fail`);
    const showsAllAsText = async () => {
      expect(await textOf(page, '.source')).toContain(MARKUP);
      expect(await textOf(page, '.screen')).toContain(MARKUP);
      expect(await textOf(page, '.source .marked')).toBe('print(n + "!")');
      expect(await page.$('img, [onclick]')).toBeNull();
    };
    await showsAllAsText();
    await press(page, 'Escape');
    await Promise.all([page.waitForNavigation(), page.click('tbody tr + tr a')]);
    await showsAllAsText();
    expect(await textOf(page, 'h1')).toBe(`Bo ${ODD_NAME}`);
    expect(await page.$eval('html', (all) => all.scrollWidth - all.clientWidth)).toBe(0);
  });
});

test("a student's page names nobody else", () => {
  const folder = join(graded, 'feedback');
  const pages = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(pages.map((page) => [page.includes('Ann Lee'), page.includes('onclick')])).toEqual([
    [true, false],
    [false, true],
  ]);
});
