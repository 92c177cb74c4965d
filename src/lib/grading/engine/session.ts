import { type Random, seededRandom } from '../../random.js';
import type { Check } from '../core/check.js';
import { doubt, type Finding } from '../core/finding.js';
import type { Backend, Program, Run, Runner, RunOptions, Speaker } from '../core/run.js';
import { type Facts, factsOf, spellingIn } from '../dialogue/facts.js';
import { type Script, speakerFor } from '../dialogue/speaker.js';
import { soundsLikeRefusal } from '../dialogue/text.js';
import { isOverLimit, limitOf } from './endings.js';

/** Runs a program as often as it takes, and yields what it finds. */
export type Judge = (session: Session) => AsyncIterable<Check>;

export interface Terms {
  backend: Backend;
  seed: number;
  timeoutSeconds: number;
  /** Is given the check that a grade shows, with its whole run, which the grade does not keep. */
  onShown?: (check: Check) => void;
}

export interface RunTerms extends Partial<RunOptions> {
  /** For the check that is made if the run goes over a limit. Its `finding` is an excuse. */
  ifStopped?: Partial<Check>;
  /** Hands back a run that goes over a limit, since our own guess may be the cause. */
  isGuess?: boolean;
}

/** Ends the judging with its check, so that a hang costs one time-out and not one for each case. */
export class Stopped extends Error {
  constructor(readonly check: Check) {
    super('the run went over a limit');
  }
}

/** The program that a judge is given: its source, what that says, and a way to run it. */
export class Session {
  /** How many runs it has made. Every budget is a number of runs. */
  runs = 0;
  readonly random: Random;

  private constructor(
    readonly runner: Runner,
    readonly program: Program,
    readonly source: string,
    readonly facts: Facts,
    readonly seed: number,
    readonly timeoutSeconds: number,
  ) {
    this.random = seededRandom(seed);
  }

  static async open(
    runner: Runner,
    program: Program,
    { seed, timeoutSeconds }: Terms,
  ): Promise<Session> {
    const source = new TextDecoder().decode(program[0].bytes);
    const facts = await factsOf(runner, source);
    return new Session(runner, program, source, facts, seed, timeoutSeconds);
  }

  get converses(): boolean {
    return this.runner.converses;
  }

  drawSeed(): number {
    return this.random.between(0, 2 ** 31 - 1);
  }

  /** Of several words for one thing, the one that the program knows, in its own letter case. */
  spelling(words: readonly string[]): string | undefined {
    return spellingIn(this.facts, words);
  }

  run(script: Script, terms: RunTerms = {}): Promise<Run> {
    return this.talk(speakerFor(script, this.facts), terms);
  }

  async talk(speaker: Speaker, { ifStopped, isGuess, ...given }: RunTerms = {}): Promise<Run> {
    const options = { ...given, seed: given.seed ?? this.drawSeed() };
    this.runs++;
    const run = { ...(await this.runner.run(speaker, options)), options };
    if (isGuess || !isOverLimit(run)) return run;
    throw new Stopped({ ...ifStopped, run, finding: this.whyStopped(run, ifStopped?.finding) });
  }

  /** The same run again, with the same replies and draws, and whatever `changes` says. */
  replay({ turns, options }: Run, changes: Partial<RunOptions> = {}): Promise<Run> {
    const replies = turns.map(({ line, role }) => ({ line, role }));
    const speaker: Speaker = () => replies.shift() ?? { line: null, role: 'leave' };
    return this.talk(speaker, { ...options, ...changes, isGuess: true });
  }

  private whyStopped(run: Run, excuse?: Finding): Finding {
    if (run.ending.kind !== 'flood') return excuse ?? limitOf(run, this.timeoutSeconds);
    // Where input is typed ahead, a replay loop meets its end and may complain of that for ever.
    const isComplaining = !this.converses && soundsLikeRefusal(run.closing.slice(-1000));
    return isComplaining ? doubt('flood-after-input') : limitOf(run, this.timeoutSeconds);
  }
}
