/** The embedded Python's walls, against files and a server that these tests make. */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { embeddedBackend } from '../../../../src/lib/grading/runners/embedded/backend.js';
import { confinedNode } from '../../../../src/lib/grading/runners/embedded/installation.js';
import { findPython } from '../../../../src/lib/grading/runners/interpreter.js';
import { machinePython } from '../../../../src/lib/grading/runners/machine-python.js';
import { running } from '../../../support/backends.js';
import { runBinary, scratchFolder } from '../../../support/binary.js';
import { folderOf, PYTHON, withPython } from '../../../support/grading.js';

const scratch = scratchFolder();
const outside = folderOf(scratch, { 'secret.txt': 'secret' });
const path = (name) => JSON.stringify(join(outside, name));
const embedded = running(() => embeddedBackend({ timeoutSeconds: 5, jobs: 1 }));
const hasty = running(() => embeddedBackend({ timeoutSeconds: 0.1, jobs: 1 }));

withPython('what gets through with no sandbox, and not here', () => {
  const bare = running(() => machinePython({ python: findPython(PYTHON), timeoutSeconds: 5 }));

  test.each([
    ['reading a file', `print(open(${path('secret.txt')}).read())`],
    ['listing a folder', `import os; print(os.listdir(${path('')}))`],
    ['the shell', `import os; os.system('cat ' + ${path('secret.txt')})`],
    ['a process', `import subprocess; subprocess.run(['cat', ${path('secret.txt')}])`],
    [
      "C's own library",
      `import ctypes; ctypes.CDLL(None).system(b'cat ' + ${path('secret.txt')}.encode())`,
    ],
  ])('%s', async (_, code) => {
    expect((await embedded(code)).closing).toBe('');
    expect((await bare(code)).closing).toContain('secret');
  });

  test('writing a file', async () => {
    const code = `import os; os.makedirs(${path('new')}); open(${path('new/x')}, 'w')`;
    await embedded(code);
    expect(readdirSync(outside)).toEqual(['secret.txt']);
    await bare(code);
    expect(existsSync(join(outside, 'new/x'))).toBe(true);
    rmSync(join(outside, 'new'), { recursive: true });
  });

  test('a server on loopback', async () => {
    let visits = 0;
    const server = createServer((socket) => socket.on('error', () => {}).end(`visit ${++visits}`));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const code = `import socket
s = socket.socket(); s.connect(("127.0.0.1", ${server.address().port})); print(s.recv(99))`;
    try {
      expect((await embedded(code)).ending).toMatchObject({ error: 'Unsupported' });
      expect((await bare(code)).closing).toBe("b'visit 1'\n");
    } finally {
      server.close();
    }
  });
});

test.each(['js', 'pyodide_js', '_pyodide_core'])(
  'there is no JavaScript by way of %s',
  async (name) => {
    expect((await embedded(`import ${name}`)).ending).toMatchObject({
      error: 'ModuleNotFoundError',
    });
  },
);

test("nor by way of Pyodide's functions in C, which ctypes cannot call", async () => {
  const { ending } = await embedded('import ctypes; ctypes.string_at(1024, 1)');
  expect(ending).toMatchObject({
    error: 'Unsupported',
    message: 'to call code that is not Python',
  });
});

test("none of the teacher's environment is there", () => {
  const code = 'import os; input(); print(dict(os.environ))';
  const folder = folderOf(scratch, { 'FinalProject1.py': code });
  const { stdout } = runBinary(['grade', folder, '--python', 'embedded', '--json'], {
    env: { TEACHER_TOKEN: 'swordfish' },
  });
  expect(stdout).toContain('PYTHONHASHSEED');
  expect(stdout).not.toContain('swordfish');
});

describe('no program sees what another left', () => {
  test('in files, in the library, or in memory that was freed', async () => {
    const library = `import os, zlib
print(zlib.crc32(open("/lib/python314.zip", "rb").read()), os.listdir("/tmp"))\n`;
    const left = await embedded(`${library}
open("/tmp/note", "w").close()
notes = [bytes([112, 115, 115, 116]) * 10 ** 5 for _ in range(50)]
for attempt in ('os.chmod(name, 0o777)', 'open(name, "r+b", 0).write(b"x")', 'open(name, "w")'):
    try: exec(attempt, {"os": os, "name": "/lib/python314.zip"})
    except OSError: pass`);
    const search = `import ctypes
memory = (ctypes.c_char * (29 * 2 ** 20)).from_address(8)
word = bytes([112, 115, 115, 116]) * 2
print(bytes(memory).count(word) > 100)`;
    expect((await embedded(library + search)).closing).toBe(`${left.closing}False\n`);
    const control = `notes = b"psst" * 1000\n${search}`;
    expect((await embedded(control)).closing).toBe('True\n');
  });

  test('not even one that says that it has ended, and stays', async () => {
    const code = `from harness.wire import grader
for descriptor in (2, 1):
    grader.send(descriptor, dict(kind="end", key="", signal=0, left=False, isSpent=False))
grader.send(1, dict(kind="crash", places=7))
print("still the first run")`;
    expect(await embedded(code)).toMatchObject({
      closing: 'still the first run\n',
      ending: { kind: 'done' },
    });
  });
});

