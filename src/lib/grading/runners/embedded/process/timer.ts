/** The time of a run, on the processor. Python asks often whether a signal is due. */
import { SLOWNESS } from '../kit.js';

const SIGXCPU = 24;
const SIGPROF = 27;
const TICK = 100;

export class Timer {
  private nextLook = Infinity;
  private nextTick = 0;
  private limit = 0;
  private start = { clock: 0, processor: process.cpuUsage() };

  begin(seconds: number): void {
    this.start = { clock: Date.now(), processor: process.cpuUsage() };
    this.limit = seconds * SLOWNESS * 1000;
    this.nextLook = this.start.clock + TICK;
    this.nextTick = TICK;
  }

  stop(): void {
    this.nextLook = Infinity;
  }

  /** harness/embedded.py handles both signals. */
  poll(): number {
    const now = Date.now();
    if (now < this.nextLook) return 0;
    this.nextLook = now + TICK / 4;
    const { user, system } = process.cpuUsage(this.start.processor);
    // V8 compiles on other threads meanwhile, so the processor's time can run ahead of the clock.
    const used = Math.min((user + system) / 1000, now - this.start.clock);
    if (used < this.nextTick) return 0;
    this.nextTick = used + TICK;
    return used < this.limit ? SIGPROF : SIGXCPU;
  }
}
