import type { Backend } from '../../../core/run.js';
import type { Kit } from './kit.js';
import { EmbeddedPython } from './python.js';

/**
 * Runs programs on the caller's own thread, as in a browser's worker. A run blocks that thread,
 * and one that is stuck inside a single call, such as `sum(range(10**12))`, ends only with it.
 */
export async function inProcessBackend(
  kit: Kit,
  { python, timeoutSeconds }: { python: string; timeoutSeconds: number },
): Promise<Backend> {
  const platform = { processorTime: () => performance.now() };
  const embedded = await EmbeddedPython.start(kit, platform, timeoutSeconds);
  const close = (): Promise<void> => Promise.resolve();
  const backend: Backend = {
    python,
    open: (program) => ({
      converses: true,
      python,
      run: (speaker, options) =>
        new Promise((done) => done(embedded.run(program, speaker, options))),
      close,
    }),
    forModels: () => Promise.resolve(backend),
    close,
  };
  return backend;
}
