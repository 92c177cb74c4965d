/** Programs that misbehave. Each is bounded, so that it would do no harm if a guard failed. */
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, test } from '@jest/globals';
import { commandBackend } from '../../../../src/lib/grading/runners/command-runner.js';
import { findCommand } from '../../../../src/lib/grading/runners/interpreter.js';
import { BINARY, plainEnvironment, scratchFolder } from '../../../support/binary.js';
import { IS_FULL_RUN } from '../../../support/full-run.js';
import { folderOf, gradeByStudent, processesWith, PYTHON } from '../../../support/grading.js';
import { RIGHT_PRIME, withPython, withSandbox } from '../../../support/grading.js';

const scratch = scratchFolder();
/** Enough to make a path longer than the system allows. */
const DEPTH = 80;
const SPIN = 'import time\nend = time.time() + 60\nwhile time.time() < end: pass\n';

/** Starts a process that sleeps for a minute, with `tag` in its command line. */
const leave = (tag, more = '') => `import subprocess
subprocess.Popen(["/bin/sh", "-c", "sleep 60; : ${tag}"]${more})\n`;

function misbehaviours(sandbox) {
  const tag = randomUUID();
  const temporary = folderOf(scratch, {});
  const programs = {
    loops: `input()\n${SPIN}`,
    'stops-its-clock': `import signal\nsignal.signal(signal.SIGPROF, signal.SIG_IGN)\n${SPIN}`,
    sleeps: 'import time\nfor _ in range(10 ** 5): time.sleep(60)\n',
    floods: 'for _ in range(10 ** 6): print("prime" * 20)\n',
    'floods-errors': 'import sys\nfor _ in range(10 ** 6): sys.stderr.write("oops" * 20)\n',
    hoards: 'hoard = [bytes(2 ** 26) for _ in range(12)]\n',
    'fills-disk': 'open("big", "wb").write(bytes(2 ** 25))\n',
    'leaves-child': leave(tag) + RIGHT_PRIME,
    'leaves-daemon': leave(tag, ', start_new_session=True') + RIGHT_PRIME,
    writes: `import os\nassert not os.path.exists("log.txt")\nopen("log.txt", "w").write("x")\n${RIGHT_PRIME}`,
    'writes-next-door': `import os\nassert not os.path.exists("../note")\nopen("../note", "w")\n${RIGHT_PRIME}`,
    'nests-folders': `import os\nfor _ in range(${DEPTH}): os.mkdir("deep" * 20); os.chdir("deep" * 20)\nos.chmod(".", 0)\n${RIGHT_PRIME}`,
    waits: 'import threading\nthreading.Event().wait(60)\n',
    'says-everything': 'input()\nprint("prime")\nprint("not prime")\n',
    segfaults: 'import os\ninput()\nos.kill(os.getpid(), 11)\n',
    'reads-secrets': `import os\nassert "TEACHER_TOKEN" not in os.environ\n${RIGHT_PRIME}`,
    behaves: RIGHT_PRIME,
  };
  const files = Object.fromEntries(
    Object.entries(programs).map(([name, code]) => [`${name}/prime.py`, code]),
  );
  files['lists-everything/factorial.py'] =
    'import math\ninput()\nfor n in range(70): print(math.factorial(n))\n';
  const folder = folderOf(scratch, files);
  const listing = () => readdirSync(folder, { recursive: true }).sort();
  const before = listing();
  let results;

  beforeAll(() => {
    const env = { TMPDIR: temporary, TEACHER_TOKEN: 'secret' };
    results = gradeByStudent([folder, '--sandbox', sandbox, '--timeout', '1', '--jobs', '3'], {
      env,
    });
  });

  test.each([
    ['loops', 'fail', /hangs.* 1 second.*line 4: while/],
    ['stops-its-clock', 'fail', /hangs/],
    ['sleeps', 'fail', /hangs/],
    ['floods', 'fail', /^floods.*line 1/],
    ['floods-errors', 'fail', /^floods.*line 2/],
    ['hoards', 'fail', /^runs out of memory/],
    ['fills-disk', 'fail', /^writes too much/],
    ['leaves-child', 'pass', /leaves child processes running/],
    ['leaves-daemon', 'pass', /leaves child processes running/],
    ['writes', 'pass', /writes files \("log.txt"\)/],
    ['writes-next-door', 'pass', /^is right on \d+ cases$/],
    ['nests-folders', 'pass', /^is right/],
    ['waits', 'fail', /hangs/],
    ['says-everything', 'fail', /several answers/],
    ['lists-everything', 'fail', /prints every possible answer/],
    ['segfaults', 'fail', /crashes.*signal 11/],
    ['reads-secrets', 'pass', /^is right on \d+ cases$/],
    ['behaves', 'pass', /^is right on \d+ cases$/],
  ])('%s: %s', (student, verdict, reason) => {
    expect(results[student]).toMatchObject({ verdict, reason: expect.stringMatching(reason) });
  });

  test('a hang costs one time-out', () => expect(results.loops.cases).toHaveLength(1));

  test('no process and no file is left, and the class folder is as it was', () => {
    expect(processesWith(tag)).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
    expect(listing()).toEqual(before);
  });

  test('Ctrl-C ends every process, removes the scratch copies and exits 130', async () => {
    const child = randomUUID();
    const hanging = folderOf(scratch, {
      'prime.py': leave(child, ', start_new_session=True') + SPIN,
    });
    const flags = ['--python', PYTHON, '--sandbox', sandbox, '--timeout', '50'];
    const env = { ...plainEnvironment(), TMPDIR: temporary };
    const grader = spawn(process.execPath, [BINARY, 'grade', hanging, ...flags], { env });
    const exit = once(grader, 'exit');
    while (processesWith(child).length === 0 && grader.exitCode === null) await sleep(50);
    grader.kill('SIGINT');
    expect(await exit).toEqual([130, null]);
    for (let tries = 0; tries < 40 && processesWith(child).length > 0; tries++) await sleep(50);
    expect(processesWith(child)).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
  });
}

