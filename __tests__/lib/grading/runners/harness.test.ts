/** What a program finds around it is the same on every Python. */
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { embeddedBackend } from '../../../../src/lib/grading/runners/embedded/backend.js';
import { findPython } from '../../../../src/lib/grading/runners/interpreter.js';
import { machinePython } from '../../../../src/lib/grading/runners/machine-python.js';
import { running, virtualPython } from '../../../support/backends.js';
import { scratchFolder } from '../../../support/binary.js';
import { inFullRun } from '../../../support/full-run.js';
import { PYTHON, withPython } from '../../../support/grading.js';

const scratch = scratchFolder();
const timeoutSeconds = 1;
const onMachine = (path) => machinePython({ python: findPython(path), timeoutSeconds });

/** Each is given the lines "7" and "yes". */
const PRINTS = [
  ['descriptor 0', 'import os; print(os.read(0, 99), open(0).readline())', "b'7\\n' yes\n\n"],
  ['all of the input', 'import sys; print(sys.stdin.read().split())', "['7', 'yes']\n"],
  ['a password', 'import getpass; print(getpass.getpass())', '7\n'],
  [
    'a login',
    'import getpass, os; print(getpass.getuser(), os.getlogin(), os.environ["USERNAME"])',
    'student student student\n',
  ],
  ["IDLE's shell", 'import sys; sys.stdout.shell.write("hi", "KEYWORD")', 'hi'],
  [
    'a locale',
    'import locale; locale.setlocale(locale.LC_ALL, "English_United States.1252")\n' +
      'print(locale.currency(1234.5, grouping=True), locale.format_string("%d", 5040, True))',
    '$1,234.50 5,040\n',
  ],
  [
    'a key, but none for a pause',
    'import msvcrt, subprocess\nmsvcrt.getch()\nprint(msvcrt.getch(), msvcrt.getwch())',
    "b'7' y\n",
  ],
  [
    "Windows's sounds and titles",
    'import winsound\nfrom ctypes import windll\nwinsound.Beep(440, 9000)\n' +
      'print(windll.kernel32.SetConsoleTitleW("x"))',
    '1\n',
  ],
  [
    'a cleared screen',
    'import os, subprocess\nprint(os.system("cls"), subprocess.run(["clear"]).returncode)',
    '0 0\n',
  ],
  [
    'colours',
    'from colorama import Fore, init\nfrom termcolor import cprint\ninit()\n' +
      'print(Fore.RED + "x")\ncprint("o", "yellow", end="")',
    '\x1b[31mx\n\x1b[33mo\x1b[0m',
  ],
  [
    'clocks that keep up with skipped pauses',
    'import time\nfrom datetime import datetime\n' +
      'clocks = [time.time, time.monotonic, time.perf_counter, lambda: datetime.now().timestamp()]\n' +
      'starts = [clock() for clock in clocks]\nfor _ in range(10): time.sleep(20)\n' +
      'print([round(clock() - start, -2) for clock, start in zip(clocks, starts)])',
    '[200.0, 200.0, 200.0, 200.0]\n',
  ],
  [
    'output that is wrapped anew',
    'import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer, "utf-8"); print("é")',
    'é\n',
  ],
  ['other ends of lines', 'print("a\\u2028b\\rc")', 'a\u2028b\rc\n'],
  ['a long pause', 'import time; print("Bye"); time.sleep(9999)', 'Bye\n'],
  [
    'time on the processor, however little',
    'import time\nstart = time.process_time(), time.time()\nsum(range(10 ** 6))\n' +
      'print(0 < time.process_time() - start[0] < 9, 1 / (time.time() - start[1]) > 0)',
    'True True\n',
  ],
  [
    'the largest size, and a known system',
    'import platform, sys; platform.platform()\n' +
      'print(sys.maxsize, platform.system() in ("Linux", "Darwin", "Windows"))',
    '9223372036854775807 True\n',
  ],
  ['an annotation that is not evaluated', 'def f(n: Number): pass\nprint(__name__)', '__main__\n'],
  [
    'recursion through a cache, as deep as IDLE allows',
    'from functools import lru_cache\n@lru_cache(None)\ndef f(n): return n and 1 + f(n - 1)\n' +
      'def g(n): return n and 1 + g(n - 1)\nprint(f(450), g(990))',
    '450 990\n',
  ],
  ['an exit with words', 'import sys; sys.exit("Adiós ☺")', 'Adiós ☺\n'],
];

