/** A teacher's own folder, from the command line. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { folderOf, grade, gradeByStudent, withPython } from '../../support/grading.js';

const room = mkdtempSync(join(tmpdir(), 'own-'));
afterAll(() => rmSync(room, { recursive: true }));

const PLAN = 'title: Double\nanswer: number\ninputs: [4, 15]\n';
const SOLUTION = 'print(2 * int(input("Number: ")))\n';

function folderWith(files) {
  return folderOf(room, { 'exercise.yaml': PLAN, 'solution.py': SOLUTION, ...files });
}

withPython("a teacher's exercise", () => {
  test.each([
    [{ 'exercise.yaml': `${PLAN}edge: [0]\n` }, 'exercise.yaml, line 4: "edge" is an unknown key'],
    [{ 'exercise.yaml': PLAN.replace('number', 'numbr') }, 'line 2: answer must be one of'],
    [{ 'exercise.yaml': PLAN.replace('answer: number\n', '') }, 'answer is missing'],
    [{ 'exercise.yaml': PLAN.replace(', 15', '') }, 'line 3: inputs must have two cases'],
    [{ 'exercise.yaml': PLAN.replace('15', '[1, 5]') }, "reads 1 of the case's 2 lines"],
    [
      { 'solution.py': 'n = int(input())\nprint(n / (n - 15))\n' },
      'solution.py, line 2: for "15" it crashes with ZeroDivisionError',
    ],
    [{ 'solution.py': 'print(int(input()) * int(input()))\n' }, 'asks for more'],
    [{ 'solution.py': 'import os\nprint(int(input()) + os.urandom(1)[0])\n' }, 'varies'],
    [{ 'solution.py': 'n = int(input())\nprint(n * 2, n * 3)\n' }, 'cannot be read in "8 12"'],
    [{ 'solution.py': 'input()\nprint(8)\n' }, 'line 3: all cases have one answer'],
    [{ 'mistakes/square.py': 'print(abs(2 * int(input())))\n' }, 'square.py: this mistake passes'],
  ])('is refused: %j', (files, cause) => {
    const student = join(folderOf(room, { 'main.py': SOLUTION }), 'main.py');
    const { code, stdout, stderr } = grade([student, '--exercise', folderWith(files)]);
    expect({ code, stdout, stderr }).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });

  test("gives a mistake's hint only to a student with its answers", () => {
    const exercise = folderWith({
      'mistakes/squares.py': '"""It squares."""\nprint(int(input()) ** 2)\n',
    });
    const students = folderOf(room, {
      'a/main.py': 'n = float(input("? "))\nprint(n, "doubled is", n * n)\n',
      'b/main.py': 'print(int(input()) * 4)\n',
    });
    const { a, b } = gradeByStudent([students, '--exercise', exercise]);
    expect(a).toMatchObject({ verdict: 'fail', reason: expect.stringContaining('It squares.') });
    expect(b).toMatchObject({ verdict: 'fail', reason: expect.not.stringContaining('cause') });
  });

  test('types each input where the program asks for it', () => {
    const asking = (first, second, sum) =>
      `a = int(input("${first}? "))\nb = int(input("${second}? "))\nprint(${sum})\n`;
    const exercise = folderWith({
      'exercise.yaml': 'title: Power\nanswer: number\ninputs: [[2, 5], [7, 3]]\n',
      'solution.py': asking('Base', 'Exponent', 'a ** b'),
    });
    const students = gradeByStudent([
      folderOf(room, {
        'named/main.py': asking('The exponent', 'The base', 'b ** a'),
        'swapped/main.py': asking('The base', 'The exponent', 'b ** a'),
        'unnamed/main.py': asking('y', 'x', 'b ** a'),
      }),
      '--exercise',
      exercise,
    ]);
    expect(students).toMatchObject({
      named: { verdict: 'pass' },
      swapped: { verdict: 'fail' },
      unnamed: { verdict: 'review' },
    });
  });
});
