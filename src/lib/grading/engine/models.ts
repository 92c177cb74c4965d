/** Runs an exercise's solution and mistakes, apart from any student's program. */
import { InputError } from '../../errors.js';
import { type Case, inputKey } from '../core/case.js';
import type { Backend, Run, Runner } from '../core/run.js';
import { docstringOf, roughFacts } from '../dialogue/facts.js';
import { speakerFor } from '../dialogue/speaker.js';
import type { Model } from '../exercise/exercise.js';
import { type BatchCase, type Budget, type Trial, tryAll } from './batch.js';

/** All that has been learnt from the models, as plain JSON. */
export type Recording = Record<string, unknown>;

const NAME = 'solution.py';

/** One runner serves them all. It starts only if it is needed, and makes no run twice. */
export class Models {
  private runner: Promise<Runner> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly known = new Map<string, Promise<unknown>>();

  /** With no back end it knows only what is in the recording. */
  constructor(
    private readonly backend: Backend | undefined,
    recording: Recording = {},
  ) {
    for (const [key, value] of Object.entries(recording))
      this.known.set(key, Promise.resolve(value));
  }

  get canRun(): boolean {
    return this.backend !== undefined;
  }

  run({ file, text: source, data }: Model, tried: Case, seed = tried.seed ?? 0): Promise<Run> {
    return this.remember([file, inputKey(tried), seed], () => {
      const speaker = speakerFor({ lines: tried.stdin, topic: /./, literal: true }, roughFacts(''));
      const options = { seed, source, args: tried.args, files: { ...data, ...tried.files } };
      return this.inTurn((runner) => runner.run(speaker, options));
    });
  }

  tryAll({ text, data }: Model, cases: BatchCase[], budget?: Budget): Promise<Trial[]> {
    const textOf = (file: string): string | undefined => (file === NAME ? text : data[file]);
    return this.inTurn((runner) => tryAll(runner, cases, { source: text, textOf, data, budget }));
  }

  docstring({ file, text }: Model): Promise<string> {
    return this.remember([file, 'docstring'], () =>
      this.inTurn((runner) => docstringOf(runner, text)),
    );
  }

  /** Whatever a judge learns from a model's text must come through here, to be recorded. */
  remember<T>(about: unknown[], learn: () => T | Promise<T>): Promise<T> {
    const key = JSON.stringify(about);
    if (!this.known.has(key)) this.known.set(key, Promise.resolve().then(learn));
    return this.known.get(key) as Promise<T>;
  }

  async recording(): Promise<Recording> {
    const entries = [...this.known].map(async ([key, value]) => [key, await value] as const);
    return Object.fromEntries(await Promise.all(entries));
  }

  inTurn<T>(work: (runner: Runner) => Promise<T>): Promise<T> {
    if (this.backend === undefined)
      return Promise.reject(new InputError('the model answer for this case was not recorded'));
    this.runner ??= this.backend
      .forModels()
      .then((python) => python.open([{ name: NAME, bytes: new Uint8Array() }]));
    const { runner } = this;
    const result = this.queue.then(async () => work(await runner));
    this.queue = result.catch(() => {});
    return result;
  }
}
