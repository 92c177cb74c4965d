import type { Random } from '../../random.js';
import { listOf, quote } from '../../text.js';
import { answerLines } from '../talking/replies.js';
import { soundsLikeRefusal } from '../talking/text.js';
import { inputOf, outputOf, type Run, type Runner, transcriptOf } from '../backends/run.js';
import { type Script, speakerFor } from '../talking/speaker.js';
import { crashOf, mayBeOurInput, overLimit, withoutInput } from './endings.js';
import { doubt, type Finding } from '../answers/finding.js';
import type { Mark } from './result.js';

export interface Trial extends Script {
  /** The right answer, or a description of it. */
  expected: string;
  /** Give the same number again for the same random draws. */
  luck?: number;
  /** Why running too long may be no fault here. */
  mayRunLong?: string;
}

/** Ends a program's marking early, so that a hang costs one time-out and not one per case. */
export class Stopped extends Error {}

/** How much is kept from each end of a long output. */
const KEPT_LENGTH = 2000;
const DOUBTS = {
  absent: 'gives no answer that the grader can read',
  several: 'prints several answers, the right one among them',
};

/** The marking of one program: a rubric runs it through this, and records what it finds. */
export class Session {
  readonly marks: Mark[] = [];
  /** Remarks that change no verdict. */
  readonly notes = new Set<string>();
  private hasWritten = false;

  constructor(
    private readonly runner: Runner,
    readonly source: string,
    readonly random: Random,
    private readonly timeoutSeconds: number,
  ) {}

  get converses(): boolean {
    return this.runner.converses;
  }

  drawLuck(): number {
    return this.random.between(0, 2 ** 31 - 1);
  }

  async run(trial: Trial): Promise<Run> {
    const run = await this.runner.run(speakerFor(trial, this.source), {
      luck: trial.luck ?? this.drawLuck(),
    });
    this.noteLeftovers(run);
    const stopped = overLimit(run, this.timeoutSeconds);
    if (stopped === undefined) return run;
    const excuse = run.ending.kind === 'flood' ? this.excuseForFlood(run) : trial.mayRunLong;
    this.record(run, trial.expected, excuse === undefined ? stopped : doubt(excuse));
    throw new Stopped();
  }

  /**
   * What is amiss with a run before its answer is even read. Until the program has shown that it
   * `understands` how we type, a crash that its input could explain is only a doubt.
   */
  mishap(run: Run, understands: boolean): Finding | undefined {
    const crash = crashOf(run, this.source);
    const { ending, turns } = run;
    if (crash === undefined || ending.kind !== 'crash') return this.unread(run);
    if (turns.length === 0) return /\bargv\b/.test(ending.place) ? this.unread(run) : crash;
    if (understands || crash.kind !== 'wrong' || !mayBeOurInput(ending, this.source)) return crash;
    return doubt(`${crash.problem}, but may want its input in a form that was not tried`);
  }

  /** `came` is the part of the output that was read as the answer. */
  record(run: Run, expected: string, finding: Finding, came = ''): void {
    this.marks.push({
      input: inputOf(run),
      expected,
      output: abridged(outputOf(run)),
      ...verdictOf(finding),
      came: abridged(came || answerLines(run).join('\n')),
      transcript: abridged(transcriptOf(run)),
    });
  }

  /** For a fault that only shows across runs which each looked right: it is put down to the first. */
  revise(finding: Finding): void {
    if (this.marks.some(({ verdict }) => verdict !== 'pass')) return;
    this.marks[0] = { ...this.marks[0], ...verdictOf(finding) };
  }

  /** For when the runs together show that their answers may have been misread. */
  doubtFailures(problem: string): void {
    for (const mark of this.marks) {
      if (mark.verdict === 'fail') Object.assign(mark, verdictOf(doubt(problem)));
    }
  }

  private noteLeftovers({ leftProcesses, filesWritten }: Run): void {
    if (leftProcesses) this.notes.add('leaves child processes running, which were killed');
    if (filesWritten.length === 0 || this.hasWritten) return;
    this.hasWritten = true;
    const names = filesWritten.slice(0, 5).map((name) => quote(name));
    this.notes.add(`writes files (${listOf(names, 'and')}), which were thrown away`);
  }

  /** Where input is typed ahead, a replay loop meets its end and may complain of that for ever. */
  private excuseForFlood({ closing }: Run): string | undefined {
    const isComplaining = !this.converses && soundsLikeRefusal(closing.slice(-KEPT_LENGTH));
    return isComplaining ? 'floods its output with complaints once its input has ended' : undefined;
  }

  private unread(run: Run): Finding | undefined {
    return this.converses && run.turns.length === 0 ? withoutInput(run, this.source) : undefined;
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

function abridged(text: string): string {
  if (text.length <= 2 * KEPT_LENGTH) return text;
  // A slice would hold the whole of a flood in memory, and a copy does not.
  return Buffer.from(`${text.slice(0, KEPT_LENGTH)}\n...\n${text.slice(-KEPT_LENGTH)}`).toString();
}
