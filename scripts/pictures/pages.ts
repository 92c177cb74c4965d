/** `npm run pictures`: grades a class that is drawn from the test programs, and captures its page. */
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../../src/lib/random.js';
import { BINARY, plainEnvironment, ROOT } from '../drive/binary.js';
import { openBrowser } from '../drive/browser.js';
import { type RunningReview, startReview } from '../drive/review.js';
import { programsIn } from '../grader/labelled.js';

const STUDENTS = 24;
const SHORT = ['pig-latin', 'factorial', 'prime', 'average', 'letters'];
const LONG = ['mastermind', 'yatzee'];
const LABELS = [...Array<string>(15).fill('right'), 'wrong', 'wrong', 'unclear'];
/** So that several students make the same mistake, as they do. */
const MISTAKES_IN_USE = 3;

const ASSIGNMENT = `title: Unit 3
partial: 0.5
parts:
  - choose: 4
    exercises: { ${SHORT.map((name) => `${name}: { points: 5 }`).join(', ')} }
  - choose: 1
    exercises: { ${LONG.map((name) => `${name}: { points: 10 }`).join(', ')} }
`;

function makeClass(folder: string): void {
  const random = seededRandom(1);
  const pick = (items: string[]): string => items[random.between(0, items.length - 1)];
  for (let number = 1; number <= STUDENTS; number++) {
    const student = `student-${String(number).padStart(2, '0')}`;
    for (const exercise of [...SHORT, pick(LONG)]) {
      const shelf = join(ROOT, '__tests__', 'programs', exercise);
      const labelled = (label: string): string[] =>
        programsIn(shelf).filter((name) => name.startsWith(label) && name.endsWith('.py'));
      const label = pick(LABELS);
      const names = labelled(label).slice(0, label === 'right' ? undefined : MISTAKES_IN_USE);
      const name = pick(names.length > 0 ? names : labelled('right'));
      cpSync(join(shelf, name), join(folder, student, `${exercise}.py`));
    }
  }
}

const room = mkdtempSync(join(tmpdir(), 'pictures-'));
const browser = await openBrowser();
let review: RunningReview | undefined;
try {
  makeClass(join(room, 'class'));
  writeFileSync(join(room, 'unit.yaml'), ASSIGNMENT);
  const flags = ['--assignment', 'unit.yaml', '--out', 'results'];
  const { stderr } = spawnSync(process.execPath, [BINARY, 'grade', 'class', ...flags], {
    cwd: room,
    env: plainEnvironment(),
  });
  if (!existsSync(join(room, 'results', 'index.html'))) throw new Error(String(stderr));

  review = await startReview(join(room, 'results'));
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(review.address);
  await page.screenshot({ path: join(ROOT, 'docs', 'pictures', 'teacher-page.png') });
  for (const key of ['r', 'p', 'Enter'] as const) await page.keyboard.press(key);
  await page.waitForSelector('.undo:enabled');
  await page.screenshot({ path: join(ROOT, 'docs', 'pictures', 'review.png') });
} finally {
  await browser.close();
  await review?.stop();
  rmSync(room, { recursive: true });
}
