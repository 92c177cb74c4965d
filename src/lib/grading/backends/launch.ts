import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { dirname } from 'node:path';
import type { Interpreter } from './interpreter.js';
import { watchGroup } from './leftovers.js';
import type { Sandbox } from './sandbox.js';

/** How all the programs of one grading are run. */
export interface Setup {
  interpreter: Interpreter;
  sandbox?: Sandbox;
  timeoutSeconds: number;
}

/** Starts a command in a process group of its own, with none of the teacher's environment. */
export function launch(
  [command, ...args]: string[],
  folder: string,
  { interpreter, sandbox }: Setup,
): ChildProcessWithoutNullStreams {
  const home = sandbox ? '/tmp' : folder;
  const env = {
    PATH: `${dirname(interpreter.words[0])}:/usr/local/bin:/usr/bin:/bin`,
    HOME: home,
    TMPDIR: home,
    TZ: process.env.TZ,
    LANG: 'C.UTF-8',
    TERM: 'dumb',
    PYTHONIOENCODING: 'utf-8',
    PYTHONDONTWRITEBYTECODE: '1',
    // The order of a set must not change between a grade and a regrade.
    PYTHONHASHSEED: '0',
    // Each thread of numpy's, and each arena, reserves memory that counts against the limit.
    OPENBLAS_NUM_THREADS: '1',
    MALLOC_ARENA_MAX: '1',
  };
  const child = spawn(command, args, { cwd: folder, env, detached: true });
  watchGroup(child.pid);
  // A program need not read what it is sent.
  child.stdin.on('error', () => {});
  child.stdout.setEncoding('utf8');
  child.stderr.setEncoding('utf8');
  return child;
}
