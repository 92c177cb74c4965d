export interface ProgressBar {
  draw(label: string, fraction?: number): void;
  erase(): void;
}

const QUIET_MILLISECONDS = 500;

/**
 * A line on the terminal that shows that long work goes on. Quick work never shows it, and it is
 * erased before anything else is written or asked. Without a terminal it does nothing.
 */
export class Progress {
  private visibleFrom?: number;

  constructor(private readonly bar?: ProgressBar) {}

  /** Call it as often as you like. `fraction` is how much is done, from 0 to 1, if that is known. */
  update(label: string, fraction?: number): void {
    if (this.bar === undefined) return;
    this.visibleFrom ??= Date.now() + QUIET_MILLISECONDS;
    if (Date.now() >= this.visibleFrom) this.bar.draw(label, fraction);
  }

  /** The items, with the share that has been taken as the progress. */
  *track<T>(label: string, items: readonly T[]): Generator<T> {
    for (const [index, item] of items.entries()) {
      this.update(label, index / items.length);
      yield item;
    }
  }

  /** Shows a label at once, before one long step that cannot report on the way. */
  announce(label: string): void {
    this.visibleFrom = 0;
    this.update(label);
  }

  clear(): void {
    this.visibleFrom = undefined;
    this.bar?.erase();
  }
}
