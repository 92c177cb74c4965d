/** The time of a run. Python asks often whether a signal is due. */
import { type Platform, SLOWNESS, type Viewer } from './kit.js';

const SIGXCPU = 24;
const TICK = 100;
/** For the harness to say where the run was. */
const GRACE = 1000;
/** A browser's clock is coarse, so it is made to move at least this much between two readings. */
const LEAST_MOVE = 0.001;

/** Thrown through a run that takes no notice of the signal. */
export class Overdue extends Error {}

export class Timer {
  private nextLook = Infinity;
  private limit = Infinity;
  private watch: Pick<Viewer, 'now'> = performance;
  private lastElapsed = 0;
  private start = { date: Date.now(), clock: performance.now(), processor: 0 };

  constructor(private readonly platform: Platform) {}

  begin(seconds: number, viewer?: Viewer): void {
    this.watch = viewer ?? performance;
    this.lastElapsed = 0;
    this.start = {
      date: (viewer ?? Date).now(),
      clock: this.watch.now(),
      processor: this.platform.processorTime(),
    };
    this.limit = viewer ? Infinity : seconds * SLOWNESS * 1000;
    this.nextLook = Date.now() + TICK;
  }

  /** In milliseconds since the run began. */
  elapsed(): number {
    this.lastElapsed = Math.max(this.watch.now() - this.start.clock, this.lastElapsed + LEAST_MOVE);
    return this.lastElapsed;
  }

  /** Finer than `Date.now()`, since a program may divide by the time that it took. */
  timeOfDay(): number {
    return this.start.date + this.elapsed();
  }

  /** The time that the grader takes to reply is not the run's. */
  excluding<T>(work: () => T): T {
    if (this.platform.isGraderApart) return work();
    const before = this.platform.processorTime();
    const result = work();
    this.start.processor += this.platform.processorTime() - before;
    return result;
  }

  /** harness/embedded.py handles the signal. */
  poll(): number {
    const now = Date.now();
    if (now < this.nextLook) return 0;
    this.nextLook = now + TICK;
    this.platform.onBusy?.();
    // V8 compiles on other threads meanwhile, so the processor's time can run ahead of the clock.
    const used = Math.min(this.platform.processorTime() - this.start.processor, this.elapsed());
    if (used > this.limit + GRACE) throw new Overdue();
    return used < this.limit ? 0 : SIGXCPU;
  }
}
