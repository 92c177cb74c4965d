/** Runs the built binary as a real process. */
import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { BINARY, plainEnvironment, ROOT } from '../../scripts/drive/binary.js';

export { BINARY, plainEnvironment, ROOT };

function finished(command: string, args: string[], options: SpawnSyncOptions) {
  const { stdout, stderr, status, error } = spawnSync(command, args, {
    cwd: ROOT,
    maxBuffer: 2 ** 28,
    timeout: 110_000,
    ...options,
    env: { ...plainEnvironment(), ...options.env },
  });
  if (error && (error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  return { stdout: String(stdout), stderr: String(stderr), code: status };
}

export function runBinary(args: string[], options: SpawnSyncOptions = {}) {
  return finished(process.execPath, [BINARY, ...args], options);
}

/** Runs a bash script from the repository's root, where `pyfinal` is the built binary. */
export function runShell(script: string, options: SpawnSyncOptions = {}) {
  const define = `pyfinal() { "${process.execPath}" "${BINARY}" "$@"; }`;
  return finished('bash', ['-c', `${define}\n${script}`], options);
}

/** An empty folder that is removed after the tests of the file. Call it at the file's top level. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'pyfinal-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