const CRASHES = [
  ['input(prompt="n")', 'TypeError'],
  ['input("n", 2)', 'TypeError'],
  ['import time; time.sleep("1")', 'TypeError'],
  ['import time; time.sleep(-1)', 'ValueError'],
  ['import winsound; winsound.Beep(1, 1)', 'ValueError'],
  ['import msvcrt; msvcrt.getch("Press a key")', 'TypeError'],
  ['import locale; locale.setlocale(locale.LC_ALL, "nonsense")', 'Error'],
  ['import random; random.choice([])', 'IndexError'],
  ['def f(): f()\nf()', 'RecursionError'],
];

function surroundings(run) {
  test.each(PRINTS)('%s', async (_, code, output) => {
    const { turns, closing, stderr, ending } = await run(code, { typed: ['7', 'yes'] });
    const printed = turns.map(({ said }) => said).join('') + closing;
    expect([printed, stderr, ending]).toEqual([output, '', { kind: 'done' }]);
  });

  test.each(CRASHES)('%s is a %s', async (code, error) => {
    expect((await run(code)).ending).toMatchObject({ kind: 'crash', error });
  });

  test('prompts stay whole, and apart from output and errors', async () => {
    const code = 'import sys\nprint("Hi")\nn = input("é" * 5000)\nprint(n)\nsys.stderr.write("!")';
    expect(await run(code, { typed: ['ñ'] })).toMatchObject({
      turns: [{ said: 'Hi\n', prompt: 'é'.repeat(5000), line: 'ñ' }],
      closing: 'ñ\n',
      stderr: '!',
    });
  });

  test("a module beside the program comes before Python's, and a crash in it is placed", async () => {
    const files = { 'main.py': '\ufeffimport random\n\nrandom.f()', 'random.py': 'def f(): 1 / 0' };
    expect((await run(files)).ending).toMatchObject({
      error: 'ZeroDivisionError',
      location: { file: 'random.py', line: 1, text: 'def f(): 1 / 0' },
    });
  });

  test("another text runs in the program's place, beside its files", async () => {
    const source = '\ufeffimport sys, winsound; print(open(sys.argv[0]).read())';
    const [other, own] = await run.runs('print(1)', { source }, {});
    expect([other.closing, own.closing]).toEqual(['print(1)\n', '1\n']);
  });

  test('draws are reported and can be forced', async () => {
    const code = `import random, secrets
random.seed(5)
print(random.randint(1, 6), random.choices("abc", k=2), random.Random().choice("xy"))
print(secrets.randbelow(9), random.sample(range(50), 1))`;
    const { closing, draws } = await run(code, { draws: [5, 0, 4, 1, 8, 49] });
    expect(closing).toBe("6 ['a', 'b'] y\n8 [49]\n");
    expect(draws.map(({ size }) => size)).toEqual([6, 3, 3, 2, 9, 50]);
  });

  test('seed repeats a run, though the program seeds itself', async () => {
    const code = `import random, time
print(random.randint(1, 1000))
random.seed(); print(random.random()); random.seed(time.time()); print(random.random())`;
    const [first, again, other] = await run.runs(code, {}, {}, { seed: 2 });
    expect(first.closing).toMatch(/^138\n/);
    expect(again.closing).toBe(first.closing);
    expect(new Set(`${first.closing}${other.closing}`.trim().split('\n')).size).toBe(6);
  });

  test('arguments and files are for one run', async () => {
    const code = 'import os, sys\nprint(sys.argv, sorted(os.listdir()), open("a.txt").read())';
    const options = { args: ['é', '1 2'], files: { 'a.txt': 'ñ', 'more/b.txt': '' } };
    const [given, plain] = await run.runs({ 'main.py': code, 'a.txt': 'own' }, options, {});
    expect(given.closing).toBe("['main.py', 'é', '1 2'] ['a.txt', 'main.py', 'more'] ñ\n");
    expect(given.files).toEqual({});
    expect(plain.closing).toBe("['main.py'] ['a.txt', 'main.py'] own\n");
    await expect(run(code, { files: { '../a.txt': '' } })).rejects.toThrow(/own folder/);
  });

  test('what a run wrote is kept, closed or not, up to a limit', async () => {
    const code = `import os
os.mkdir("a"); os.symlink("/etc/ld.so.conf", "a/link")
left_open = open("a/open.txt", "w"); print("é", file=left_open)
for n in range(30): open("b%02d" % n, "w").write("x" * 99999)`;
    const { files } = await run(code);
    expect(Object.keys(files)).toHaveLength(20);
    expect(Object.entries(files).slice(0, 2)).toEqual([
      ['a/open.txt', 'é\n'],
      ['b00', 'x'.repeat(2 ** 16)],
    ]);
  });
}

