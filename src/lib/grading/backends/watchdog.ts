import { availableParallelism } from 'node:os';
import { CAN_SEE_PROCESSES, markedProcesses } from './marked-processes.js';

const LONGEST_ROUND = 0.25;

let watched = 0;

/** Barks when marked processes have used up their time. Waiting for a processor is not counted. */
export class Watchdog {
  private readonly timer: NodeJS.Timeout;
  private secondsLeft: number;
  private lastUsed?: number;
  private wasFed = true;

  constructor(
    private readonly mark: string,
    seconds: number,
    bark: () => void,
  ) {
    const round = Math.min(LONGEST_ROUND, seconds / 4);
    this.secondsLeft = seconds;
    watched++;
    this.timer = setInterval(() => {
      this.secondsLeft -= this.wasFed ? 0 : this.charge(round);
      this.wasFed = false;
      if (this.secondsLeft <= 0) bark();
    }, round * 1000);
  }

  /** Starts the count again. */
  feed(seconds: number): void {
    this.secondsLeft = seconds;
    this.lastUsed = undefined;
    this.wasFed = true;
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
