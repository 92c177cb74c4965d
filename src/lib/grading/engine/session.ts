import type { Random } from '../../random.js';
import { listOf, quote } from '../../text.js';
import { doubt, type Finding } from '../answers/finding.js';
import {
  inputOf,
  outputOf,
  type Run,
  type Runner,
  type RunOptions,
  type Speaker,
} from '../core/run.js';
import { type Facts, spellingIn } from '../dialogue/facts.js';
import { answerLines } from '../dialogue/replies.js';
import { type Script, speakerFor } from '../dialogue/speaker.js';
import { soundsLikeRefusal } from '../dialogue/text.js';
import { crashOf, mayBeOurInput, overLimit, withoutInput } from './endings.js';
import type { Mark } from './result.js';
import { abridged, screenOf } from './screen.js';

export interface RunTerms extends Partial<RunOptions> {
  /** The right answer, or a description of it. */
  expected: string;
  /** Why running too long may be no fault here. */
  mayRunLong?: string;
  /** Hands back a run that went over a limit, for a guess at how to type that may be at fault. */
  isGuess?: boolean;
  /** For the record of a run that goes over a limit. */
  details?: Details;
}

export type Trial = Script & RunTerms;

/** What is recorded beside a finding. Unless `got` is given, it is all that followed the case. */
export type Details = Partial<Pick<Mark, 'got' | 'isEdge' | 'sample' | 'input'>>;

/** Ends a program's marking early, so that a hang costs one time-out and not one per case. */
export class Stopped extends Error {}

const DOUBTS = {
  absent: 'gives no answer that the grader can read',
  several: 'prints several answers, the right one among them',
};

/** The marking of one program: a rubric runs it through this, and records what it finds. */
export class Session {
  readonly marks: Mark[] = [];
  /** Each completes "It ...", and changes no verdict. */
  readonly remarks = new Set<string>();
  /** What a pass says was checked, beyond the exercise's own `checks`. */
  readonly checked = new Set<string>();
  private hasWritten = false;

  constructor(
    private readonly runner: Runner,
    readonly source: string,
    readonly facts: Facts,
    readonly random: Random,
    private readonly timeoutSeconds: number,
  ) {}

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

  run(trial: Trial): Promise<Run> {
    return this.talk(speakerFor(trial, this.facts), trial);
  }

  /** One run. If it goes over a limit, that is recorded and ends the marking. */
  async talk(speaker: Speaker, terms: RunTerms): Promise<Run> {
    const { seed = this.drawSeed(), draws, source } = terms;
    const run = await this.runner.run(speaker, { seed, draws, source });
    this.noteLeftovers(run);
    const stopped = overLimit(run, this.timeoutSeconds);
    if (stopped === undefined || terms.isGuess) return run;
    const excuse = run.ending.kind === 'flood' ? this.excuseForFlood(run) : terms.mayRunLong;
    this.record(run, terms.expected, excuse === undefined ? stopped : doubt(excuse), terms.details);
    throw new Stopped();
  }

  /**
   * What is amiss with a run before its answer is even read. Until the program has shown that it
   * `understands` how we type, a crash that its input could explain is only a doubt.
   */
  mishap(run: Run, understands: boolean): Finding | undefined {
    const crash = crashOf(run, this.facts);
    const { ending, turns } = run;
    if (crash === undefined || ending.kind !== 'crash') return this.unread(run);
    if (turns.length === 0)
      return /\bargv\b/.test(ending.location?.text ?? '') ? this.unread(run) : crash;
    if (understands || crash.kind !== 'wrong' || !mayBeOurInput(ending, this.facts)) return crash;
    return doubt(`${crash.problem}, but may want its input in a form that was not tried`);
  }

  record(run: Run, expected: string, finding: Finding, details: Details = {}): void {
    this.marks.push({
      input: details.input ?? inputOf(run),
      expected,
      output: abridged(outputOf(run)),
      ...verdictOf(finding),
      got: abridged(details.got || answerLines(run).join('\n')),
      screen: screenOf(run),
      isEdge: details.isEdge ?? false,
      line:
        'location' in run.ending && finding.kind !== 'right'
          ? run.ending.location?.line
          : undefined,
      sample: details.sample,
    });
  }

  /** For a fault that only shows across runs which each looked right: it is put down to the first. */
  revise(finding: Finding): void {
    if (this.marks.some(({ verdict }) => verdict !== 'pass')) return;
    this.marks[0] = { ...this.marks[0], ...verdictOf(finding) };
  }

  private noteLeftovers({ leftProcesses, files }: Run): void {
    const filesWritten = Object.keys(files);
    if (leftProcesses) this.remarks.add('leaves child processes running, which were killed');
    if (filesWritten.length === 0 || this.hasWritten) return;
    this.hasWritten = true;
    const names = filesWritten.slice(0, 5).map((name) => quote(name));
    this.remarks.add(`writes files (${listOf(names, 'and')}), which were thrown away`);
  }

  /** Where input is typed ahead, a replay loop meets its end and may complain of that for ever. */
  private excuseForFlood({ closing }: Run): string | undefined {
    const isComplaining = !this.converses && soundsLikeRefusal(abridged(closing).slice(-1000));
    return isComplaining ? 'floods its output with complaints once its input has ended' : undefined;
  }

  private unread(run: Run): Finding | undefined {
    return this.converses && run.turns.length === 0 ? withoutInput(run, this.facts) : undefined;
  }
}

function verdictOf(finding: Finding): Pick<Mark, 'verdict' | 'problem' | 'cause'> {
  if (finding.kind === 'right') return { verdict: 'pass', problem: '' };
  if (finding.kind === 'wrong')
    return { verdict: 'fail', problem: finding.problem, cause: finding.cause };
  return {
    verdict: 'review',
    problem: finding.kind === 'doubt' ? finding.problem : DOUBTS[finding.kind],
  };
}
