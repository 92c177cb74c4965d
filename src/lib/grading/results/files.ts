/** Writing files so that a crash, a full disk or a file that is open in Excel loses nothing. */
import { createHash } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, lstatSync, mkdirSync, openSync } from 'node:fs';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, systemReason } from '../../errors.js';
import { quote } from '../../text.js';

/** Inside a results folder, this holds what is not for people to read. */
export const OWN_FOLDER = '.pyfinal';

const PATH_LENGTH = 200;

export function shown(path: string): string {
  return quote(path, PATH_LENGTH);
}

export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('base64url').slice(0, 22);
}

/** Undefined where there is nothing. A folder or a link has a hash that no file of ours has. */
export function hashAt(path: string): string | undefined {
  try {
    const found = lstatSync(path, { throwIfNoEntry: false });
    return found && (found.isFile() ? hashOf(readFileSync(path)) : 'not a file');
  } catch (error) {
    const isUnderFile = (error as NodeJS.ErrnoException).code === 'ENOTDIR';
    throw cannotWrite(isUnderFile ? dirname(path) : path, error);
  }
}

export function cannotWrite(path: string, error: unknown): InputError {
  // Windows lets nothing replace a file that Excel has open.
  const mayBeOpen = /^(EBUSY|EPERM)$/.test((error as NodeJS.ErrnoException).code ?? '');
  const cure = mayBeOpen ? ': close it if it is open, and try again' : '';
  return new InputError(`cannot write ${shown(path)}: ${systemReason(error)}${cure}`);
}

/** Once this returns, the file is on the disk. Until then the old one is whole. */
export function writeSafely(path: string, content: string): void {
  const draft = `${path}.new`;
  try {
    writeFileSync(draft, content, { flush: true });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw cannotWrite(path, error);
  }
  // The new name lasts through a power cut only once its folder is flushed, which Windows does itself.
  if (process.platform === 'win32') return;
  const folder = openSync(dirname(path), 'r');
  try {
    fsyncSync(folder);
  } catch {
    // Some network drives refuse. The file is in place all the same.
  } finally {
    closeSync(folder);
  }
}

/** A set of files that replaces the old ones all together, or not at all. The caller holds the lock. */
export class Batch {
  private readonly staging: string;
  private readonly names: string[] = [];

  constructor(private readonly folder: string) {
    this.staging = join(folder, OWN_FOLDER, 'staging');
    this.discard();
  }

  /** `pieces` are written one by one, so that a large file is never whole in memory. */
  add(name: string, pieces: Iterable<string | Uint8Array>): void {
    const path = join(this.staging, `new-${this.names.length}`);
    try {
      mkdirSync(this.staging, { recursive: true });
      const file = openSync(path, 'w');
      try {
        for (const piece of pieces) writeFileSync(file, piece);
      } finally {
        closeSync(file);
      }
    } catch (error) {
      throw cannotWrite(join(this.folder, name), error);
    }
    this.names.push(name);
  }

  /** If a move or `finish` fails, the moves so far are taken back. */
  commit(removed: string[], finish: () => void): void {
    const moves: [from: string, to: string][] = [];
    const move = (from: string, to: string, name: string): void => {
      try {
        mkdirSync(dirname(to), { recursive: true });
        renameSync(from, to);
      } catch (error) {
        throw cannotWrite(join(this.folder, name), error);
      }
      moves.push([from, to]);
    };
    const setAside = (name: string): void => {
      const path = join(this.folder, name);
      if (existsSync(path)) move(path, join(this.staging, `old-${moves.length}`), name);
    };
    try {
      removed.forEach(setAside);
      this.names.forEach((name, index) => {
        setAside(name);
        move(join(this.staging, `new-${index}`), join(this.folder, name), name);
      });
      finish();
    } catch (error) {
      for (const [from, to] of moves.reverse()) renameSync(to, from);
      throw error;
    }
  }

  discard(): void {
    rmSync(this.staging, { recursive: true, force: true });
  }
}
