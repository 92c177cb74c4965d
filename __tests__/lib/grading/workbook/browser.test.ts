/** The students' page in real browsers. */
import { beforeAll, describe, expect, test } from '@jest/globals';
import axe from 'axe-core';
import { unzipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runBinary, scratchFolder } from '../../../support/binary.js';
import { fullRunTest, inFullRun } from '../../../support/full-run.js';
import { folderOf, RIGHT_PRIME, WRONG_PRIME } from '../../../support/grading.js';
import { needs } from '../../../support/needs.js';
import { BROWSER_NAMES, press, textsOf, untilText } from '../../../support/pages.js';
import { jsonLines } from '../../../support/run.js';
import { atPage, LAPTOP, writePage } from '../../../support/workbook.js';

const COUNTS_LINES = 'import sys\nprint(len(open(sys.argv[1]).readlines()))\n';
const scratch = scratchFolder();
const folder = folderOf(scratch, {
  'unit.yaml': `title: Unit <b>3</b>
parts:
  - exercises: { prime: { points: 5 }, reverse: { points: 2.5 }, username: {}, guess: { highest: 10 } }
  - exercises: { total: { folder: total }, lines: { folder: lines } }
`,
  'total/exercise.yaml':
    'title: Total\ncalls: ["total([4, 5])", "total([7])"]\nedges: [{ call: "total([])" }]\n',
  'total/solution.py': 'def total(numbers):\n    return sum(numbers)\n',
  'lines/exercise.yaml': `title: Lines
answer: number
inputs:
  - { args: [poem.txt] }
  - { args: [note.txt], files: { note.txt: back soon } }
`,
  'lines/data/poem.txt': 'Rain falls\non the roof\nall night\n',
  'lines/solution.py': COUNTS_LINES,
  'other.yaml': 'title: Unit 4\nparts:\n  - exercises: [prime, reverse]\n',
});
const [unit, other] = ['unit', 'other'].map((name) => join(folder, name));
const solution = (name) => readFileSync(`exercises/${name}/solution.py`, 'utf8');
const moment = async ({ page }) =>
  (await textsOf(page, '.step-line, .variables, .stepper .terminal')).join(' | ');

beforeAll(() => {
  for (const name of [unit, other]) writePage(`${name}.html`, '--assignment', `${name}.yaml`);
});

for (const browser of BROWSER_NAMES) {
  atPage(
    browser,
    scratch,
    () => `${unit}.html`,
    (shared) => {
      const isChromium = browser === 'Chromium';
      theWholeJob(shared);
      describe('Run', () => running(shared));
      describe('Check', () => checking(shared, isChromium));
      describe("a teacher's own exercise", () => teachers(shared));
      describe('files', () => files(shared));
      describe('use by everybody', () => access(shared, isChromium));
      describe('storage and other places', () => places(shared));
    },
  );
}

function theWholeJob(shared) {
  test('a student reads a task, errs, learns why, mends it, and hands in a file that passes', async () => {
    const { student } = shared;
    const { page } = student;
    expect(await student.read('h1')).toBe('Unit <b>3</b>');
    expect(await student.read('.statement')).toMatch(/5 points.*FinalProject6\.py.*A prime is 2/s);

    // The editor indents after a colon, and takes the indent back for `else`.
    await page.click('.cm-content');
    await page.keyboard.type(
      'n = int(input("Number: "))\nif all(n % d for d in range(2, n)) and n > 0:\nprint("prime")\nelse:\nprint("not prime")',
    );
    await student.run('7');
    expect(await student.transcript()).toBe('Number: 7\nprime\n');

    expect((await student.check()).verdict).toBe('fail');
    expect(await textsOf(page, '[data-fact]')).toEqual([
      'input 1',
      'expected 1 is not prime',
      'got prime',
    ]);
    expect(await student.read('.fault-line')).toBe('    print("prime")');
    await student.click('Show a hint');
    expect(await textsOf(page, '.hints [data-fact]')).toEqual(['values there n = 1']);
    await student.click('Next hint');
    expect(await student.read('[data-fact="likely cause"]')).toMatch(/1 is not prime/);

    await page.click('.cm-line:nth-child(2)');
    await press(page, 'End', 'ArrowLeft', 'Backspace', ['1']);
    expect(await student.readAll('.fault-line')).toEqual([]);
    await press(page, 'Control+Shift+Enter');
    await page.waitForSelector('.result.pass');
    expect(await student.readAll('nav button:has(.passed) .name')).toEqual(['Is it prime?']);

    await student.click('Download to hand in');
    const file = await shared.downloaded('FinalProject6.py');
    const { stdout } = runBinary(['grade', file, '--assignment', `${unit}.yaml`, '--json']);
    expect(jsonLines(stdout)[0]).toMatchObject({ exercise: 'prime', verdict: 'pass', points: 5 });
  });

  test('Stop ends an endless loop, and keeps the text and what was printed', async () => {
    const { student } = shared;
    const endless = 'print("start")\nwhile True:\n    pass';
    await student.drop('lab.py', endless);
    await student.run();
    await untilText(student.page, '.terminal', 'start');
    await student.click('Stop');
    expect(await student.transcript()).toBe('start\n');
    expect(await student.source()).toBe(endless);
    expect(await student.readAll('nav .passed')).toEqual([]);
  });
}

