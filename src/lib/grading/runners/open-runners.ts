import type { Runner } from '../core/run.js';

/** The runners that a back end must close, if their callers have not. */
export class OpenRunners {
  private readonly runners = new Set<Runner>();
  private isClosed = false;

  /** The same runner, which refuses to run once it or the back end is closed. */
  add(runner: Runner): Runner {
    if (!this.isClosed) this.runners.add(runner);
    return {
      converses: runner.converses,
      python: runner.python,
      run: (speaker, options) =>
        this.runners.has(runner) && !this.isClosed
          ? runner.run(speaker, options)
          : Promise.reject(new Error('the grading was stopped')),
      close: () => runner.close().finally(() => this.runners.delete(runner)),
    };
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.runners].map((runner) => runner.close()));
  }
}
