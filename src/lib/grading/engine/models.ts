/** Runs an exercise's solution and mistakes, apart from any student's program. */
import { type Case, inputKey } from '../core/case.js';
import type { Backend, Run, Runner } from '../core/run.js';
import { docstringOf, roughFacts } from '../dialogue/facts.js';
import { speakerFor } from '../dialogue/speaker.js';
import type { TextFile } from '../exercise/yaml.js';

/** One runner serves them all. It starts only if it is needed, and makes no run twice. */
export class Models {
  private runner: Promise<Runner> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly runs = new Map<string, Promise<Run>>();

  constructor(private readonly backend: Backend) {}

  run({ file, text: source }: TextFile, tried: Case, seed = 0): Promise<Run> {
    const key = JSON.stringify([file, inputKey(tried), seed]);
    const speaker = speakerFor({ lines: tried.stdin, topic: /./, literal: true }, roughFacts(''));
    const run =
      this.runs.get(key) ?? this.inTurn((runner) => runner.run(speaker, { seed, source }));
    this.runs.set(key, run);
    return run;
  }

  docstring({ text }: TextFile): Promise<string> {
    return this.inTurn((runner) => docstringOf(runner, text));
  }

  private inTurn<T>(work: (runner: Runner) => Promise<T>): Promise<T> {
    this.runner ??= this.backend
      .forModels()
      .then((python) => python.open([{ name: 'solution.py', bytes: new Uint8Array() }]));
    const { runner } = this;
    const result = this.queue.then(async () => work(await runner));
    this.queue = result.catch(() => {});
    return result;
  }
}
