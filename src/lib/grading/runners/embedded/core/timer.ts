/** The time of a run. Python asks often whether a signal is due. */
import { type Platform, SLOWNESS } from './kit.js';

const SIGXCPU = 24;
const TICK = 100;
/** For the harness to say where the run was. */
const GRACE = 1000;

/** Thrown through a run that takes no notice of the signal. */
export class Overdue extends Error {}

export class Timer {
  private nextLook = Infinity;
  private limit = Infinity;
  private start = { date: Date.now(), clock: performance.now(), processor: 0 };

  constructor(private readonly platform: Platform) {}

  begin(seconds: number): void {
    this.start = {
      date: Date.now(),
      clock: performance.now(),
      processor: this.platform.processorTime(),
    };
    this.limit = seconds * SLOWNESS * 1000;
    this.nextLook = this.start.date + TICK;
  }

  /** In milliseconds since the run began. */
  elapsed(): number {
    return performance.now() - this.start.clock;
  }

  /** Finer than `Date.now()`, since a program may divide by the time that it took. */
  timeOfDay(): number {
    return this.start.date + this.elapsed();
  }

  /** The time that the grader takes to reply is not the run's. */
  excluding<T>(work: () => T): T {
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
