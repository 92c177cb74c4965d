import { availableParallelism } from 'node:os';
import { CAN_SEE_PROCESSES, markedProcesses } from './marked-processes.js';

/** Each look at the processes takes some milliseconds. */
const ROUNDS = 16;

let watched = 0;

/** Barks when marked processes have used up their time. Waiting for a processor is not counted. */
export class Watchdog {
  private timer?: NodeJS.Timeout;
  private secondsLeft = 0;
  private lastUsed?: number;

  constructor(
    private readonly mark: string,
    private seconds: number,
    private readonly bark: () => void,
  ) {
    watched++;
    this.feed(seconds);
  }

  /** Starts the count again. */
  feed(seconds: number): void {
    this.secondsLeft = seconds;
    this.lastUsed = undefined;
    if (this.timer && seconds === this.seconds) return void this.timer.refresh();
    this.seconds = seconds;
    clearInterval(this.timer);
    this.timer = setInterval(
      () => {
        this.secondsLeft -= this.charge(seconds / ROUNDS);
        if (this.secondsLeft <= 0) this.bark();
      },
      (1000 * seconds) / ROUNDS,
    );
  }

  stop(): void {
    clearInterval(this.timer);
    watched--;
  }

  private charge(round: number): number {
    // Elsewhere all that is known is how many of the grader's own runs share the processors.
    if (!CAN_SEE_PROCESSES) return round * Math.min(1, availableParallelism() / watched);
    const processes = markedProcesses(this.mark);
    const used = processes.reduce((sum, { seconds }) => sum + seconds, 0);
    const since = Math.max(0, used - (this.lastUsed ?? used));
    this.lastUsed = used;
    return processes.some(({ isRunnable }) => isRunnable) ? Math.min(since, round) : round;
  }
}