function isolation(run) {
  test('no run sees what an earlier one left', async () => {
    const code = `import builtins, os, json
print(sorted(os.listdir()), open("data/n.txt").read(), hasattr(json, "x"), "X" in os.environ)
json.x = os.environ["X"] = "1"
open("new.txt", "w").close()
with open("data/n.txt", "w") as file: file.write("2")`;
    const runs = await run.runs({ 'main.py': code, 'data/n.txt': '1' }, {}, {});
    for (const { closing, files } of runs) {
      expect(closing).toBe("['data', 'main.py'] 1 False False\n");
      expect(files).toEqual({ 'data/n.txt': '2', 'new.txt': '' });
    }
  });
}

function limits(run) {
  test.each([
    ['x = 0\nwhile True: x += 1', { kind: 'hang', location: { line: 2 }, isRecursing: false }],
    ['import time\nwhile True: time.sleep(1)', { kind: 'hang', location: { line: 2 } }],
    ...inFullRun(
      ['def f(n): return n if n < 2 else f(n - 1) + f(n - 2)\nf(60)', { isRecursing: true }],
      ['sum(range(10 ** 9 * 2))', { kind: 'hang' }],
    ),
    ['for _ in range(10 ** 6): print("x" * 99)', { kind: 'flood', location: { line: 1 } }],
    ['import os\nwhile True: os.write(1, b"x" * 9999)', { kind: 'flood' }],
    ['hoard = [b"x" * 2 ** 26 for _ in range(12)]', { kind: 'memory', location: { line: 1 } }],
    [
      'n = 5\nall = []\nwhile n: all.append(" " * 9000 * n)',
      { kind: 'memory', location: { line: 3 }, variables: [{ name: 'n', value: '5' }, {}] },
    ],
    ['open("big", "wb").write(bytes(2 ** 25))', { message: expect.stringMatching(/too large/) }],
    ['while True:\n  try: input()\n  except EOFError: pass', { kind: 'starved' }],
  ])('%j is stopped, and the next run is not the worse for it', async (code, ending) => {
    const [stopped, next] = await run.runs(code, {}, { source: 'print("fine")' });
    expect(stopped.ending).toMatchObject(ending);
    expect(next).toMatchObject({ closing: 'fine\n', ending: { kind: 'done' } });
  });
}

function sameEverywhere(open, groups = [surroundings, isolation, limits]) {
  const run = running(open);
  for (const group of groups) group(run);
}

describe('the embedded Python', () =>
  sameEverywhere(() => embeddedBackend({ timeoutSeconds, jobs: 1 })));
// In the quick run, machine.test.ts is enough for the limits.
withPython("the machine's Python", () =>
  sameEverywhere(() => onMachine(PYTHON), [surroundings, isolation, ...inFullRun(limits)]),
);
withPython('a Python that cannot fork', () =>
  sameEverywhere(() => {
    const bin = virtualPython(scratch, { 'no-fork.pth': 'import os; vars(os).pop("fork", None)' });
    return onMachine(join(bin, 'python'));
  }, [isolation, ...inFullRun(surroundings, limits)]),
);
