/** Tries candidates on the solution, and keeps those that it answers as it does the examples. */
import { type Case, inputKey } from '../core/case.js';
import { outputOf, type Run } from '../core/run.js';
import { useTool } from '../core/tool.js';
import type { BatchCase, Budget, Trial } from '../engine/batch.js';
import { isRaised } from '../engine/cases-judge.js';
import type { Models } from '../engine/models.js';
import { gist } from '../engine/typing.js';
import type { Model } from '../exercise/exercise.js';
import { callValue, type Statement } from './call-layout.js';
import type { Candidate } from './candidates.js';
import type { Constants } from './profile.js';
import { caseOf, type Example, programLayout } from './program-layout.js';
import { withoutTies } from './ties.js';
import type { Value } from './values.js';

export interface Tried extends Candidate {
  case: Case;
  /** The same, with the replies that follow it. */
  typed: BatchCase;
  trial: Trial;
}

/** How much more work or output than any example's a grown case may bring. */
const MORE = 20;
const EXAMPLE_BUDGET: Budget = { each: 2_000_000, reserve: 0 };

export class Nursery {
  readonly budget: Budget;
  private readonly longestOutput: number;

  private constructor(
    private readonly solution: Model,
    private readonly models: Models,
    readonly constants: Constants,
    readonly values: Value[],
    readonly trials: Trial[],
    /** What the solution is told after a case, such as "n" to "Again?". */
    private readonly goodbyes: string[],
    private readonly parse?: (example: Example) => Value,
  ) {
    this.budget = { each: 500 + MORE * Math.max(...trials.map(({ steps }) => steps)), reserve: 0 };
    this.longestOutput = 1000 + MORE * Math.max(...trials.map(({ run }) => outputOf(run).length));
  }

  /** Undefined if the examples cannot be tried in a batch, so that nothing can be grown. */
  static async open(
    solution: Model,
    examples: Case[],
    models: Models,
  ): Promise<Nursery | undefined> {
    const calls = examples.flatMap(({ call }) => call ?? []);
    const found = await literalsOf(solution, examples, models);
    const turns = calls.length > 0 ? [] : (await models.run(solution, examples[0])).turns;
    const goodbyes = turns.flatMap(({ line, role }) => (role === 'data' ? [] : (line ?? [])));
    const typed = examples.map((one) => ({ ...one, stdin: [...one.stdin, ...goodbyes] }));
    const trials = await models.tryAll(solution, typed, EXAMPLE_BUDGET);
    if (found === undefined || trials.length < examples.length || !trials.every(hasEnded))
      return undefined;
    if (calls.length > 0) {
      const values = found.calls.filter((_, at) => isBare(examples[at])).map(callValue);
      return values.length > 0
        ? new Nursery(solution, models, found, values, trials, [])
        : undefined;
    }
    const read = examples.map((tried, at) => ({ tried, sites: sitesOf(trials[at], tried) }));
    const parse = programLayout(
      read,
      [solution.data, ...trials.map(({ run }) => run.files)].flatMap(Object.keys),
    );
    return new Nursery(solution, models, found, read.map(parse), trials, goodbyes, parse);
  }

  /** Of cases in the examples' form. */
  async valuesOf(cases: Case[]): Promise<Value[]> {
    const { solution, models, parse } = this;
    if (cases.length === 0) return [];
    if (parse === undefined)
      return (await literalsOf(solution, cases, models))?.calls.map(callValue) ?? [];
    const trials = await models.tryAll(
      solution,
      cases.map((one) => this.typed(one)),
      this.budget,
    );
    return trials.map((trial, at) => parse({ tried: cases[at], sites: sitesOf(trial, cases[at]) }));
  }

  typed(tried: Case): BatchCase {
    return { ...tried, stdin: [...tried.stdin, ...this.goodbyes] };
  }

  /** `describe` is for a candidate whose lines turn out to be too few, or too many. */
  async tryAll(candidates: Candidate[], describe: (value: Value) => Candidate): Promise<Tried[]> {
    const ending = this.endingLines();
    const cases = candidates.map(({ text }): Case => {
      const made = this.parse ? caseOf(text) : { stdin: [], call: text };
      return { role: 'edge', ...made, stdin: [...made.stdin, ...ending] };
    });
    const trials = await this.models.tryAll(
      this.solution,
      cases.map((one) => this.typed(one)),
      this.budget,
    );
    const kept = new Map<string, Tried>();
    for (const [at, trial] of trials.entries()) {
      if (!this.isAnswer(trial)) continue;
      const read =
        trial.run.turns.filter(({ line }) => line !== null).length - this.goodbyes.length;
      const tried = { ...cases[at], stdin: cases[at].stdin.slice(0, Math.max(read, 0)) };
      const isWhole = read === cases[at].stdin.length - ending.length;
      if (!isWhole && this.goodbyes.length > 0) continue;
      const sites = sitesOf(trial, tried);
      const candidate =
        isWhole || !this.parse ? candidates[at] : describe(this.parse({ tried, sites }));
      kept.set(inputKey(tried), { ...candidate, case: tried, typed: this.typed(tried), trial });
    }
    return withoutTies([...kept.values()], this.solution, this.models, this.budget);
  }

  /** More lines for a loop that has not had enough, as when too few coins were put in. */
  private endingLines(): string[] {
    const typed = this.trials.map(({ run }) => run.turns.map(({ line }) => line));
    const isLoop = new Set(typed.map(({ length }) => length)).size > 1;
    const canEnd = isLoop && this.goodbyes.length === 0 && !typed.flat().includes(null);
    const hasEnding = new Set(typed.map((lines) => lines.at(-1))).size === 1;
    const isCounted = typed.every(([count, ...rest]) => count === String(rest.length));
    return canEnd && !hasEnding && !isCounted ? typed[0].flatMap((line) => line ?? []) : [];
  }

  private isAnswer(trial: Trial): boolean {
    const { run } = trial;
    const meetsEnd = ({ turns }: Run): boolean => turns.some(({ line }) => line === null);
    const isExpected = !meetsEnd(run) || this.trials.some((one) => meetsEnd(one.run));
    const isMeant = run.ending.kind === 'done' || (this.parse === undefined && isRaised(run));
    const size = outputOf(run).length + (trial.value?.text.length ?? 0);
    return isMeant && isExpected && size <= this.longestOutput;
  }
}

function literalsOf(
  { text: source }: Model,
  cases: Case[],
  models: Models,
): Promise<(Constants & { calls: Statement[][] }) | undefined> {
  const calls = cases.flatMap(({ call }) => call ?? []);
  return models.inTurn((runner) => useTool(runner, 'literals', { source, calls }));
}

function hasEnded({ run: { ending }, isFatal }: Trial): boolean {
  return !isFatal && (ending.kind === 'done' || ending.kind === 'crash');
}

/** A call that comes with files or lines to type is left as it is. */
function isBare({ stdin, files }: Case): boolean {
  return stdin.length === 0 && files === undefined;
}

function sitesOf({ run, sites }: Trial, { stdin }: Case): string[] {
  return sites
    .slice(0, stdin.length)
    .map((line, at) => `${line} ${gist(run.turns[at].prompt).slice(0, 20).trim()}`);
}