function running(shared) {
  const play = async (source, ...lines) => {
    await shared.student.drop('lab.py', source);
    await shared.student.run(...lines);
    return shared.student.transcript();
  };

  test('a game keeps its secret from one reply to the next, and draws another next time', async () => {
    const game = 'import random\nn = random.randrange(10**9)\nprint(n)\ninput()\ninput()\nprint(n)';
    const [first, , , last] = (await play(game, 'a', 'b')).split('\n');
    expect(last).toBe(first);
    expect(await play(game, 'a', 'b')).not.toContain(first);
  });

  test('a program can time its player, and its pauses are waited out', async () => {
    const { student } = shared;
    const source = `import time
start = time.time()
input("Go: ")
print(time.time() - start >= 0.3, flush=True)
time.sleep(60)
print("late")`;
    await student.drop('lab.py', source);
    await student.run();
    await student.page.waitForSelector('input.waiting');
    await new Promise((done) => setTimeout(done, 400));
    await student.reply('');
    await untilText(student.page, '.terminal', 'True');
    await student.click('Stop');
    expect(await student.transcript()).toBe('Go: \nTrue\n');
  });

  test('a crash names its line, and output stays text', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    expect(await play(`print("${markup}")\nint(input("é? "))`, 'ü')).toBe(
      `${markup}\né? ü\nAt line 2: int(input("é? "))\nValueError: invalid literal for int() with base 10: 'ü'`,
    );
    expect(await shared.student.read('.fault-line')).toBe('int(input("é? "))');
  });

  test('Ctrl+D ends the input', async () => {
    const { student } = shared;
    await student.drop('lab.py', 'import sys\nprint(sum(map(int, sys.stdin)))');
    await student.run('2', '3');
    await student.page.waitForSelector('input.waiting');
    await press(student.page, 'Control+d');
    expect(await student.transcript()).toBe('2\n3\n\n5\n');
  });

  test('a flood is stopped, and only its end is kept', async () => {
    const transcript = await play('while True:\n    print("spam " * 20)');
    expect(transcript).toMatch(/^\(The start is left out.*floods the screen/s);
    expect(transcript.length).toBeLessThan(50_000);
  });

  test('recursion goes as deep as in IDLE', async () => {
    const source = 'def down(n):\n    return n and 1 + down(n - 1)\nprint(down(950))\ndown(-1)';
    expect(await play(source)).toMatch(/^950\n.*RecursionError/s);
  });
}