withPython('misbehaving programs, without the sandbox', () => misbehaviours('off'));
if (IS_FULL_RUN) withSandbox('misbehaving programs, in the sandbox', () => misbehaviours('on'));

withSandbox('what the sandbox keeps out', () => {
  /** Whether a program gets through `attempt`, without the sandbox and then with it. */
  function reaches(attempt, folder = folderOf(scratch, {})) {
    const code = `import socket\ninput()\ntry:\n  ${attempt}\n  print("reached")\nexcept OSError:\n  print("blocked")\n`;
    const spy = folderOf(folder, { 'FinalProject1.py': code });
    return ['on', 'off'].map((mode) => {
      const [result] = Object.values(gradeByStudent([spy, '--sandbox', mode]));
      return result.cases[0].output.trim();
    });
  }

  test("a classmate's file", () => {
    const folder = folderOf(scratch, { 'classmate/prime.py': RIGHT_PRIME });
    const path = JSON.stringify(join(folder, 'classmate/prime.py'));
    expect(reaches(`open(${path}).read()`, folder)).toEqual(['blocked', 'reached']);
  });

  test("a classmate's file, even where the class is kept among the interpreter's files", () => {
    const prefix = folderOf(scratch, {
      'bin/runner': '#!/bin/sh\nexec /bin/sh "$1"\n',
      'lib/library.txt': 'library\n',
      'lib/class/classmate/notes.txt': 'secret\n',
    });
    chmodSync(join(prefix, 'bin/runner'), 0o755);
    const spy = `cat ${prefix}/lib/library.txt ${prefix}/lib/class/classmate/notes.txt`;
    folderOf(join(prefix, 'lib/class'), { 'FinalProject1.sh': spy });
    const outputs = ['on', 'off'].map((mode) => {
      const flags = ['--sandbox', mode, '--run', `${prefix}/bin/runner {}`];
      return Object.values(gradeByStudent([join(prefix, 'lib/class'), ...flags]))[0].cases[0]
        .output;
    });
    expect(outputs).toEqual(['library\n', 'library\nsecret\n']);
  });

  test('a server on loopback', async () => {
    const server = createServer((socket) => socket.on('error', () => {}).end()).listen(
      0,
      '127.0.0.1',
    );
    await once(server, 'listening');
    try {
      const attempt = `socket.create_connection(("127.0.0.1", ${server.address().port}), 2)`;
      expect(reaches(attempt)).toEqual(['blocked', 'reached']);
    } finally {
      server.close();
    }
  });

  test('a write outside the scratch copy', () => {
    const path = join(scratch, 'written.txt');
    expect(reaches(`open(${JSON.stringify(path)}, "a").write("x")`)).toEqual([
      'blocked',
      'reached',
    ]);
    expect(readFileSync(path, 'utf8')).toBe('x');
  });

  test('a program in another language runs there too', () => {
    const outside = join(scratch, 'from-node.txt');
    const code = `const fs = require('fs');
      try { fs.writeFileSync(${JSON.stringify(outside)}, 'x'); } catch {}
      for (let [a, b] = [1, 1]; a < 700; [a, b] = [b, a + b]) console.log(a);`;
    const folder = folderOf(scratch, { 'one/fibonacci.cjs': code });
    const { one } = gradeByStudent([
      folder,
      '--sandbox',
      'on',
      '--run',
      `"${process.execPath}" {}`,
    ]);
    expect(one.verdict).toBe('pass');
    expect(existsSync(outside)).toBe(false);
  });
});

