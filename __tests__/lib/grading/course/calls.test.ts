import { describe, expect, test } from '@jest/globals';
import { exerciseOf, outcomeOf } from '../../../support/course.js';
import { graderFor } from '../../../support/engine.js';

const { grade, runsOf } = graderFor({ timeoutSeconds: 2 });

describe('a function', () => {
  const exercise = exerciseOf(
    'calls:\n  - evens([1, 2, 3, 4])\n  - evens([6, 5, 6])\n  - evens([9, 7])',
    'def evens(items):\n    return [n for n in items if n % 2 == 0]\n',
  );
  const RIGHT = 'def evens(a):\n    return [n for n in a if not n % 2]\n';

  test.each([
    [
      'with trial calls and prompts',
      `print(evens([1]))\n${RIGHT}n = int(input())\nprint(1 / 0)`,
      'pass',
    ],
    [
      'in an endless menu',
      `${RIGHT}while True:\n    try: print(int(input()))\n    except: pass`,
      'pass',
    ],
    ['with floats for ints', RIGHT.replace('[n for', '[n / 1 for'), 'pass'],
    [
      'with state that each call starts afresh',
      'r = []\ndef evens(a):\n    r.extend(n for n in a if n % 2 == 0)\n    return r\nevens([8])',
      'pass',
    ],
    [
      'with a tuple',
      RIGHT.replace('[n for n in a if not n % 2]', 'tuple(n for n in a if not n % 2)'),
      'fail: wrong-type',
    ],
    ['that prints', RIGHT.replace(/return (.*)/, 'print($1)'), 'fail: prints-its-value'],
    ['that is misspelt', RIGHT.replace('evens', 'Even'), 'fail: misspelt-name'],
    ['with an import that only its trials need', `import nowhere\n${RIGHT}`, 'pass'],
    [
      'that needs a missing module',
      'import nowhere\ndef evens(a): return nowhere.evens(a)',
      'review: needs-module',
    ],
    ['that never ends', 'def evens(a):\n    while a: pass', 'fail: hang'],
    ['that is missing', 'def f(): pass', 'fail: missing-name'],
    ['that cannot be read', RIGHT.replace(':', ''), 'fail: crash'],
    [
      'that prints on the way',
      RIGHT.replace('return', 'print("checking", a); return'),
      'asks: other-lines',
    ],
    [
      'that trips on an empty list',
      RIGHT.replace('return', 'a[0]; return'),
      'asks: { call: "evens([])" }',
    ],
  ])('%s', async (_, program, outcome) => {
    expect(outcomeOf(await grade(exercise, program))).toBe(outcome);
  });

  test('that loops on a grown case is stopped by its steps, and not by the clock', async () => {
    const { differences } = await grade(
      exercise,
      RIGHT.replace('    return', '    while len(a) == 1: pass\n    return'),
    );
    expect(new Set(differences.map(({ finding }) => finding.code))).toEqual(
      new Set(['too-many-steps']),
    );
    expect(differences[0].where.location.line).toBe(2);
  });

  test('that has failed is not waited for on a case where it loops', async () => {
    const program = [
      { name: 'a.py', bytes: Buffer.from('def evens(a):\n    while 9 in a: pass\n    return a') },
    ];
    expect(outcomeOf(await grade(exercise, program))).toBe('fail: wrong-value');
    expect(runsOf(program).map(({ ending }) => ending.kind)).not.toContain('hang');
  });

  test("that is slow on a teacher's case gets its full time", async () => {
    const slow = RIGHT.replace(
      '    return',
      '    for _ in range(200000 * (a == [9, 7])): pass\n    return',
    );
    expect(outcomeOf(await grade(exercise, slow))).toBe('pass');
  });
});

describe('a class', () => {
  const exercise = 'examples/exercises/piggy-bank';
  const RIGHT = `class Broke(ValueError): pass
class PiggyBank:
    def __init__(self, who): self.who, self.n = who, 0
    def put(self, n): self.n += n
    def take(self, n):
        if n > self.n: raise Broke
        self.n -= n
    def __repr__(self): return "%s has %d cents" % (self.who, self.n)
str = "a variable of its own"
`;
  test.each([
    [RIGHT, 'pass'],
    [RIGHT.replace('raise Broke', 'return'), 'fail: does-not-raise'],
    [RIGHT.replace('raise Broke', 'raise KeyError'), 'fail: raises-other'],
    [RIGHT.replace('def take', 'def tak'), 'fail: misspelt-name'],
    [RIGHT.replace('n > self.n', 'n >= self.n'), expect.stringMatching(/^asks: .*take/)],
  ])('%#', async (program, outcome) => {
    expect(outcomeOf(await grade(exercise, program))).toEqual(outcome);
  });
});

describe('require and forbid', () => {
  const exercise = exerciseOf(
    'calls: ["top([1, 5, 2])"]\ngrow: no\nrequire: recursion\nforbid: [max, sort, heapq, loop]',
    'def top(a):\n    return a[0] if len(a) == 1 or a[0] > top(a[1:]) else top(a[1:])\n',
  );
  const rest = 'def top(a): return a[0] if len(a) == 1 else max(a[0], top(a[1:]))\n';
  const own = 'def max(a, b): return a if a > b else b\n';

  test.each([
    [`${own}${rest}# not sort\n"heapq"\nfor a in [[1]]: print(top(a))`, 'pass', undefined],
    [`\n${rest}`, 'fail: uses-forbidden', 2],
    [`${own}${rest}from heapq import nlargest as n`, 'fail: uses-forbidden', 3],
    [`${own}${rest}def sort(a): a.sort()`, 'fail: uses-forbidden', 3],
    ['def top(a): return sorted(a)[-1]', 'fail: lacks-required', undefined],
  ])('%#', async (program, outcome, line) => {
    const graded = await grade(exercise, program);
    expect([outcomeOf(graded), graded.where?.location.line]).toEqual([outcome, line]);
  });
});

test.each([
  ['calls: [f(1, 2)]', 'exercise.yaml, line 2: the call "f(1" fails with SyntaxError'],
  ['calls:\n  - f(1)\n  - g(2)', `line 4: the call "g(2)" fails with NameError: name 'g'`],
  ['calls: [f(0)]', 'solution.py, line 2: for "f(0)" it crashes with NameError'],
  ['calls: [f(1)]\nedges: [5]', 'line 3: with calls, each case must be a call'],
  ['calls:\n  - f({1: 2})', 'line 3: calls has a call that is no plain text: if it holds a colon'],
  ['', 'it prints nothing and writes no file'],
])('a folder with %j is refused', async (plan, cause) => {
  const graded = async () => grade(exerciseOf(plan, 'def f(n):\n    return n or oops\n'), '');
  await expect(graded).rejects.toThrow(cause);
});
