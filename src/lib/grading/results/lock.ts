import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../errors.js';
import { cannotWrite, OWN_FOLDER, shown } from './files.js';

/** A lock that has not been renewed for this long was left by a process that was killed. */
const STALE_MILLISECONDS = 10_000;
const RETRY_MILLISECONDS = 50;

/**
 * Runs `work` while no other process may write to the folder. It must call `checkHeld` before it
 * writes, since a computer that sleeps can lose the lock.
 */
export async function withLock<T>(
  folder: string,
  work: (checkHeld: () => void) => T | Promise<T>,
): Promise<T> {
  let isLost = false;
  const release = await acquire(folder, () => (isLost = true));
  try {
    return await work(() => {
      if (isLost) throw new InputError(`another pyfinal took over ${shown(folder)}: try again`);
    });
  } finally {
    if (!isLost) await release();
  }
}

async function acquire(folder: string, onCompromised: () => void): Promise<() => Promise<void>> {
  // It installs signal handlers when it is loaded, which only a writer should pay for.
  const { default: lockfile } = await import('proper-lockfile');
  const own = join(folder, OWN_FOLDER);
  const options = { lockfilePath: join(own, 'lock'), stale: STALE_MILLISECONDS, update: 1000 };
  for (;;) {
    try {
      mkdirSync(own, { recursive: true });
      return await lockfile.lock(own, { ...options, onCompromised });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw cannotWrite(folder, error);
      await sleep(RETRY_MILLISECONDS);
    }
  }
}
