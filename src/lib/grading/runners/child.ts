import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { delimiter, dirname, join } from 'node:path';
import type { ProgramFile } from '../core/run.js';
import { PYTHON_ENVIRONMENT } from './environment.js';
import { markedProcesses } from './marked-processes.js';

export const IS_WINDOWS = process.platform === 'win32';

/** All that a program finds in its environment, beside its paths. */
export const PLAIN_ENVIRONMENT = {
  ...PYTHON_ENVIRONMENT,
  // Each thread of numpy's, and each arena, reserves memory that counts against the limit.
  OPENBLAS_NUM_THREADS: '1',
  MALLOC_ARENA_MAX: '1',
  MPLBACKEND: 'Agg',
  // Else macOS ends a forked process that calls on its frameworks.
  OBJC_DISABLE_INITIALIZE_FORK_SAFETY: 'YES',
};

const SYSTEM32 = join(process.env.SystemRoot ?? '', 'System32');
const SYSTEM_PATH = IS_WINDOWS ? [SYSTEM32] : ['/usr/local/bin', '/usr/bin', '/bin'];
const MOST_SWEEPS = 20;

const living = new Set<Child>();

export interface Surroundings {
  folder?: string;
  /** Its home and its folder for temporary files, as it sees them. */
  home?: string;
  /** The program whose folder comes first on its PATH. */
  interpreter?: string;
}

/** A process in a group of its own, with none of the teacher's environment. */
export class Child {
  readonly mark = randomUUID();
  readonly process: ChildProcessWithoutNullStreams;
  /** Its exit code, null after a signal, or the reason that it could not be started. */
  readonly ended: Promise<number | null | Error>;

  constructor([command, ...args]: string[], { folder, home, interpreter }: Surroundings = {}) {
    const env = {
      ...PLAIN_ENVIRONMENT,
      ...{ HOME: home, TMPDIR: home, TEMP: home, TZ: process.env.TZ },
      PATH: [dirname(interpreter ?? command), ...SYSTEM_PATH].join(delimiter),
      PYFINAL_RUN: this.mark,
    };
    const options = { cwd: folder, env, detached: !IS_WINDOWS, windowsHide: true };
    this.process = spawn(command, args, options);
    this.ended = new Promise((resolve) => this.process.on('exit', resolve).on('error', resolve));
    // A program need not read what it is sent.
    this.process.stdin.on('error', () => {});
    living.add(this);
  }

  /** Kills its group, and says whether anything was left in it. */
  kill(): boolean {
    const { pid } = this.process;
    // Only once: the group's number may soon be someone else's.
    if (!living.delete(this) || pid === undefined) return false;
    return IS_WINDOWS ? this.process.kill() : killed(-pid);
  }

  /** Also kills what has left its group. That takes longer. */
  killAll(): boolean {
    const { pid, exitCode } = this.process;
    if (IS_WINDOWS && exitCode === null && living.has(this)) {
      const args = ['/F', '/T', '/PID', String(pid)];
      spawnSync(join(SYSTEM32, 'taskkill.exe'), args, { windowsHide: true, stdio: 'ignore' });
    }
    let found = this.kill();
    for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      if (markedProcesses(this.mark).filter(({ id }) => killed(id)).length === 0) break;
      found = true;
    }
    return found;
  }

  /** A process that has left the group could hold the pipes open for ever. */
  hangUp(): void {
    const { stdin, stdout, stderr } = this.process;
    [stdin, stdout, stderr].forEach((pipe) => pipe.destroy());
  }
}

export function killAllChildren(): void {
  [...living].forEach((child) => child.killAll());
}

/** For a line of JSON: each file's name, and its bytes in base 64. */
export function encodeFiles(files: ProgramFile[]): [string, string][] {
  return files.map(({ name, bytes }) => [name, Buffer.from(bytes).toString('base64')]);
}

/** Windows ends a line with two characters. */
export function withPlainLineEnds(text: string): string {
  return IS_WINDOWS ? text.replaceAll('\r\n', '\n') : text;
}

function killed(target: number): boolean {
  try {
    return process.kill(target, 'SIGKILL');
  } catch {
    return false;
  }
}
