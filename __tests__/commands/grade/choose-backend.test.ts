/** Which Python grades, and what happens when the machine is at fault. */
import { execFileSync } from 'node:child_process';
import { chmodSync, symlinkSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { PseudoTerminal } from '../../../scripts/drive/terminal.js';
import { isRunnable, virtualPython } from '../../support/backends.js';
import { runBinary, scratchFolder } from '../../support/binary.js';
import { inFullRun, IS_FULL_RUN } from '../../support/full-run.js';
import { folderOf, gradeByStudent, needing, PYTHON, RIGHT_PRIME } from '../../support/grading.js';
import { withPython, withSandbox } from '../../support/grading.js';
import { jsonLines } from '../../support/run.js';

const scratch = scratchFolder();
const at = folderOf(scratch, {
  'right/prime.py': RIGHT_PRIME,
  'needs-module/prime.py': `import only_here\n${RIGHT_PRIME}`,
});
const EMBEDDED = expect.stringMatching(/^embedded CPython 3\.14\.\d+$/);
const MACHINE = expect.stringMatching(/^CPython 3\.\d+\.\d+$/);

function gradeWith(env, args) {
  const { stdout, stderr, code } = runBinary(['grade', '--json', ...args], { cwd: at, env });
  const [{ verdict, python } = {}] = stdout ? jsonLines(stdout) : [];
  return { verdict, python, stderr, code };
}

function expectRefusal(env, args, message) {
  const oneLine = expect.stringMatching(/^pyfinal grade: .*\n$/);
  const result = gradeWith(env, args);
  expect(result).toEqual({ code: 2, stderr: oneLine });
  expect(result.stderr).toMatch(message);
}

function withOlderPython(version, tests) {
  const name = `python${version}`;
  if (IS_FULL_RUN) needing(!isRunnable(name) && name)(`Python ${version}`, tests);
}

function withScripts(scripts) {
  const bin = folderOf(scratch, scripts);
  Object.keys(scripts).forEach((name) => chmodSync(join(bin, name), 0o755));
  return bin;
}

test.each(['auto', ...inFullRun('on', 'off')])(
  'with only Node, --sandbox %s grades and asks nothing',
  (mode) => {
    const result = gradeWith({ PATH: scratch }, ['right', '--sandbox', mode]);
    expect(result).toEqual({ verdict: 'pass', python: EMBEDDED, stderr: '', code: 0 });
  },
);

withSandbox('with Python and bubblewrap', () => {
  const bin = PYTHON && virtualPython(scratch, { 'only_here.py': '' });
  const env = { PATH: `${bin}:${process.env.PATH}` };

  test('only a program that needs it leaves the embedded Python, and not the sandbox', () => {
    const folder = folderOf(scratch, {
      'plain/prime.py': RIGHT_PRIME,
      'module/prime.py': `import only_here, os\nassert not os.path.exists("${at}")\n${RIGHT_PRIME}`,
      'threads/prime.py': `import threading\nthreading.Thread().start()\n${RIGHT_PRIME}`,
      'bits/prime.py': `len(range(2 ** 40))\n${RIGHT_PRIME}`,
      'unknown/prime.py': `import nowhere\n${RIGHT_PRIME}`,
    });
    const results = jsonLines(runBinary(['grade', '--json', folder], { env }).stdout);
    expect(Object.fromEntries(results.map((one) => [one.student, one]))).toMatchObject({
      plain: { verdict: 'pass', python: EMBEDDED },
      module: { verdict: 'pass', python: MACHINE },
      threads: { verdict: 'pass', python: MACHINE },
      bits: { verdict: 'pass', python: MACHINE },
      unknown: { verdict: 'review', python: EMBEDDED },
    });
  });

  test("a fault of the machine's Python leaves that program to review", () => {
    const result = gradeWith({ ...env, TMPDIR: join(scratch, 'missing') }, ['needs-module']);
    expect(result).toMatchObject({ verdict: 'review', python: EMBEDDED, code: 3 });
  });

  test('--python embedded means only that', () => {
    const result = gradeWith(env, ['needs-module', '--python', 'embedded']);
    expect(result).toMatchObject({ verdict: 'review', python: EMBEDDED });
  });
});

withPython('with Python and no bubblewrap', () => {
  const PATH = PYTHON && virtualPython(scratch, { 'only_here.py': '' });
  const warning = expect.stringMatching(/^pyfinal grade: note: .*your own rights\n$/);

  test.each([
    ['right', 'pass', EMBEDDED, ''],
    ['right --sandbox off', 'pass', MACHINE, ''],
    ['right/prime.py --python python', 'pass', MACHINE, warning],
    ['needs-module/prime.py', 'review', EMBEDDED, ''],
  ])('%s', (args, verdict, python, stderr) => {
    expect(gradeWith({ PATH }, args.split(' '))).toMatchObject({ verdict, python, stderr });
  });

  test('it may be called py', () => {
    const bin = folderOf(scratch, {});
    symlinkSync(PYTHON, join(bin, 'py'));
    expect(gradeWith({ PATH: bin }, ['right', '--sandbox', 'off']).python).toEqual(MACHINE);
  });

  test('--python is refused for a folder where no one can be asked, and under --sandbox on', () => {
    const ways = /--python embedded, or install bubblewrap, or .* --sandbox off/;
    expectRefusal({ PATH }, ['right', '--python', 'python'], ways);
    expectRefusal(
      { PATH },
      ['right/prime.py', '--python', 'python', '--sandbox', 'on'],
      /needs it/,
    );
  });

  test.each([
    ['yes', 0],
    ['', 2],
  ])('a terminal is asked first: %j exits %i', async (answer, code) => {
    const terminal = new PseudoTerminal(`PATH=${PATH} pyfinal grade ${at}/right --python python`);
    await terminal.answer('Run them without a sandbox?', answer);
    expect(await terminal.finished()).toBe(code);
  });

  test('where AppArmor blocks bubblewrap, the advice is not to install it', () => {
    const complaint = 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted';
    const blocked = withScripts({ bwrap: `#!/bin/sh\necho '${complaint}' >&2; exit 1` });
    const env = { PATH: `${blocked}:${PATH}` };
    expectRefusal(env, ['right', '--python', 'python'], /^(?!.*install).*AppArmor profile/);
    expect(gradeWith(env, ['right'])).toMatchObject({ python: EMBEDDED, stderr: '', code: 0 });
  });
});

withPython('a fault of the machine is one error and no report', () => {
  test.each([[['--python', PYTHON]], [['--run', 'sh {}']]])('no scratch folder: %j', (flags) => {
    const env = { TMPDIR: join(scratch, 'missing') };
    expectRefusal(env, ['.', '--sandbox', 'off', ...flags], /missing.*set TMPDIR/);
  });

  test('a Python that starts, and lacks a part', () => {
    const bin = virtualPython(scratch, {});
    // This file sets Python's path: here a broken json comes before the library.
    const library = execFileSync(PYTHON, ['-c', 'import sys; print("\\n".join(sys.path[1:]))']);
    writeFileSync(join(bin, 'python._pth'), `for-the-harness\n.\n${library}`);
    writeFileSync(join(bin, 'json.py'), 'raise ImportError("no json here")');
    const flags = ['--python', join(bin, 'python'), '--sandbox', 'off'];
    expectRefusal({}, ['.', ...flags], /cannot run programs \(.*json.*--python embedded/);
  });

  test('a --run whose interpreter does not start', () => {
    const bin = withScripts({ runner: '#!/no/such/interpreter\n' });
    expectRefusal({}, ['.', '--run', `${bin}/runner {}`, '--sandbox', 'off'], /check --run/);
  });
});

withPython('a busy machine', () => {
  const burn = 'import time\nwhile time.process_time() < 0.6: pass\nprint(input())\n';
  const jobs = Math.min((IS_FULL_RUN ? 4 : 2) * availableParallelism(), 32);
  const names = Array.from({ length: jobs }, (_, n) => `student-${n}/FinalProject1.py`);

  test.each([[[]], ...inFullRun([['--run', `"${PYTHON}" {}`]])])(
    'costs no program its time: %j',
    (flags) => {
      const folder = folderOf(scratch, Object.fromEntries(names.map((name) => [name, burn])));
      const results = gradeByStudent([folder, '--jobs', String(jobs), '--timeout', '1', ...flags]);
      const reasons = Object.values(results).map(({ reason }) => reason);
      expect(reasons).toEqual(names.map(() => expect.not.stringContaining('hangs')));
    },
  );
});

withOlderPython('3.8', () => {
  test('syntax that is newer is left to review, and a real mistake still fails', () => {
    const matching = 'match input("Word: "):\n  case word: print(word[::-1])\n';
    const folder = folderOf(scratch, {
      'match/reverse.py': matching,
      'helper/reverse.py': 'word = input("Word: ")\nimport helper\nprint(helper.turn(word))',
      'helper/helper.py': 'def turn(word): return f"{"".join(reversed(word))}"',
      'hints/reverse.py': 'def f(w: list[str] | None): return w[::-1]\nprint(f(input("Word: ")))',
      'mistake/reverse.py': 'word = input()\n\nx = = 1\n',
    });
    expect(gradeByStudent([folder, '--python', 'python3.8'])).toMatchObject({
      match: {
        verdict: 'review',
        reason: expect.stringContaining('a newer Python than CPython 3.8'),
      },
      helper: { verdict: 'review' },
      hints: { verdict: 'pass', python: MACHINE },
      mistake: { verdict: 'fail', reason: expect.stringContaining('line 3') },
    });
  });
});

withOlderPython('2.7', () => {
  test('grades programs that are written for it', () => {
    const folder = folderOf(scratch, {
      'right/reverse.py': '# coding: utf-8\nword = raw_input("¿Word? ")\nprint word[::-1]',
      'brackets/reverse.py': 'import msvcrt, time\ntime.sleep(9)\nprint(raw_input("Word: ")[::-1])',
      'evaluates/feet-to-yards.py': 'print input("Feet: ") / 3.0, "yards"',
      'divides/feet-to-yards.py': 'print input("Feet: ") / 3, "yards"',
      'loops/reverse.py': 'raw_input()\nwhile 1: pass',
    });
    const python = expect.stringMatching(/^CPython 2\.7/);
    expect(gradeByStudent([folder, '--python', 'python2.7', '--timeout', '1'])).toMatchObject({
      right: { verdict: 'pass', python },
      brackets: { verdict: 'pass', python },
      evaluates: { verdict: 'pass', python },
      divides: { verdict: 'fail', python },
      loops: { verdict: 'fail', reason: expect.stringContaining('line 2') },
    });
  });
});
