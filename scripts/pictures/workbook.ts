/** `npm run pictures`: the students' page, with a program that has a usual mistake. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BINARY, ROOT } from '../drive/binary.js';
import { openBrowser } from '../drive/browser.js';
import { Student } from '../drive/workbook.js';

const ASSIGNMENT = `title: Unit 3
parts:
  - title: Short programs
    exercises:
      reverse: { points: 5 }
      factorial: { points: 5 }
      prime: { points: 5 }
      username: { points: 10 }
  - title: A game
    choose: 1
    exercises:
      guess: { points: 20 }
      connect4: { points: 20 }
`;
const PROGRAM = `n = int(input("Enter a whole number: "))

is_prime = n > 1
for divisor in range(2, n // 2):
    if n % divisor == 0:
        is_prime = False

if is_prime:
    print(n, "is prime")
else:
    print(n, "is not prime")`;

const room = mkdtempSync(join(tmpdir(), 'pictures-'));
const browser = await openBrowser();
try {
  writeFileSync(join(room, 'unit.yaml'), ASSIGNMENT);
  const flags = ['--assignment', 'unit.yaml', '--page', 'unit.html'];
  execFileSync(process.execPath, [BINARY, 'task', ...flags], { cwd: room });

  const student = new Student(await browser.newPage());
  const { page } = student;
  await page.setViewport({ width: 1366, height: 700 });
  await page.goto(pathToFileURL(join(room, 'unit.html')).href);
  for (const name of ['reverse', 'factorial']) {
    await student.drop(`${name}.py`, readFileSync(join(ROOT, 'exercises', name, 'solution.py')));
    await student.check();
  }
  await student.drop('prime.py', PROGRAM);
  await student.check();
  await student.click('Show a hint');
  await student.click('Next hint');
  await page.click('h1');
  await page.screenshot({ path: join(ROOT, 'docs', 'pictures', 'students-page.png') });
} finally {
  await browser.close();
  rmSync(room, { recursive: true });
}
