import { CommandRunner } from './command-runner.js';
import type { Setup } from './launch.js';
import { PythonRunner } from './python-runner.js';
import type { Backend, Runner } from './run.js';

/** Runs programs on an interpreter of the machine's. */
export function machineBackend(setup: Setup, openPython3: () => Promise<Backend>): Backend {
  const { language, python } = setup.interpreter;
  const runners = new Set<Runner>();
  let models: Promise<Backend> | undefined;
  const backend: Backend = {
    python,
    open(program) {
      const runner: Runner = new (language === 'python' ? PythonRunner : CommandRunner)(
        program,
        setup,
      );
      const close = runner.close.bind(runner);
      runners.add(runner);
      runner.close = () => close().finally(() => runners.delete(runner));
      return runner;
    },
    forModels: () =>
      python?.startsWith('CPython 3') ? Promise.resolve(backend) : (models ??= openPython3()),
    async close() {
      await Promise.all([...runners].map((runner) => runner.close()));
      await (await models)?.close();
    },
  };
  return backend;
}