function checking(shared, isChromium) {
  test('the failing run can be stepped through, forwards and back', async () => {
    const { student } = shared;
    await student.drop(
      'lab.py',
      'n = int(input("N: "))\nodd = n % 2 == 1\nprint("prime" if odd else "not prime")',
    );
    await student.check();
    await student.click('Step through it');
    await student.page.waitForSelector('.step-line');
    expect(await moment(student)).toBe('n = int(input("N: ")) | None here yet. | ');
    await press(student.page, 'End');
    expect(await moment(student)).toMatch(/^print.* \| n 9 odd True \| N: 9 prime$/);
    await student.click('Step back');
    await student.click('Step back');
    expect(await moment(student)).toBe('odd = n % 2 == 1 | n 9 | N: 9');
  });

  test('the steps of a long run are bounded', async () => {
    const { student } = shared;
    await student.drop('lab.py', 'for i in range(10**5):\n    j = i\nprint("done")');
    await student.run();
    await student.click('Step through this run');
    expect(await student.read('.position')).toMatch(/^Step 1 of 2,00\d$/);
    expect(await student.read('.bounds')).toContain('left out');
    await student.click('Last step');
    expect(await moment(student)).toBe('print("done") | i 99999 j 99999 | done');
  });

  // It waits out the time limit.
  fullRunTest('a program that is stuck in one call fails as a hang', async () => {
    const { student } = shared;
    await student.drop('lab.py', 'n = int(input())\nprint(sum(iter(int, 1)))');
    expect((await student.check()).verdict).toBe('fail');
    expect(await student.read('.sentence')).toContain('hangs');
  });

  if (!isChromium) return;
  needs('pdftotext')(
    "the record has each outcome, and the student's name on each sheet",
    async () => {
      const { student } = shared;
      await student.drop('username.py', solution('username') + '# more\n'.repeat(60));
      expect((await student.check()).verdict).toBe('pass');
      await student.click('Print runs');
      await student.page.keyboard.type('Zoë <i>Ng');
      const input = await student.page.pdf();
      await student.click('Close');
      const text = String(execFileSync('pdftotext', ['-', '-'], { input }));
      const sheets = text.split('\f').slice(0, -1);
      expect(sheets.length).toBeGreaterThan(1);
      expect(sheets.filter((sheet) => !sheet.includes('Zoë <i>Ng'))).toEqual([]);
      expect(text).toMatch(/too short.*too long/s);
      expect(text).toMatch(/is taken.*# more/s);
      expect(text).not.toContain('Download');
    },
  );
}

function teachers(shared) {
  test('a function starts from its outline, and its failing call can be stepped through', async () => {
    const { student } = shared;
    await student.click('Total');
    expect(await student.source()).toMatch(/^def total\(/);
    const source =
      'def total(ns):\n    t = 1\n    for n in ns:\n        t += n\n    return t\ninput()';
    await student.drop('total.py', source);
    expect((await student.check()).verdict).toBe('fail');
    await student.click('Step through it');
    await student.page.waitForSelector('.step-line');
    expect(await moment(student)).toBe('t = 1 | ns [7] | >>> total([7])');
    await student.click('Last step');
    expect(await moment(student)).toBe('return t | ns [7] t 8 n 7 | >>> total([7]) 8');
  });

  test("a program that fails only on an edge passes, and is told that the teacher's grading tries more", async () => {
    const { student } = shared;
    await student.drop('total.py', 'def total(ns):\n    return ns[0] + sum(ns[1:])');
    expect((await student.check()).verdict).toBe('pass');
    expect(await student.read('.result')).toContain("teacher's grading tries more");
  });

  test('Run gives a program its arguments and its data files', async () => {
    const { student } = shared;
    await student.drop('lines.py', COUNTS_LINES);
    await student.run();
    expect(await student.transcript()).toBe('3\n');
    expect((await student.check()).verdict).toBe('pass');
  });
}

function files(shared) {
  const TEXT = 'print("déjà €")\nprint(2)';
  const asWindows = TEXT.replace('\n', '\r\n');

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${asWindows}`)],
    ['UTF-16', Buffer.from(`\ufeff${asWindows}`, 'utf16le')],
    ['ANSI', Buffer.from(asWindows.replace('€', '\x80'), 'latin1')],
  ])('one in %s opens as its text, in the task that its name gives', async (_, bytes) => {
    const { student } = shared;
    await student.drop('reverse.py', '');
    await student.click('Is it prime?');
    await student.drop('FinalProject4 (1).py', bytes);
    expect([await student.read('#task-title'), await student.source()]).toEqual([
      'Reverse a word',
      TEXT,
    ]);
  });

  test('one that is no program is refused, and one that replaces work can be undone', async () => {
    const { student } = shared;
    await student.drop('reverse.py', TEXT);
    expect(await student.drop('work.docx', 'PK\0\0')).toMatch(/"work.docx" is not a Python file/);
    expect(await student.drop('work.zip', 'PK')).toMatch(/"work.zip" cannot be read/);
    await student.drop('lab.py', 'pass', { dismisses: false });
    await student.click('Undo');
    expect(await student.source()).toBe(TEXT);
  });

  test('all the work downloads as one zip, which opens again', async () => {
    const { student } = shared;
    await student.drop('reverse.py', TEXT);
    await student.drop('prime.py', RIGHT_PRIME);
    await student.click('Download all');
    const zip = readFileSync(await shared.downloaded('Unit-b-3-b.zip'));
    expect(String(Buffer.from(unzipSync(zip)['FinalProject4.py']))).toBe(TEXT);
    await student.drop('prime.py', 'pass');
    await student.drop('Unit.zip', zip);
    expect(await student.source()).toBe(RIGHT_PRIME);
  });
}

function access(shared, isChromium) {
  test('the keyboard can leave the editor', async () => {
    const { page } = shared.student;
    await page.click('.cm-content');
    await press(page, 'Escape', 'Tab', 'Tab', 'ArrowRight');
    expect(await page.evaluate(() => document.activeElement.role)).toBe('tab');
  });

  test.each([
    ['a laptop', LAPTOP, 'light'],
    ...inFullRun(['a laptop at 200%', { width: 683, height: 384 }, 'dark']),
    ['a phone', { width: 320, height: 640 }, 'light'],
  ])('on %s nothing sticks out, and axe finds nothing serious', async (_, viewport, scheme) => {
    const { student } = shared;
    const { page } = student;
    const audit = async () => {
      const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'] }));
      const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
      expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
      ).toBeLessThan(1);
    };
    await page.evaluate(axe.source);
    await page.setViewport(viewport);
    if (isChromium)
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
    try {
      await student.drop('prime.py', `# A comment\n${WRONG_PRIME}`);
      await student.check();
      await student.click('Show a hint');
      await audit();
      await student.click('Step through it');
      await student.click('Last step');
      await audit();
      await student.run();
      await page.waitForSelector('input.waiting');
      await audit();
      await student.click('Stop');
      await student.click('Help');
      await audit();
      await student.click('Close');
    } finally {
      await page.setViewport(LAPTOP);
    }
  });
}

