/** Runs programs on the Python that the package carries. Each job has a process of its own. */
import type { Backend, Program, Run, RunOptions, Speaker } from '../../core/run.js';
import { OpenRunners } from '../open-runners.js';
import { filesFor } from '../request.js';
import { embeddedName, startProcess } from './installation.js';
import { PythonProcess } from './python-process.js';
import { partsWithSnapshot } from './snapshot.js';

export interface EmbeddedSetup {
  timeoutSeconds: number;
  jobs: number;
}

/** Nothing is loaded before the first run. */
export function embeddedBackend(setup: EmbeddedSetup): Backend {
  const python = embeddedName();
  const pool = new Pool(setup);
  const runners = new OpenRunners();
  const backend: Backend = {
    python,
    open: (program) =>
      runners.add({
        converses: true,
        python,
        run: (speaker, options) => pool.run(program, speaker, options),
        close: () => Promise.resolve(pool.forget(program)),
      }),
    forModels: () => Promise.resolve(backend),
    async close() {
      await Promise.all([runners.close(), pool.close()]);
    },
  };
  return backend;
}

/** A process is lent for one run at a time, and best to the program that it ran last. */
class Pool {
  private readonly busy = new Set<PythonProcess>();
  private readonly waiting: (() => void)[] = [];
  private readonly stopping = new AbortController();
  private idle: PythonProcess[] = [];
  private parts?: Promise<Buffer>;

  constructor(private readonly setup: EmbeddedSetup) {}

  async run(program: Program, speaker: Speaker, options: RunOptions): Promise<Run> {
    const { jobs, timeoutSeconds } = this.setup;
    // A bad name is refused here, where it ends no process.
    filesFor(program, options);
    const parts = await (this.parts ??= partsWithSnapshot(timeoutSeconds, this.stopping.signal));
    while (this.busy.size >= jobs) await new Promise<void>((go) => this.waiting.push(go));
    this.stopping.signal.throwIfAborted();
    const python = this.takeIdle(program) ?? new PythonProcess(startProcess(parts), timeoutSeconds);
    this.busy.add(python);
    try {
      return await python.run(program, speaker, options);
    } finally {
      this.busy.delete(python);
      this.idle.push(python);
      this.waiting.splice(0).forEach((go) => go());
    }
  }

  forget(program: Program): void {
    [...this.idle, ...this.busy].forEach((python) => python.forget(program));
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await Promise.all([...this.idle, ...this.busy].map((python) => python.close()));
  }

  private takeIdle(program: Program): PythonProcess | undefined {
    this.idle = this.idle.filter(({ isSpent }) => !isSpent);
    const loaded = this.idle.findIndex(({ latest }) => latest === program);
    return this.idle.splice(loaded, 1).at(0);
  }
}
