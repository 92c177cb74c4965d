/** Runs the teacher's own programs, apart from any student's. */
import type { Backend, Run, Runner } from '../core/run.js';
import type { Model } from '../exercise/exercise.js';
import type { Case } from '../exercise/plan.js';
import { docstringOf, roughFacts } from '../dialogue/facts.js';
import { speakerFor } from '../dialogue/speaker.js';

/** One runner serves them all, and it starts only if one of them is needed. */
export class Models {
  private runner: Promise<Runner> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly runs = new Map<string, Promise<Run>>();

  constructor(private readonly backend: Backend) {}

  run({ file, source }: Model, question: Case, seed = 0): Promise<Run> {
    const key = JSON.stringify([file, question, seed]);
    const speaker = speakerFor({ lines: question, topic: /./, literal: true }, roughFacts(''));
    const run =
      this.runs.get(key) ?? this.inTurn((runner) => runner.run(speaker, { seed, source }));
    this.runs.set(key, run);
    return run;
  }

  docstring({ source }: Model): Promise<string> {
    return this.inTurn((runner) => docstringOf(runner, source));
  }

  private inTurn<T>(work: (runner: Runner) => Promise<T>): Promise<T> {
    this.runner ??= this.backend
      .forModels()
      .then((python) => python.open([{ name: 'solution.py', bytes: Buffer.alloc(0) }]));
    const { runner } = this;
    const result = this.queue.then(async () => work(await runner));
    this.queue = result.catch(() => {});
    return result;
  }
}
