/** Runs programs on the Python that the package carries. Each job has a process of its own. */
import { Host } from '../host.js';
import { OpenRunners } from '../open-runners.js';
import type { Backend, Program, Run, RunOptions, Speaker } from '../../core/run.js';
import { brokenInstallation, embeddedVersion, startProcess } from './installation.js';
import { SLOWNESS } from './kit.js';
import { kitWithSnapshot } from './snapshot.js';

export interface EmbeddedSetup {
  timeoutSeconds: number;
  jobs: number;
}

/** Nothing is loaded before the first run. */
export function embeddedBackend(setup: EmbeddedSetup): Backend {
  const python = `embedded CPython ${embeddedVersion()}`;
  const pool = new Pool(setup);
  const runners = new OpenRunners();
  const backend: Backend = {
    python,
    open: (program) =>
      runners.add({
        converses: true,
        python,
        run: (speaker, options) => pool.run(program, speaker, options),
        close: () => Promise.resolve(),
      }),
    forModels: () => Promise.resolve(backend),
    async close() {
      await Promise.all([runners.close(), pool.close()]);
    },
  };
  return backend;
}

/** A host is lent for one run at a time, and best to the program that it has loaded. */
class Pool {
  private readonly busy = new Set<Host>();
  private readonly waiting: (() => void)[] = [];
  private readonly stopping = new AbortController();
  private idle: Host[] = [];
  private kit?: Promise<Buffer>;

  constructor(private readonly setup: EmbeddedSetup) {}

  async run(program: Program, speaker: Speaker, options: RunOptions): Promise<Run> {
    const kit = await (this.kit ??= kitWithSnapshot(this.stopping.signal));
    while (this.busy.size >= this.setup.jobs)
      await new Promise<void>((go) => this.waiting.push(go));
    this.stopping.signal.throwIfAborted();
    const host = this.takeIdle(program) ?? this.start(kit);
    this.busy.add(host);
    try {
      return await host.run(program, speaker, options);
    } finally {
      this.busy.delete(host);
      this.idle.push(host);
      this.waiting.splice(0).forEach((go) => go());
    }
  }

  async close(): Promise<void> {
    this.stopping.abort();
    await Promise.all([...this.idle, ...this.busy].map((host) => host.close()));
  }

  private takeIdle(program: Program): Host | undefined {
    this.idle = this.idle.filter(({ isSpent }) => !isSpent);
    const loaded = this.idle.findIndex((host) => host.program === program);
    return this.idle.splice(Math.max(0, loaded), 1)[0];
  }

  private start(kit: Buffer): Host {
    const { timeoutSeconds } = this.setup;
    const terms = { timeoutSeconds, slowness: SLOWNESS, hasStrays: false };
    return new Host(startProcess(kit), { ...terms, fault: brokenInstallation });
  }
}
