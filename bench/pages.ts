/** The teacher's page with 300 students, against the same page with 30. */
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { ROOT } from '../scripts/drive/binary.js';
import { CHROMIUM, openBrowser } from '../scripts/drive/browser.js';
import type { ClassView } from '../src/lib/grading/reports/pages/view.js';
import { PYFINAL, SCRATCH, type Suite } from './measure.js';

const SIZES = [30, 300];
const REVIEWS = 30;
const DATA = /(?<=id="data">)[^<]*/;

/** One student has six programs, one of them for review. Only the page is timed, so they are copied in it. */
function pageMaker(): (students: number) => string {
  const [student, out] = [join(SCRATCH, 'student'), join(SCRATCH, 'results')];
  cpSync(join(ROOT, 'examples/class/student-03'), student, { recursive: true });
  spawnSync(PYFINAL[0], [PYFINAL[1], 'grade', student, '--final', '--out', out]);
  const page = readFileSync(join(out, 'index.html'), 'utf8');
  const view = JSON.parse(DATA.exec(page)?.[0] ?? '') as ClassView;
  return (length) => {
    const students = Array.from({ length }, (_, at) => ({
      ...view.students[0],
      key: `s${at}`,
      name: `s${at}`,
    }));
    const data = JSON.stringify({ ...view, students }).replaceAll('<', '\\u003c');
    const file = join(out, `${length}.html`);
    writeFileSync(
      file,
      page.replace(DATA, () => data),
    );
    return file;
  };
}

/** The browser's own CPU time, in milliseconds, which a busy machine changes little. */
async function measure(browser: Browser, file: string): Promise<Record<string, number>> {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async (): Promise<number> => {
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };
  await page.goto(pathToFileURL(file).href);
  const opening = await spent();
  await page.keyboard.press('r');
  const before = await spent();
  let after = before;
  for (let review = 0; review < REVIEWS; review++) {
    await page.keyboard.press('p');
    after = await spent();
  }
  await page.getByText(`Save verdicts (${REVIEWS} new)`).waitFor();
  await page.close();
  return {
    KiB: Math.round(statSync(file).size / 1024),
    'ms to open': Math.round(opening),
    'ms a verdict': Math.round((after - before) / REVIEWS),
  };
}

export const run: Suite = async () => {
  if (CHROMIUM === undefined) return console.log('Skipped: chromium is missing.');
  const pageWith = pageMaker();
  const browser = await openBrowser();
  const table: Record<string, Record<string, number>> = {};
  for (const size of SIZES) table[`${size} students`] = await measure(browser, pageWith(size));
  await browser.close();
  const [small, large] = Object.values(table);
  const ratios = Object.keys(small).map(
    (key) => [key, Number((large[key] / small[key]).toFixed(1))] as const,
  );
  console.table({ ...table, ratio: Object.fromEntries(ratios) });
};
