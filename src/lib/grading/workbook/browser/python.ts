/** The page's end of the worker. It does one job at a time, and a job is stopped by ending the worker. */
import { SLOWNESS } from '../../runners/embedded/core/kit.js';
import type { Snapshot } from '../../runners/embedded/core/memory.js';
import type { Contents } from '../contents.js';
import type { Happening, Job, Kind, Outcomes, Progress, Report, Setup } from '../protocol.js';
import { unpackParts } from './parts.js';

/** The worker keeps a run's time itself. This much more is for one that has fallen silent. */
const GRACE_SECONDS = 1;

interface Current {
  job: Job;
  onHappened?: (happenings: Happening[]) => void;
  resolve(outcome?: Outcomes[Kind]): void;
  reject(error: unknown): void;
  /** Once the job has been sent. */
  worker?: Worker;
  progress?: Progress;
  silentSeconds: number;
}

export class Python {
  readonly started: Promise<unknown>;
  private readonly parts = unpackParts();
  private worker: Promise<Worker>;
  private script?: string;
  private snapshot?: Snapshot;
  private current?: Current;

  constructor(private readonly contents: Contents) {
    this.started = this.worker = this.start();
    // Ticks are counted, where a clock would also count the time that a laptop sleeps.
    setInterval(() => this.watch(), 1000);
  }

  /** Stops the job before it. The outcome is undefined if this one is stopped in its turn. */
  do<K extends Kind>(
    job: Job<K> & { kind: K },
    onHappened?: Current['onHappened'],
  ): Promise<Outcomes[K] | undefined> {
    this.stop();
    return new Promise((resolve, reject) => {
      this.send({ job, onHappened, resolve, reject, silentSeconds: 0 } as Current);
    });
  }

  stop(): void {
    this.finish(true)?.resolve();
  }

  private async start(): Promise<Worker> {
    const { worker: script, ...parts } = await this.parts;
    const { python, seed, timeoutSeconds } = this.contents;
    this.script ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    const worker = new Worker(this.script);
    const setup: Setup = { parts, python, seed, timeoutSeconds, snapshot: this.snapshot };
    worker.postMessage(setup);
    return new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message || 'it is blocked here'));
      worker.onmessage = ({ data: report }: MessageEvent<Report>) => {
        if (report.kind === 'failed') reject(new Error(report.reason));
        if (report.kind === 'started') {
          this.snapshot = report.snapshot;
          resolve(worker);
        } else if (this.current?.worker === worker) this.hear(report, this.current);
      };
    });
  }

  private send(current: Current): void {
    this.current = current;
    this.worker.then(
      (worker) => {
        if (this.current !== current) return;
        current.worker = worker;
        worker.postMessage(current.job);
      },
      (error) => current.reject(error),
    );
  }

  private hear(report: Report, current: Current): void {
    current.silentSeconds = 0;
    if (report.kind === 'alive') current.progress = report.progress;
    else if (report.kind === 'happened') current.onHappened?.(report.happenings);
    else if (report.kind === 'done') this.finish(report.isSpent)?.resolve(report.outcome);
    else if (report.kind === 'failed')
      this.finish(true)?.reject(new Error(`The page could not finish that: ${report.reason}.`));
  }

  private finish(replacesWorker: boolean): Current | undefined {
    const { current } = this;
    this.current = undefined;
    if (replacesWorker && current?.worker) {
      current.worker.terminate();
      this.worker = this.start();
    }
    return current;
  }

  /** A run that is stuck in one long call cannot stop itself, so its check begins again, and knows. */
  private watch(): void {
    const { current } = this;
    if (current?.progress === undefined || current.job.kind !== 'check') return;
    if (++current.silentSeconds <= this.contents.timeoutSeconds * SLOWNESS + GRACE_SECONDS) return;
    this.finish(true);
    const job = { ...current.job, stuck: [...current.job.stuck, current.progress] };
    this.send({ ...current, job, worker: undefined, progress: undefined, silentSeconds: 0 });
  }
}