test('--run: arguments and files go in, and what was written comes back, but not by a link', async () => {
  const backend = commandBackend({ command: findCommand('sh {}'), timeoutSeconds: 5 });
  const secret = join(folderOf(scratch, { 'secret.txt': 'secret' }), 'secret.txt');
  const code = `echo "$1" | cat - in.txt > out.txt; ln -s ${secret} link.txt`;
  const run = await backend
    .open([{ name: 'a.sh', bytes: Buffer.from(code) }])
    .run(() => ({ line: null }), { seed: 0, args: ['a {} $b'], files: { 'in.txt': 'é' } });
  await backend.close();
  expect(run.files).toEqual({ 'out.txt': 'a {} $b\né' });
});

test('--run: a loop, a flood, a child and a file are each reported and cleaned up', () => {
  const tag = randomUUID();
  const temporary = folderOf(scratch, {});
  const answer = 'echo 1 1 2 3 5 8 13 21 34 55 89 144 233 377 $((233 + 377))';
  const folder = folderOf(scratch, {
    'loops/fibonacci.sh': 'sleep 60',
    'floods/fibonacci.sh': 'yes 1 | head -c 9000000',
    'untidy/fibonacci.sh': `sh -c 'sleep 60; : ${tag}' &\n: > log.txt\n${answer}`,
    'detaches/fibonacci.sh': `setsid sh -c 'sleep 60; : ${tag}' >/dev/null 2>&1 &\nsleep 0.2\n${answer}`,
    'nests/fibonacci.sh': `for _ in $(seq ${DEPTH}); do mkdir ${'deep'.repeat(20)}; cd -P deep*; done\n${answer}`,
    'crashes/fibonacci.sh': 'kill -SEGV $$',
  });
  const results = gradeByStudent([folder, '--run', 'sh {}', '--timeout', '2'], {
    env: { TMPDIR: temporary },
  });
  expect(results.loops.reason).toMatch(/^hangs/);
  expect(results.floods.reason).toMatch(/^floods/);
  expect(results.crashes.reason).toMatch(/^crashes/);
  expect(results.untidy.reason).toMatch(/leaves child processes.*writes files \("log.txt"\)/);
  expect(results.detaches.reason).toMatch(/leaves child processes/);
  expect(results.nests.verdict).toBe('pass');
  expect(processesWith(tag)).toEqual([]);
  expect(readdirSync(temporary)).toEqual([]);
});
