/** The scratch folders and process groups that exist right now, so that none outlives the grader. */
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Program } from './run.js';

const folders = new Set<string>();
const groups = new Set<number>();

export function makeScratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'pyfinal-'));
  folders.add(folder);
  return folder;
}

export function copyProgram(program: Program, folder: string): void {
  for (const { name, bytes } of program) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes, { mode: 0o700 });
  }
}

export function removeScratch(folder: string): void {
  folders.delete(folder);
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    unlock(folder);
    remove();
  }
}

/** A program may have taken away the right to empty a folder that it made. */
function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}

export function watchGroup(leader: number | undefined): void {
  // To `kill`, group 0 is the grader's own and group 1 is everyone.
  if (leader !== undefined && leader > 1) groups.add(leader);
}

/** For a group that is known to be gone: its number may soon be someone else's. */
export function forgetGroup(leader: number | undefined): void {
  if (leader !== undefined) groups.delete(leader);
}

/** Kills a watched group, and says whether anything was left in it. */
export function killGroup(leader: number | undefined): boolean {
  if (leader === undefined || !groups.delete(leader)) return false;
  try {
    return process.kill(-leader, 'SIGKILL');
  } catch {
    return false;
  }
}

/** The last resort, for an exit that gives runners no time to close. */
export function removeLeftovers(): void {
  [...groups].forEach(killGroup);
  [...folders].forEach(removeScratch);
}
