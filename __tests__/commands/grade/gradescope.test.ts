/** examples/gradescope/run_autograder, in a stand-in for Gradescope's folders. CI runs setup.sh too. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { BINARY, plainEnvironment, ROOT, scratchFolder } from '../../support/binary.js';
import { folderOf, RIGHT_PRIME } from '../../support/grading.js';

const scratch = scratchFolder();

/** The MiB that a process and all that it started hold, less files' pages, which a container can drop. */
function memoryOf(id): number {
  try {
    const read = (name) => readFileSync(`/proc/${id}/${name}`, 'utf8');
    const children = read(`task/${id}/children`).match(/\d+/g) ?? [];
    const own = Number(/RssAnon:\s+(\d+)/.exec(read('status'))[1]) / 1024;
    return children.reduce((sum, child) => sum + memoryOf(child), own);
  } catch {
    return 0;
  }
}

async function submit(files, assignment = undefined) {
  const inPlace = Object.entries(files).map(([name, text]) => [`submission/${name}`, text]);
  const root = folderOf(scratch, Object.fromEntries(inPlace));
  for (const name of ['submission', 'results', 'grader/node_modules/.bin'])
    mkdirSync(join(root, name), { recursive: true });
  cpSync(join(ROOT, 'examples/gradescope'), join(root, 'source'), { recursive: true });
  symlinkSync(BINARY, join(root, 'grader/node_modules/.bin/pyfinal'));
  if (assignment) writeFileSync(join(root, 'source/assignment.yaml'), assignment);

  const env = { ...plainEnvironment(), AUTOGRADER: root };
  const child = spawn(join(root, 'source/run_autograder'), { env, stdio: 'ignore' });
  let peak = 0;
  const watch = setInterval(() => (peak = Math.max(peak, memoryOf(child.pid))), 10);
  const [code] = await once(child, 'exit').finally(() => clearInterval(watch));
  expect(code).toBe(0);
  return { ...JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8')), peak };
}

test('copies count once wherever they lie, and the output says what else there is to know', async () => {
  const { score, tests, output } = await submit({
    'ann/prime.py': RIGHT_PRIME,
    'bob/prime.py': RIGHT_PRIME,
    'FinalProject6.py': RIGHT_PRIME,
    'yatzee.py': 'import a_module_of_my_own',
    'homework.py': 'print(1)',
  });
  expect(score).toBe(10);
  expect(tests).toEqual([
    { name: 'prime', score: 10, max_score: 10, status: 'passed', output: expect.any(String) },
    { name: 'yatzee', max_score: 10, output: expect.stringContaining('review') },
  ]);
  expect(output).toMatch(
    /Missing: factorial\.\nAwaiting review: yatzee\.\nNot graded: submission\/homework.py: /,
  );
});

test.each([
  [
    { 'homework.py': RIGHT_PRIME },
    /Nothing was graded.*Missing: prime and factorial.*homework.py: .*rename/s,
  ],
  [{}, /Nothing was graded.*Missing from part 2: 1 of mastermind or yatzee/s],
])('with nothing to grade there is still a report: %#', async (files, output) => {
  expect(await submit(files)).toMatchObject({
    score: 0,
    tests: [],
    output: expect.stringMatching(output),
  });
});

test('a broken assignment is not put down to the student', async () => {
  expect((await submit({ 'prime.py': RIGHT_PRIME }, 'parts: []')).output).toContain(
    'tell your teacher',
  );
});

(process.platform === 'linux' ? test : test.skip)('a hoard is stopped within 768 MB', async () => {
  const hoard = 'input()\nheld = []\nwhile True: held.append(b"x" * 2**22)';
  const { score, tests, peak } = await submit({ 'prime.py': RIGHT_PRIME, 'factorial.py': hoard });
  expect(score).toBe(10);
  expect(tests[1].output).toContain('runs out of memory');
  expect(peak).toBeGreaterThan(300);
  expect(peak).toBeLessThan(768);
});