function places(shared) {
  /** For the tests that need no Python. */
  const withoutWorkers = (page) => page.evaluateOnNewDocument('delete window.Worker');

  test('work and ticks outlive their tab, and a second tab follows the first', async () => {
    const { student } = shared;
    await student.drop('prime.py', RIGHT_PRIME);
    await student.check();
    const second = await shared.open(pathToFileURL(`${unit}.html`).href, withoutWorkers);
    expect(await second.source()).toBe(RIGHT_PRIME);
    expect(await second.readAll('nav button:has(.passed) .name')).toContain('Is it prime?');
    expect(await second.read('.notice')).toMatch(/^Python did not start/);
    await second.drop('prime.py', 'print("from the second tab")');
    await second.page.close();
    await untilText(student.page, '.cm-content', 'from the second tab');
  });

  describe('from a server', () => {
    const asked = [];
    const frame = '<iframe sandbox="allow-scripts" src="unit.html" width=1300 height=700></iframe>';
    const server = createServer(({ url }, response) => {
      asked.push(url);
      response.setHeader('Content-Type', 'text/html');
      response.end(url.endsWith('.html') ? readFileSync(join(folder, url)) : frame);
    });
    let origin;
    beforeAll(async () => {
      await once(server.listen(0, '127.0.0.1').unref(), 'listening');
      origin = `http://127.0.0.1:${server.address().port}`;
    });

    test("another assignment's page starts empty, and offers the earlier work", async () => {
      const first = await shared.open(`${origin}/unit.html`, withoutWorkers);
      await first.drop('prime.py', 'print(3)');
      const stored = await first.page.evaluate(() => Object.values(localStorage).join());
      expect(stored).toMatch(/\{"version":1,.*"source":"print\(3\)"/);
      await first.page.close();

      const second = await shared.open(`${origin}/other.html`, withoutWorkers);
      expect(await second.source()).toBe('');
      await second.click('Copy it here');
      expect(await second.source()).toBe('print(3)');
      await second.click('Help');
      await second.click('Erase my work…');
      await second.click('Yes, erase all my programs on this page');
      expect(await second.page.evaluate(() => Object.values(localStorage).join())).toBe(stored);
      await second.page.close();
    });

    test("in a viewer's frame Check works, nothing is sent, and the page says that it cannot store", async () => {
      const { page } = await shared.open(`${origin}/`);
      const inner = await page.waitForFrame(`${origin}/unit.html`);
      await untilText(inner, '.notices', 'will not store your work');
      await inner.click('.cm-content');
      await page.keyboard.type(`import urllib.request as r; r.urlopen("${origin}/sent")`);
      await press(page, 'Control+Shift+Enter');
      await inner.waitForSelector('.result');

      // Python has no way into JavaScript. If it found one, its worker would be held as this one is.
      const outcome = await inner.evaluate((address) => {
        const script = `fetch("${address}", { mode: "no-cors" }).then(() => "sent", () => "refused").then(postMessage)`;
        const worker = new Worker(
          URL.createObjectURL(new Blob([script], { type: 'text/javascript' })),
        );
        return new Promise((done) => (worker.onmessage = ({ data }) => done(data)));
      }, `${origin}/sent`);
      await page.close();
      expect(outcome).toBe('refused');
      expect(asked).not.toContain('/sent');
    });
  });
}
