/** Bubblewrap: a run with no network, and no files but the system's, the interpreter's and its own. */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { type Interpreter, locate } from './interpreter.js';
import { MIB } from './run.js';

/** Where a run finds its files, read-only, and where it may write. */
export const INSIDE = { program: '/program', scratch: '/tmp/scratch' };

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
// The rest of /etc holds secrets as well as settings.
const SYSTEM_SETTINGS = /^(ld\.so|alternatives$|localtime$|java|python|perl|php|mono$)/;
const SCRATCH_SIZE = ['--size', String(64 * MIB)];

/** Turns a command into one that runs in the sandbox, with bubblewrap's `options` added. */
export type Sandbox = (options: string[], command: string[]) => string[];

/** The sandbox, or the reason that there is none. `hidden` are the folders of the submissions. */
export function findSandbox(interpreter: Interpreter, hidden: string[]): Sandbox | string {
  const bwrap = locate('bwrap');
  if (bwrap === undefined) return 'bubblewrap is not installed';
  const view = viewOfFiles(interpreter, hidden);
  let complaint = '';
  // An older bubblewrap cannot limit the size of a folder.
  for (const size of [SCRATCH_SIZE, []]) {
    const sandbox: Sandbox = (options, command) => [
      bwrap,
      ...['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'],
      ...['--proc', '/proc', '--dev', '/dev', ...size, '--tmpfs', '/dev/shm'],
      ...[...size, '--tmpfs', '/tmp', '--dir', INSIDE.scratch, '--chdir', INSIDE.scratch],
      ...[...view, ...options, '--remount-ro', '/dev', '--remount-ro', '/', '--', ...command],
    ];
    const trial = spawnSync(bwrap, sandbox([], ['/bin/sh', '-c', ':']).slice(1), {
      encoding: 'utf8',
    });
    if (trial.status === 0) return sandbox;
    complaint = (trial.stderr ?? '').trim().split('\n')[0];
  }
  return `bubblewrap does not work here (${complaint})`;
}

function viewOfFiles({ needs }: Interpreter, hidden: string[]): string[] {
  const settings = readdirSync('/etc').filter((name) => SYSTEM_SETTINGS.test(name));
  const system = [...SYSTEM, ...settings.map((name) => `/etc/${name}`)].filter(existsSync);
  const own = [...new Set(needs)];
  // A class may be kept in a place such as /usr/src. It gets an empty folder laid over it.
  const covered = [...system, ...own].flatMap((shown) => {
    const real = realpathSync(shown);
    const inside = hidden.filter((folder) => folder.startsWith(`${real}/`));
    return inside.map((folder) => shown + folder.slice(real.length));
  });
  const isWithin = (folders: string[], path: string): boolean =>
    folders.some((folder) => path.startsWith(`${folder}/`));
  const show = (path: string): string[] => ['--ro-bind', path, path];
  return [
    ...[...system, ...own.filter((path) => !isWithin(system, path))].flatMap(show),
    ...covered.flatMap((folder) => ['--tmpfs', folder]),
    ...own.filter((path) => isWithin(covered, path)).flatMap(show),
    ...covered.flatMap((folder) => ['--remount-ro', folder]),
  ];
}
