import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import { runBinary, scratchFolder } from '../../support/binary.js';
import { click, inBrowsers, textsOf, untilText } from '../../support/pages.js';

const scratch = scratchFolder();
const out = join(scratch, 'out');
const MARKUP = '# </script><img src=x onerror=alert(1)>';
const ORIGINAL = `n = int(input("Number: "))
found = 0
k = 1
while k < n + 1:
    if n / k == n // k:
        found = found + 1
    k = k + 1
print("prime" if found == 2 else "not prime")
`;
const PROGRAMS = {
  alma: ORIGINAL,
  boris: `${MARKUP}\n${ORIGINAL.replaceAll('found', 'divisors')}`.replaceAll('\n', '\r\n'),
  cyrus: readFileSync('exercises/prime/solution.py', 'utf8'),
};

let report;
beforeAll(() => {
  for (const [student, text] of Object.entries(PROGRAMS)) {
    mkdirSync(join(scratch, 'class', student), { recursive: true });
    writeFileSync(join(scratch, 'class', student, 'prime.py'), text);
  }
  const { stdout } = runBinary(['grade', join(scratch, 'class'), '--json', '--out', out]);
  report = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
});

test('JSON names the other student, and no mark changes', () => {
  expect(report).toMatchObject([
    { student: 'alma', alike: ['boris'], verdict: 'pass' },
    { student: 'boris', alike: ['alma'], verdict: 'pass' },
    { student: 'cyrus', alike: [], verdict: 'pass' },
  ]);
});

test("a student's page does not tell of it", () => {
  expect(readFileSync(join(out, 'feedback/alma.html'), 'utf8')).not.toMatch(/boris|alike/);
});

inBrowsers(
  "the teacher's page",
  (open) => {
    test('shows a pair side by side, with the shared lines marked', async () => {
      const page = await open(pathToFileURL(join(out, 'index.html')).href);
      expect(await textsOf(page, '.alike summary')).toEqual(['alma and boris prime']);
      await click(page, 'alma and boris');
      await untilText(page, '.alike', 'lines marked');
      expect(await textsOf(page, '.alike figcaption .muted')).toEqual([
        '8 of 8 lines marked',
        '8 of 9 lines marked',
      ]);
      expect(await textsOf(page, '.alike pre span')).toContain(MARKUP);
    });
  },
  ['Chromium'],
);
