/** The students' page: its size, its start, and its Check against `pyfinal grade` on the same file. */
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../scripts/drive/binary.js';
import { BROWSERS, openBrowser } from '../scripts/drive/browser.js';
import { Student } from '../scripts/drive/workbook.js';
import { PYFINAL, SCRATCH, type Suite, timeInTurn } from './measure.js';

const MOST_MEGABYTES = 12;
const CALCULATORS = ['prime', 'factorial', 'average', 'pig-latin', 'letters'];
const ROUNDS = 3;

/** In the page's own time, from the click until the result is there. */
function timeCheck({ page }: Student): Promise<number> {
  return page.evaluate(`new Promise((done) => {
    const [start, earlier] = [performance.now(), document.querySelector('.result')];
    new MutationObserver(() => {
      const result = document.querySelector('.result.pass');
      if (result && result !== earlier) done(performance.now() - start);
    }).observe(document.body, { subtree: true, childList: true });
    document.querySelector('.toolbar .primary').click();
  })`) as Promise<number>;
}

/** A browser that has only just started is busy with itself, so it is given a page first. */
async function timeStart(
  student: Student,
  file: string,
): Promise<Record<string, number | boolean>> {
  const { page } = student;
  const now = async (): Promise<number> => Math.round(await page.evaluate(() => performance.now()));
  await page.goto('data:text/html,');
  await page.goto(pathToFileURL(file).href, { waitUntil: 'domcontentloaded' });
  await page.type('.cm-content', 'x');
  const typed = await now();
  const isEarly = (await student.source()) === 'x' && !!(await page.$('[data-python=starting]'));
  await student.untilStarted();
  return { 'ms until typed at': typed, 'ms until Python': await now(), 'typed first': isEarly };
}

export const run: Suite = async ({ only }) => {
  const file = join(SCRATCH, 'all.html');
  execFileSync(PYFINAL[0], [PYFINAL[1], 'task', '--page', file]);
  const megabytes = statSync(file).size / 1e6;
  console.log(`All nineteen exercises: ${megabytes.toFixed(1)} MB, of at most ${MOST_MEGABYTES}.`);

  for (const name of ['Chromium', 'Firefox'] as const) {
    if (BROWSERS[name] === undefined) {
      console.log(`Skipped: ${name} is missing.`);
      continue;
    }
    const browser = await openBrowser(name);
    try {
      const student = new Student(await browser.newPage());
      console.table({ [name]: await timeStart(student, file) });
      const table: Record<string, Record<string, number>> = {};
      for (const exercise of only?.split(',') ?? CALCULATORS) {
        const program = join(SCRATCH, `${exercise}.py`);
        copyFileSync(join(ROOT, 'exercises', exercise, 'solution.py'), program);
        const [{ seconds }] = timeInTurn([{ command: [...PYFINAL, 'grade', program] }], ROUNDS);
        await student.drop(`${exercise}.py`, readFileSync(program));
        const first = await timeCheck(student);
        table[exercise] = {
          'grade, ms': Math.round(seconds * 1000),
          'first Check, ms': Math.round(first),
          'second Check, ms': Math.round(await timeCheck(student)),
          'first / grade': Number((first / 1000 / seconds).toFixed(2)),
        };
      }
      console.table(table);
    } finally {
      await browser.close();
    }
  }
};