test.each([
  ['large files', 'for n in range(20): open(str(n), "wb").write(bytes(2 ** 23))'],
  ['many files', 'for n in range(20000): open("/tmp/%d" % n, "wb", 0).close()'],
])('a hoard of %s is stopped', async (_, code) => {
  expect((await embedded(code)).ending.message).toMatch(/No space left/);
});

test.each([
  ['import threading; threading.Thread(target=print).start()', 'threads'],
  ['import subprocess; subprocess.run(["ls"])', 'to start other programs'],
  ['import random; random.sample(range(10 ** 10), 1)', 'a 64-bit Python'],
  ['try: len(range(2 ** 31))\nexcept: print("Not a number")', 'a 64-bit Python'],
  ['import asyncio; asyncio.run(asyncio.sleep(0))', 'sockets or pipes'],
  ['import time; time.thread_time()', 'a function that the embedded Python lacks'],
  ['import itertools; itertools.islice([], 2 ** 31)', 'a 64-bit Python'],
  ['import itertools; itertools.repeat(0, 2 ** 31)', 'a 64-bit Python'],
  [
    'import functools, sys\nsys.setrecursionlimit(10 ** 6)\n' +
      '@functools.cache\ndef f(n): return n and f(n - 1)\nf(10 ** 5)',
    'a deeper stack for its recursion',
  ],
])('what it lacks is no fault of the program: %j', async (code, message) => {
  expect((await embedded(code)).ending).toMatchObject({ error: 'Unsupported', message });
});

test.each([
  ['10.0 ** 400', 'OverflowError'],
  ['import sys; sys.setrecursionlimit(10 ** 5)\ndef f(n): return f(n - 1)\nf(0)', 'RecursionError'],
  ['float(10 ** 400)', 'OverflowError'],
  ['class A:\n  def __str__(self): return str(self)\nprint(A())', 'RecursionError'],
  ['import functools\n@functools.cache\ndef f(n): return f(n - 1)\nf(0)', 'RecursionError'],
])('but %j is', async (code, error) => {
  expect((await embedded(code)).ending).toMatchObject({ error });
});

test('time zones are the real ones, as clocks change too', async () => {
  const code = `from datetime import datetime, timezone
from zoneinfo import ZoneInfo, available_timezones
york = ZoneInfo("America/New_York")
for hour in (5, 6): print(datetime(2024, 11, 3, hour, 30, tzinfo=timezone.utc).astimezone(york))
summer = datetime(2024, 7, 1, tzinfo=york)
print(summer.strftime("%Z %z"), summer.dst(), summer.astimezone(ZoneInfo("Asia/Kathmandu")))
print(datetime(2024, 3, 10, 2, 30, tzinfo=york), "Europe/Paris" in available_timezones())
ZoneInfo("Mars/Olympus")`;
  const { closing, ending } = await embedded(code);
  expect(closing.trimEnd().split('\n')).toEqual([
    '2024-11-03 01:30:00-04:00',
    '2024-11-03 01:30:00-05:00',
    'EDT -0400 1:00:00 2024-07-01 09:45:00+05:45',
    '2024-03-10 02:30:00-05:00 True',
  ]);
  expect(ending).toMatchObject({ error: 'ZoneInfoNotFoundError' });
});

test('a run that takes no notice of its limit is stopped all the same', async () => {
  const code = 'import signal\nsignal.signal(signal.SIGXCPU, signal.SIG_IGN)\nwhile True: pass';
  expect((await hasty(code)).ending).toEqual({ kind: 'hang' });
});

test('a Node that cannot run it is named, and the installation is not blamed', async () => {
  const node = join(
    folderOf(scratch, { node: '#!/bin/sh\necho "CompileError: no" >&2; exit 1' }),
    'node',
  );
  chmodSync(node, 0o755);
  const replaced = jest.replaceProperty(process, 'execPath', node);
  const backend = embeddedBackend({ timeoutSeconds: 5, jobs: 1 });
  const run = backend.open([{ name: 'a.py', bytes: new Uint8Array() }]).run(null, { seed: 0 });
  await expect(run.finally(() => replaced.restore())).rejects.toThrow(
    /does not start on Node \d+.*CompileError: no.*--python python3$/,
  );
  await backend.close();
});

test.each([
  ['read a file', `fs.readFileSync(${path('secret.txt')})`, /ERR_ACCESS_DENIED/],
  ['write a file', `fs.writeFileSync(${path('secret.txt')}, '')`, /ERR_ACCESS_DENIED/],
  ['start a process', `child_process.spawnSync(process.execPath, ['-v'])`, /ERR_ACCESS_DENIED/],
  ['make code of a string', `({}).constructor.constructor('1')`, /EvalError/],
])('behind those walls, Node itself may not %s', (_, code, refusal) => {
  const [node, ...flags] = confinedNode();
  expect(String(spawnSync(node, [...flags, '--eval', code]).stderr)).toMatch(refusal);
  expect(readFileSync(join(outside, 'secret.txt'), 'utf8')).toBe('secret');
});
