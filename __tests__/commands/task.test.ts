import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { EXERCISE_LIST } from '../../src/lib/exercise-list.js';
import { runBinary, scratchFolder } from '../support/binary.js';
import { folderOf, grade, PYTHON, RIGHT_PRIME, withPython } from '../support/grading.js';
import { jsonLines, run } from '../support/run.js';
import { prints, refuses } from '../support/tables.js';

const scratch = scratchFolder();
const AWKWARD = 'Print C:\\new\\x and """ or """" for é.\n\n    Year: 4\n    "leap"';
const PLAN = 'title: Leap year\nanswer: yes-no\ninputs: [2024, 2023]\n';
const own = folderOf(scratch, {
  'leap-year/exercise.yaml': PLAN,
  'leap-year/task.md': `${AWKWARD}\n`,
  'bare/exercise.yaml': PLAN,
  'bare/solution.py': 'print("no" if int(input("Year: ")) % 4 else "yes")\n',
  'broken/exercise.yaml': PLAN,
  'broken/solution.py': 'year = input()\nprint(year % 4)\n',
  'unit.yaml': `title: Unit 3
partial: 0.5
parts:
  - exercises:
      guess: { points: 10, highest: 100 }
      ../leap: { points: 2.5, folder: leap-year }
  - choose: 1
    exercises: [connect4, rps]
`,
});
const unit = ['--assignment', join(own, 'unit.yaml')];
const printed = async (...args) => (await run(['task', ...args])).stdout;

prints([['task 6 --solution', '', readFileSync('exercises/prime/solution.py', 'utf8')]]);
refuses([
  ['task nope', '', '"nope" is not an exercise: use pig-latin'],
  ['task 1', '', 'project-1 has no statement'],
  ['task --solution', '', 'name its exercise'],
  [['task', 'prime', ...unit], '', 'prime is not in the assignment: use guess'],
  ['task prime --out package.json', '', 'cannot write to "package.json"'],
]);

test('a statement has a sample run and the file name', async () => {
  expect(await printed('prime')).toMatch(/^Is it prime\?\n.* {4}7 is prime\n.*FinalProject6\.py/s);
});

test('the handout has every statement, with nothing left to fill in', async () => {
  const handout = await printed();
  for (const { name } of EXERCISE_LIST) expect(handout).toContain(await printed(name));
  expect(handout).not.toMatch(/\{\{|.{81}/);
});

test("an assignment's handout has its rules, settings and points, and nothing else", async () => {
  const handout = await printed(...unit);
  expect(handout).toMatch(
    /^Unit 3.*50%.*Guessing game \(10 points\).*1 to 100.*\(2\.5 points\).*Choose 1 of these 2/s,
  );
  expect(handout.match(/Hand it in/g)).toHaveLength(4);
  expect(await printed('guess', '--solution', ...unit)).toContain('HIGHEST = 100');
  expect(await printed('--final')).toMatch(/Choose 5 of these 10.*Choose 1 of these 4/s);
});

test('JSON has an object for each exercise', async () => {
  expect(jsonLines(await printed('--json', ...unit))[1]).toEqual({
    exercise: '../leap',
    title: 'Leap year',
    file: '_leap.py',
    points: 2.5,
    starter: '# Write your program here.\n',
    statement: AWKWARD,
  });
});

test('no starter is written if one would replace a file', async () => {
  const out = folderOf(scratch, { 'guess.py': 'mine' });
  expect(await run(['task', '--out', out])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('guess.py" already exists'),
  });
  expect(readdirSync(out)).toEqual(['guess.py']);
  expect(readFileSync(join(out, 'guess.py'), 'utf8')).toBe('mine');
});

test('the menu leads to a task, and to each way to play mastermind', async () => {
  const picked = async (...typed) => (await run('', { typed })).stdout;
  expect(await picked('read a task', 'prime', 'statement')).toBe(await printed('prime'));
  expect(await picked('read a task', 'dmv', 'solution')).toBe(await printed('dmv', '--solution'));
  expect(await picked('mastermind', 'hints', '1492 1\n2013')).toBe('0-2\n');
});

withPython('with Python', () => {
  test("a starter's docstring is the statement, whatever is in that", async () => {
    const [folder, out] = [join(own, 'leap-year'), join(scratch, 'new', 'folder')];
    await printed(folder, '--out', out);
    const script = 'from leap_year import __doc__ as text; print(text.strip())';
    const docstring = execFileSync(PYTHON, ['-X', 'utf8', '-c', script], { cwd: out });
    expect(String(docstring)).toBe(await printed(folder));
  });

  test('the grader knows each starter by its name, and passes none', async () => {
    const out = join(scratch, 'starters');
    await printed('--out', out);
    const results = jsonLines(grade([out, '--json']).stdout);
    const names = EXERCISE_LIST.map(({ name }) => name);
    expect(results.map(({ exercise }) => exercise).sort()).toEqual(names.sort());
    expect(results.map(({ verdict }) => verdict)).not.toContain('pass');
  });

  test('the solution gives the sample run that a teacher left out', () => {
    expect(runBinary(['task', join(own, 'bare')]).stdout).toContain('    Year: 2024\n    yes\n');
    expect(runBinary(['task', join(own, 'broken')])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('solution.py, line 2: for "2024" it crashes with TypeError'),
    });
  });

  test("the menu takes the exercise from the file's name", async () => {
    const file = join(scratch, 'FinalProject6.py');
    writeFileSync(file, RIGHT_PRIME);
    const { stdout } = await run('--json', { typed: ['check my program', file], env: process.env });
    expect(JSON.parse(stdout)).toMatchObject({ exercise: 'prime', verdict: 'pass' });
  });

  test.each([(path) => `'${path}'`, (path) => `& "${path}"`, (path) => path.replace(' ', '\\ ')])(
    'the menu checks a file that is dragged in (%#)',
    async (dragged) => {
      const file = join(scratch, 'lab 3.py');
      writeFileSync(file, RIGHT_PRIME);
      const typed = ['check my program', 'missing.py', dragged(file), 'prime'];
      const { stdout, stderr } = await run('--json', { typed, env: process.env });
      expect(stderr).toContain('"missing.py" is not a file');
      expect(JSON.parse(stdout)).toMatchObject({ exercise: 'prime', verdict: 'pass' });
    },
  );
});
