/**
 * Python takes seconds to start here, so its memory is saved once it has, by a process that runs
 * no one's program. A saved one that is stale, damaged or cannot be written costs only that time.
 */
import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { serialize } from 'node:v8';
import { InputError } from '../../../errors.js';
import { harnessFiles } from '../harness-files.js';
import { doesNotStart, processScript, readPyodideParts, startProcess } from './installation.js';
import type { Parts } from './protocol.js';

const DIGEST_LENGTH = 32;
const DAYS_KEPT = 30;
const DAY = 24 * 60 * 60 * 1000;

/** Serialised for `startProcess`. */
export async function partsWithSnapshot(
  timeoutSeconds: number,
  signal: AbortSignal,
): Promise<Buffer> {
  const parts = { ...readPyodideParts(), timeoutSeconds };
  const harness = harnessFiles();
  // Pyodide's script holds the id of its build. What goes where in memory depends on V8 too, and
  // Python reads the time zone as it starts.
  const zone = [0, 6].map((month) => new Date(2025, month).getTimezoneOffset()).join();
  const sources = [process.versions.v8, zone, parts.script, processScript()];
  const key = digest(...sources, ...harness.map(({ bytes }) => bytes)).toString('hex', 0, 16);
  const start = recall(key) ?? keep(key, await makeSnapshot({ ...parts, start: harness }, signal));
  return serialize({ ...parts, start } satisfies Parts);
}

async function makeSnapshot(parts: Parts, signal: AbortSignal): Promise<Buffer> {
  const child = startProcess(serialize(parts));
  signal.addEventListener('abort', () => child.kill());
  const { stdout, stderr } = child.process;
  const [snapshot, errors, exit] = await Promise.all([buffer(stdout), text(stderr), child.ended]);
  child.kill();
  if (exit === 0) return snapshot;
  throw new InputError(doesNotStart(exit instanceof Error ? exit.message : errors));
}

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'pyfinal');
}

function recall(key: string): Buffer | undefined {
  try {
    const saved = readFileSync(join(cacheFolder(), `${key}.snapshot`));
    const snapshot = saved.subarray(DIGEST_LENGTH);
    return digest(key, snapshot).equals(saved.subarray(0, DIGEST_LENGTH)) ? snapshot : undefined;
  } catch {
    return undefined;
  }
}

function keep(key: string, snapshot: Buffer): Buffer {
  try {
    const folder = cacheFolder();
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const draft = join(folder, `${randomUUID()}.snapshot`);
    try {
      writeFileSync(draft, Buffer.concat([digest(key, snapshot), snapshot]));
      renameSync(draft, join(folder, `${key}.snapshot`));
    } finally {
      rmSync(draft, { force: true });
    }
    for (const name of readdirSync(folder).filter((name) => name.endsWith('.snapshot'))) {
      const path = join(folder, name);
      if (Date.now() - statSync(path).mtimeMs > DAYS_KEPT * DAY) rmSync(path);
    }
  } catch {
    // The next grading will make another.
  }
  return snapshot;
}

function digest(...parts: (string | Uint8Array)[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest();
}
