import { expect, test } from '@jest/globals';
import { inputKey } from '../../../../src/lib/grading/core/case.js';
import { gradeProgram } from '../../../../src/lib/grading/engine/grade.js';
import { Models } from '../../../../src/lib/grading/engine/models.js';
import { withCases } from '../../../../src/lib/grading/exercise/add-cases.js';
import { grow } from '../../../../src/lib/grading/growing/grow.js';
import { judgeOfRecording, recordExercise } from '../../../../src/lib/grading/judges/recorded.js';
import { findPython } from '../../../../src/lib/grading/runners/interpreter.js';
import { machinePython } from '../../../../src/lib/grading/runners/machine-python.js';
import { loadExercise } from '../../../../src/lib/grading/disk/exercises.js';
import { PYTHON, withPython } from '../../../support/grading.js';
import { exerciseOf, outcomeOf } from '../../../support/course.js';
import { graderFor } from '../../../support/engine.js';

const { backend } = graderFor();
const grown = (exercise, seed = 0) => grow(exercise, new Models(backend), seed);

const PLACE = 'def place(x, a):\n    return len([n for n in a if n < x])\n';
const CALLS = 'calls:\n  - place(5, [1, 4, 9])\n  - place(2, [3, 8])\n  - place(7, [2, 5, 6, 10])';

test('cases keep to what the examples share, try the edges, and follow the seed', async () => {
  const { cases, slips } = await grown(exerciseOf(CALLS, PLACE));
  const lists = cases.map(({ call }) => JSON.parse(/\[.*\]/.exec(call)[0]));
  expect(lists.filter((list) => list.some((n, at) => n <= list[at - 1]))).toEqual([]);
  expect(lists.map(({ length }) => length)).toEqual(expect.arrayContaining([0, 1]));
  expect(lists.flat().some((n) => n < 0)).toBe(true);
  expect(slips).toMatchObject([{ line: 2, description: '`n <= x` for `n < x`' }]);
  expect(slips[0].shownBy.call).toMatch(/^place\((\d), \[\1, \d\]\)$/);

  expect((await grown(exerciseOf(CALLS, PLACE))).cases).toEqual(cases);
  expect((await grown(exerciseOf(CALLS, PLACE), 1)).cases).not.toEqual(cases);
  const ignoring = await grown(exerciseOf(`${CALLS}\nignore: [{ call: "place(4, [])" }]`, PLACE));
  expect(ignoring.cases).toEqual(cases.filter(({ call }) => !call.includes('[]')));
});

test('a case shows a program that takes a capital for another letter', async () => {
  const solution = 'def kinds(word):\n    return len(set(word.lower()))\n';
  const plan = 'calls: [kinds("planet"), kinds("river"), kinds("storm")]';
  const { cases } = await grown(exerciseOf(plan, solution));
  const words = cases.map(({ call }) => JSON.parse(call.slice('kinds('.length, -1)));
  expect(words.some((word) => new Set(word).size > new Set(word.toLowerCase()).size)).toBe(true);
});

withPython("the machine's Python", () => {
  test('grows the same cases as the embedded one', async () => {
    const machine = machinePython({ python: findPython(PYTHON), timeoutSeconds: 5 });
    const exercise = loadExercise('examples/exercises/letter-grade');
    const there = await grow(exercise, new Models(machine), 0).finally(() => machine.close());
    expect(there.cases.length).toBeGreaterThan(20);
    expect(there).toEqual(await grown(exercise));
  });
});

test('a case on which the solution crashes or hangs is dropped, and a count stays right', async () => {
  const solution =
    'a = [int(input()) for _ in range(int(input()))]\nwhile min(a) < 0: pass\nprint(100 // a[0])\n';
  const plan = 'answer: number\ninputs: [[2, 4, 9], [3, 5, 1, 8], [3, 20, 7, 7]]';
  const { cases } = await grown(exerciseOf(plan, solution));
  const isFair = ([count, ...items]) =>
    count === items.length && items[0] > 0 && Math.min(...items) >= 0;
  expect(cases.filter(({ stdin }) => !isFair(stdin.map(Number)))).toEqual([]);
  expect(new Set(cases.map(({ stdin }) => stdin[0])).size).toBeGreaterThan(3);
});

test('a case that is written into exercise.yaml is read back as it was', () => {
  const texts = [
    '007',
    '',
    ' a ',
    'x: y',
    "it's",
    '"q"',
    '# no',
    '[1, 2]',
    '-',
    'é\t\\',
    'null',
    '-5',
  ];
  const cases = [
    ...texts.map((text) => ({ stdin: [text] })),
    { stdin: [] },
    { stdin: texts },
    { stdin: ['1'], args: texts, files: { 'a b.txt': 'x\n\ny' } },
    { stdin: [], call: 'a = {"k": \'v\'}\nf(a)' },
  ].map((one) => ({ role: 'edge', ...one }));
  const text = withCases('# Mine\ninputs: [01, 2.50] # kept\n', cases);
  const { plan } = exerciseOf(text, '');
  expect(text).toContain('# Mine\ninputs: [01, 2.50] # kept\n');
  expect(plan.edges).toEqual(cases);
  expect(exerciseOf(`edges: [${cases.map(inputKey).join(', ')}]`, '').plan.edges).toEqual(cases);
});

test.each([
  [
    `${CALLS}\nedges: [{ call: "place(77, [])" }]`,
    PLACE,
    PLACE.replace('n < x', 'n > x'),
    'fail: wrong-value',
  ],
  [
    'answer: number\ninputs: [3, 4]\nedges: [77]',
    'print(f"{int(input()) / 8:.1f}")',
    'print(int(input()) / 8)',
    'asks: decimals',
  ],
])(
  'a recording grades without the solution or the edges: %#',
  async (plan, solution, wrong, outcome) => {
    const recorded = JSON.stringify(await recordExercise(exerciseOf(plan, solution), backend));
    expect(recorded).not.toMatch(/77|for n in|int\(input/);
    const judge = await judgeOfRecording(JSON.parse(recorded));
    const grade = (text) =>
      gradeProgram([{ name: 'a.py', bytes: Buffer.from(text) }], judge, {
        backend,
        seed: 0,
        timeoutSeconds: 5,
      });
    expect([outcomeOf(await grade(solution)), outcomeOf(await grade(wrong))]).toEqual([
      'pass',
      outcome,
    ]);
  },
);
