/** The games' judges still record sentences. This turns those into checks until they yield their own. */
import type { Random } from '../../random.js';
import type { Check } from '../core/check.js';
import type { Finding as NewFinding } from '../core/finding.js';
import { spanOfTexts } from '../core/output.js';
import type { Run, RunOptions, Speaker } from '../core/run.js';
import type { Facts } from '../dialogue/facts.js';
import { answerLines } from '../dialogue/replies.js';
import { type Script, speakerFor } from '../dialogue/speaker.js';
import { plainLines } from '../dialogue/text.js';
import { mishapOf } from '../engine/endings.js';
import { type Judge, type Session as NewSession } from '../engine/session.js';
import type { Settings } from '../exercise/settings.js';
import { wordFinding } from '../wording/index.js';

export type Finding =
  { kind: 'right' } | { kind: 'wrong' | 'doubt'; problem: string; cause?: string };
export const RIGHT: Finding = { kind: 'right' };
export const wrong = (cause?: string, problem = 'gives a wrong answer'): Finding => ({
  kind: 'wrong',
  problem,
  cause,
});
export const doubt = (problem: string): Finding => ({ kind: 'doubt', problem });
export const likelyCause = (...all: [boolean, string][]): string | undefined =>
  all.find(([fits]) => fits)?.[1];

export interface RunTerms extends Partial<RunOptions> {
  expected: string;
  mayRunLong?: string;
  isGuess?: boolean;
}
export interface Details {
  got?: string;
  isEdge?: boolean;
  sample?: string;
  input?: string;
}
export interface Rubric {
  examine(session: Session): Promise<void>;
}

function converted(finding: Finding): NewFinding {
  if (finding.kind === 'right') return { verdict: 'pass', code: 'right' };
  const cause = finding.cause
    ? ({ code: 'hint', detail: { text: finding.cause } } as const)
    : undefined;
  return {
    verdict: finding.kind === 'wrong' ? 'fail' : 'review',
    code: 'legacy',
    detail: { text: finding.problem },
    cause,
  };
}

export class Session {
  readonly checks: Check[] = [];
  readonly remarks = new Set<string>();
  readonly checked = new Set<string>();
  readonly facts: Facts;
  readonly random: Random;
  readonly converses: boolean;
  constructor(private readonly inner: NewSession) {
    ({ facts: this.facts, random: this.random, converses: this.converses } = inner);
  }
  get marks(): { verdict: string; isEdge?: boolean }[] {
    return this.checks.map(({ finding, isEdge }) => ({ verdict: finding.verdict, isEdge }));
  }
  drawSeed(): number {
    return this.inner.drawSeed();
  }
  spelling(words: readonly string[]): string | undefined {
    return this.inner.spelling(words);
  }
  run(trial: Script & RunTerms): Promise<Run> {
    return this.talk(speakerFor(trial, this.facts), trial);
  }
  talk(speaker: Speaker, { seed, draws, isGuess, expected, mayRunLong }: RunTerms): Promise<Run> {
    const finding = mayRunLong ? converted(doubt(mayRunLong)) : undefined;
    return this.inner.talk(speaker, { seed, draws, isGuess, ifStopped: { expected, finding } });
  }
  mishap(run: Run, understands: boolean): Finding | undefined {
    const found = mishapOf(run, this.inner, understands);
    return (
      found && { kind: found.verdict === 'fail' ? 'wrong' : 'doubt', problem: wordFinding(found) }
    );
  }
  record(
    run: Run,
    expected: string,
    finding: Finding,
    { got, isEdge, sample }: Details = {},
  ): void {
    const output =
      finding.kind === 'right'
        ? undefined
        : spanOfTexts(run, got ? plainLines(got) : answerLines(run));
    this.checks.push({ run, expected, isEdge, sample, finding: { ...converted(finding), output } });
  }
  revise(finding: Finding): void {
    if (this.marks.every(({ verdict }) => verdict === 'pass'))
      this.checks.push({ finding: converted(finding) });
  }
}

export const legacy =
  (rubric: (settings: Settings) => Rubric) =>
  (settings: Settings): Judge => {
    const game = rubric(settings);
    return async function* (inner) {
      const session = new Session(inner);
      try {
        await game.examine(session);
      } finally {
        yield* session.checks;
      }
      for (const text of session.remarks)
        yield { finding: { verdict: 'pass', code: 'legacy', detail: { text } } };
      for (const name of session.checked)
        yield { name, finding: { verdict: 'pass', code: 'right' } };
    };
  };
