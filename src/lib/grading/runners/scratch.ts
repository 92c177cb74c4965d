/** The scratch folders that exist right now, so that none outlives the grader. */
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import { lstatSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { InputError, systemReason } from '../../errors.js';
import type { ProgramFile } from '../core/run.js';
import { filesWritten } from './written-files.js';

const folders = new Set<string>();

/** A new folder with these files in it. */
export function makeScratch(files: readonly ProgramFile[] = []): string {
  try {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pyfinal-')));
    folders.add(folder);
    for (const { name, bytes } of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes, { mode: 0o700 });
    }
    return folder;
  } catch (error) {
    const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';
    const cure = `set ${variable} to a folder that you can write to`;
    throw new InputError(`cannot write in "${tmpdir()}": ${systemReason(error)}: ${cure}`);
  }
}

/** A link is never followed, since it may lead out of the sandbox. */
export function filesWrittenIn(folder: string, given: ProgramFile[]): Record<string, string> {
  return filesWritten(given, (names) => {
    try {
      const path = join(folder, ...names);
      const facts = lstatSync(path);
      if (facts.isDirectory()) return readdirSync(path);
      return facts.isFile() ? readFileSync(path) : [];
    } catch {
      // The program has locked it.
      return [];
    }
  });
}

export function removeScratch(folder: string): void {
  if (!folders.delete(folder)) return;
  // Windows holds on to a folder for a moment after the process in it has ended.
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 8 });
  try {
    remove();
  } catch {
    flatten(folder);
    remove();
  }
}

export function removeAllScratch(): void {
  [...folders].forEach(removeScratch);
}

/** A program may have locked a folder, or nested them deeper than a path can be long. */
function flatten(root: string): void {
  chmodSync(root, 0o700);
  const level = mkdtempSync(join(root, 'level-'));
  const pending = [root];
  for (const folder of pending) {
    for (const entry of readdirSync(folder, { withFileTypes: true, encoding: 'buffer' })) {
      const path = Buffer.concat([Buffer.from(join(folder, '/')), Buffer.from(entry.name)]);
      if (!entry.isDirectory() || String(path) === level) continue;
      const moved = join(level, String(pending.length));
      chmodSync(path, 0o700);
      renameSync(path, moved);
      pending.push(moved);
    }
  }
}
