import { killAllChildren } from './child.js';
import { removeAllScratch } from './scratch.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/**
 * Runs `work`, and aborts it on Ctrl-C, in which case there is no result. The programs are in
 * process groups of their own, so the terminal's signal never reaches them by itself.
 */
export async function untilInterrupted<T>(
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  SIGNALS.forEach((signal) => process.on(signal, abort));
  process.on('exit', removeLeftovers);
  try {
    const result = await work(controller.signal);
    return controller.signal.aborted ? undefined : result;
  } catch (error) {
    // A run that is cut short fails in whatever way it happens to.
    if (controller.signal.aborted) return undefined;
    throw error;
  } finally {
    removeLeftovers();
    process.off('exit', removeLeftovers);
    SIGNALS.forEach((signal) => process.off(signal, abort));
  }
}

/** The last resort, for an exit that gives runners no time to close. */
function removeLeftovers(): void {
  killAllChildren();
  removeAllScratch();
}
