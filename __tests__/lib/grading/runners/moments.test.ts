/** Where a program was, and what its variables held: at its ending, and step by step. */
import { describe, expect, test } from '@jest/globals';
import { MOST_STEPS, outputOf, stepThatPrinted } from '../../../../src/lib/grading/core/run.js';
import { embeddedBackend } from '../../../../src/lib/grading/runners/embedded/backend.js';
import { findPython } from '../../../../src/lib/grading/runners/interpreter.js';
import { machinePython } from '../../../../src/lib/grading/runners/machine-python.js';
import { running } from '../../../support/backends.js';
import { PYTHON, withPython } from '../../../support/grading.js';

const timeoutSeconds = 5;
const embedded = running(() => embeddedBackend({ timeoutSeconds, jobs: 1 }));

const valuesOf = ({ variables }) =>
  variables.map(({ name, value }) => `${name}=${value}`).join(' ');
const summaryOf = (step) => `${step.location.line}: ${valuesOf(step)}`.trim();

function sameEverywhere(run) {
  test("a crash has its function's variables, and the globals that it uses", async () => {
    const code = `from math import *
import random
LIMIT, unused = 3, 4
def f(n):
    half = random.choice([n]) / 2
    return f(LIMIT) if n else half / n
f(0)`;
    const { ending } = await run(code);
    expect(ending.location).toMatchObject({ file: 'main.py', line: 6 });
    expect(valuesOf(ending)).toBe('n=0 half=0.0 LIMIT=3');
  });

  test.each([
    [
      '[1, "a", (2.5,), {3: None}, {4}, set(), range(2), True]',
      "[1, 'a', (2.5,), {3: None}, {4}, set(), range(0, 2), True]",
    ],
    ['[1]; x.append(x)', '[1, [1, [1, [1, ...]]]]'],
    ['list(range(10 ** 5))', `${`[${[...Array(99).keys()].join(', ')}`.slice(0, 300)}...`],
    ['"é" * 10 ** 6', `'${'é'.repeat(299)}...`],
    ['10 ** 9999', '<a huge number>'],
    ['"A".lower', '<built-in method lower of str object>'],
    ['__import__("datetime").date(2001, 2, 3)', 'datetime.date(2001, 2, 3)'],
    ['__import__("collections").Counter("aa")', "Counter({'a': 2})"],
    ['type("Loud", (), {"__repr__": lambda _: print("ran")})()', '<Loud object>'],
    ['type("Tank", (), {"__init__": lambda s: vars(s).update(a=[1], b=2)})()', '<Tank a=[1], b=2>'],
  ])('the value of %s', async (code, value) => {
    const { ending, closing } = await run(`x = ${code}\n1 / 0`);
    expect([valuesOf(ending), closing]).toEqual([`x=${value}`, '']);
  });

  test('a line is that of the text that ran', async () => {
    const { ending } = await run('pass', { source: '\ufeffx = 1\r\nx()' });
    expect(ending.location).toMatchObject({ line: 2, text: 'x()' });
  });

  test('a flood has its line and its variables', async () => {
    const { ending } = await run('n = 7\nwhile n > 0:\n  print("é" * 999)');
    expect([ending.kind, summaryOf(ending)]).toEqual(['flood', '3: n=7']);
  });

  test('each piece of output is traced to the line that printed it', async () => {
    const code = `import sys
print("🙂", "a")
name = input("b")
for n in range(2): print(n, end="")
sys.stdout.write("c")`;
    const traced = await run(code, { typed: ['Al'], trace: { each: 'print', fromTurn: 0 } });
    const at = (piece) => summaryOf(stepThatPrinted(traced, outputOf(traced).indexOf(piece)));
    expect([...'a\nb01c'].map(at)).toEqual([
      ...['2:', '2:', '3:'],
      ...["4: name='Al' n=0", "4: name='Al' n=1", "5: name='Al' n=1"],
    ]);
    expect(traced.steps.at(-1)).toMatchObject({ printed: 8, turn: 1 });
  });

  test('each line is a step, from the turn that is asked for, and so is the end', async () => {
    const code = 'def f(n):\n  return n + 1\nx = int(input())\nx = f(x)\nprint(x)';
    const { steps } = await run(code, { typed: ['1'], trace: { each: 'line', fromTurn: 1 } });
    expect(steps.map(summaryOf)).toEqual(['4: x=1', '2: n=1', '5: x=2', '5: x=2']);
    expect(steps.map(({ printed }) => printed)).toEqual([0, 0, 0, 2]);
  });

  test('a long trace is cut, and says nothing of what it missed', async () => {
    const code = 'for n in range(5000): print(n)\n1 / 0';
    const [lines, prints] = await run.runs(
      code,
      ...['line', 'print'].map((each) => ({ trace: { each, fromTurn: 0 } })),
    );
    expect(lines.steps).toHaveLength(MOST_STEPS + 1);
    expect([lines.isTraceCut, summaryOf(lines.steps.at(-1))]).toEqual([true, '2: n=4999']);
    expect(summaryOf(stepThatPrinted(prints, 2))).toBe('1: n=1');
    expect(stepThatPrinted(prints, outputOf(prints).indexOf('4999'))).toBeUndefined();
  });
}

describe('the embedded Python', () => {
  sameEverywhere(embedded);

  test.each([
    ['print("🙂é", 1 / 0, 2)', '1 / 0'],
    ['x = "🙂é" + nope', 'nope'],
    ['x = ("🙂" +\n  1)', '"🙂" +'],
    ['s = "🙂é"; t = = 1', '='],
    ['print("🙂é", “a”)', '“'],
    ['if 1 == 1\n  pass', ''],
  ])('the caret of %j is under %j', async (code, marked) => {
    const { text, columns } = (await embedded(code)).ending.location;
    expect(text.slice(...columns)).toBe(marked);
    expect(columns[0]).toBe(text.lastIndexOf(marked));
  });

  test.each([
    ['total = 1\nprint(totl)', 'total'],
    ['x = true', 'True'],
    ['"a".uper()', 'upper'],
    ['print(zzzzzz)', undefined],
  ])('%j: did you mean %s?', async (code, suggestion) => {
    expect((await embedded(code)).ending.suggestion).toBe(suggestion);
  });
});

withPython("the machine's Python", () =>
  sameEverywhere(running(() => machinePython({ python: findPython(PYTHON), timeoutSeconds }))),
);
