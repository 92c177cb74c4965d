/** Runs programs on a Python of the machine's, which starts once for each program. */
import { Child, IS_WINDOWS } from './child.js';
import { embeddedBackend } from './embedded/backend.js';
import { harnessFiles, plainHarnessFiles } from './harness-files.js';
import { Host } from './host.js';
import { isAtLeast, type Python } from './interpreter.js';
import { OpenRunners } from './open-runners.js';
import type { Backend, Program, Runner } from '../core/run.js';
import { INSIDE, type Sandbox } from './sandbox.js';
import { makeScratch, removeScratch } from './scratch.js';

const IMPORT_HOST = 'import sys; sys.path[0] = sys.argv[1]; from harness import host';
const LONGEST_WARM_UP = 20_000;

export interface PythonSetup {
  python: Python;
  sandbox?: Sandbox;
  timeoutSeconds: number;
}

export function machinePython(setup: PythonSetup): Backend {
  const runners = new OpenRunners();
  let harness: Promise<string> | undefined;
  const backend: Backend = {
    python: setup.python.name,
    open: (program) =>
      runners.add(openRunner(program, setup, () => (harness ??= layOutHarness(setup.python)))),
    forModels: () => Promise.resolve(backend),
    async close() {
      await runners.close();
      await harness?.then(removeScratch, () => {});
    },
  };
  return backend;
}

function openRunner(program: Program, setup: PythonSetup, harness: () => Promise<string>): Runner {
  let current: { host: Host; folder?: string } | undefined;
  let isClosed = false;
  const retire = async (): Promise<void> => {
    if (current === undefined) return;
    await current.host.close();
    if (current.folder !== undefined) removeScratch(current.folder);
  };
  return {
    converses: true,
    python: setup.python.name,
    async run(speaker, options) {
      if (current === undefined || current.host.isSpent) {
        const [harnessFolder] = await Promise.all([harness(), retire()]);
        if (isClosed) throw new Error('the grading was stopped');
        // The sandbox has folders of its own, in memory.
        const folder = setup.sandbox ? undefined : makeScratch();
        current = { host: startHost(program, harnessFolder, folder, setup), folder };
      }
      return current.host.run(speaker, options);
    },
    close() {
      isClosed = true;
      return retire();
    },
  };
}

function startHost(
  program: Program,
  harness: string,
  folder: string | undefined,
  setup: PythonSetup,
): Host {
  const { python, sandbox, timeoutSeconds } = setup;
  // See harness/packages.py.
  const flags = isAtLeast(python, 3, 10) ? ['-S'] : [];
  const serve = [python.path, ...flags, '-c', `${IMPORT_HOST}; host.main()`];
  const command = sandbox?.(
    ['--as-pid-1', '--ro-bind', harness, INSIDE.harness],
    [...serve, INSIDE.harness, ...INSIDE.shared],
  ) ?? [...serve, harness];
  const home = folder ?? INSIDE.scratch;
  return new Host(new Child(command, { folder, home, interpreter: python.path }), program, {
    timeoutSeconds,
    hasStrays: !sandbox && !IS_WINDOWS,
    fault: (complaint) =>
      `"${python.path}" cannot run programs (${complaint}): mend it, or give --python embedded`,
  });
}

/** In a folder of its own, where Python compiles it once for the whole grading. */
async function layOutHarness(python: Python): Promise<string> {
  const folder = makeScratch(isAtLeast(python, 3, 7) ? harnessFiles() : await plainHarness());
  const warmUp = new Child([python.path, '-m', 'compileall', '-q', folder], {
    folder,
    home: folder,
  });
  const timer = setTimeout(() => warmUp.kill(), LONGEST_WARM_UP);
  // If it fails, the first host will fail too, and say why.
  await warmUp.ended;
  clearTimeout(timer);
  warmUp.kill();
  warmUp.hangUp();
  return folder;
}

async function plainHarness(): ReturnType<typeof plainHarnessFiles> {
  const modern = embeddedBackend({ timeoutSeconds: 60, jobs: 1 });
  return plainHarnessFiles(modern).finally(() => modern.close());
}
