import type { Backend } from '../../../core/run.js';
import type { EmbeddedPython } from './python.js';

/**
 * Runs programs on the caller's own thread, as in a browser's worker. A run blocks that thread,
 * and one that is stuck inside a single call, such as `sum(range(10**12))`, ends only with it.
 */
export function inProcessBackend(embedded: Pick<EmbeddedPython, 'run'>, python: string): Backend {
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
