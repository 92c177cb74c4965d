/** From a question to a reply in the folder, by the commands that a teacher types. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { runBinary } from '../support/binary.js';
import { folderOf } from '../support/grading.js';
import { jsonLines } from '../support/run.js';

const room = mkdtempSync(join(tmpdir(), 'grown-'));
afterAll(() => rmSync(room, { recursive: true }));

const SOLUTION = 'def is_adult(age):\n    return age >= 18\n';

test('a slip is a question, is listed by cases, and fails for partial credit once it is added', () => {
  const folder = folderOf(room, {
    'unit.yaml': 'partial: 0.5\nparts:\n  - exercises:\n      adult: { folder: adult }\n',
    'adult/exercise.yaml': '# Week 5\r\ntitle: Adult\r\ncalls: [is_adult(30), is_adult(7)]\r\n',
    'adult/solution.py': SOLUTION,
    'class/ann/adult.py': SOLUTION,
    'class/bob/adult.py': SOLUTION.replace('>=', '>'),
  });
  const grade = ['grade', join(folder, 'class'), '--assignment', join(folder, 'unit.yaml')];
  const asked = runBinary(grade);
  expect(asked.code).toBe(3);
  expect(asked.stdout).toContain(
    'is_adult(18): yours gives True, and 1 program gives something else.',
  );
  expect(asked.stdout).toContain('add to edges: { call: "is_adult(18)" }');

  const { stdout } = runBinary(['cases', join(folder, 'adult'), '--add']);
  expect(stdout).toContain('line 2: `age > 18` for `age >= 18`\n    shown by is_adult(18)');
  expect(readFileSync(join(folder, 'adult/exercise.yaml'), 'utf8')).toMatch(/^# Week 5\r\n/);
  expect(jsonLines(runBinary([...grade, '--json']).stdout)).toMatchObject([
    { verdict: 'pass', question: null },
    { verdict: 'fail', question: null, points: 0.5 },
  ]);
}, 60_000);

test('a task has the headings to write, a sample, the rules and the data', () => {
  const folder = folderOf(room, {
    'adult/exercise.yaml': 'title: Adult\ncalls: [is_adult(30)]\nforbid: [loop]\n',
    'adult/solution.py': `def helper():\n    pass\n${SOLUTION}`,
    'adult/data/ages/a.txt': '18',
  });
  runBinary(['task', join(folder, 'adult'), '--out', join(folder, 'out')]);
  const starter = readFileSync(join(folder, 'out/adult.py'), 'utf8');
  expect(starter).toContain('Write a function is_adult(age).\n\nYou may not use a loop.');
  expect(starter).toContain('    >>> is_adult(30)\n    True\n');
  expect(starter).toMatch(/"""\n\ndef is_adult\(age\):\n {4}pass {2}# Write your code here.\n$/);
  expect(readFileSync(join(folder, 'out/ages/a.txt'), 'utf8')).toBe('18');
}, 30_000);
