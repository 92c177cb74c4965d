/** Bubblewrap: a run with no network, and no files but the system's, the interpreter's and its own. */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { locate } from './interpreter.js';
import { FOLDER_LIMIT } from '../core/run.js';

/** Where a run finds the harness, read-only, its own folder, and the others that it may write to. */
export const INSIDE = {
  harness: '/harness',
  scratch: '/tmp/scratch',
  shared: ['/tmp', '/dev/shm'],
};

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
// The rest of /etc holds secrets as well as settings.
const SYSTEM_SETTINGS = /^(ld\.so|alternatives$|localtime$|java|python|perl|php|mono$)/;
// Ubuntu 24.04 and later keep namespaces from programs that have no profile.
const APPARMOR = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
const APPARMOR_CURE = 'give bwrap an AppArmor profile that allows userns';
const SCRATCH_SIZE = ['--size', String(FOLDER_LIMIT)];

/** Turns a command into one that runs in the sandbox, with bubblewrap's `options` added. */
export type Sandbox = (options: string[], command: string[]) => string[];

export interface NoSandbox {
  reason: string;
  /** What would give this machine one, if anything would. */
  cure?: string;
}

export function mayHaveSandbox(): boolean {
  return process.platform === 'linux' && locate('bwrap') !== undefined;
}

/** `needs` are the interpreter's files, and `hidden` the folders of the submissions. */
export function findSandbox(needs: string[], hidden: string[]): Sandbox | NoSandbox {
  if (process.platform !== 'linux') return { reason: 'only Linux has bubblewrap' };
  const bwrap = locate('bwrap');
  if (bwrap === undefined) {
    return { reason: 'bubblewrap is not installed', cure: 'install bubblewrap' };
  }
  const view = viewOfFiles(needs, hidden);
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
  const reason = `bubblewrap does not work here (${complaint})`;
  return isAppArmorToBlame(complaint) ? { reason, cure: APPARMOR_CURE } : { reason };
}

function isAppArmorToBlame(complaint: string): boolean {
  const isRestricting = existsSync(APPARMOR) && readFileSync(APPARMOR, 'utf8').trim() === '1';
  return isRestricting || /RTM_NEWADDR|setting up uid map: Permission denied/.test(complaint);
}

function viewOfFiles(needs: string[], hidden: string[]): string[] {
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
