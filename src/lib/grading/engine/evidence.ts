/** Picks the check that shows a verdict best, and takes from its run what people are shown. */
import { givenIn } from '../core/case.js';
import type { Check } from '../core/check.js';
import { outputLines, type Span } from '../core/output.js';
import type { CaseResult, Place, Transcript } from '../core/result.js';
import { inputOf, outputOf, type Run, stepThatPrinted } from '../core/run.js';
import { screenOf } from './screen.js';
import type { Session } from './session.js';

const LONGEST_OUTPUT = 4000;
const LONGEST_GOT = 2000;

/** An ordinary case before an edge, an edge's answer before its crash, then the smallest input. */
export function mostTelling(checks: Check[]): Check {
  const rank = ({ isEdge, run }: Check): number => {
    if (!isEdge) return 0;
    return run?.ending.kind === 'crash' ? 2 : 1;
  };
  const ranked = checks.map((check) => ({ check, rank: rank(check), input: inputFor(check) }));
  ranked.sort(
    (a, b) =>
      a.rank - b.rank ||
      a.input.length - b.input.length ||
      Number(a.input > b.input) - Number(a.input < b.input),
  );
  return ranked[0].check;
}

export function caseResultOf(check: Check): CaseResult {
  const { run, finding, expected = '', isEdge = false } = check;
  const printed = run ? outputOf(run) : '';
  const latest = Math.max(printed.length - LONGEST_OUTPUT, 0);
  const start = Math.min(latest, Math.max((finding.output?.start ?? latest) - LONGEST_GOT, 0));
  const output = printed.slice(start, start + LONGEST_OUTPUT);
  return { input: inputFor(check), expected, output, verdict: finding.verdict, isEdge };
}

export function transcriptOf(check: Check, run: Run): Transcript {
  const { verdict, output: span } = check.finding;
  const isCrash = verdict !== 'pass' && span === undefined && run.ending.kind === 'crash';
  const typed = run.turns
    .slice(0, span && turnAt(run, span.end - 1))
    .flatMap(({ line, role }) => (line === null ? [] : { line, isMadeUp: role !== 'data' }));
  return {
    verdict,
    typed,
    placed: placedIn(check),
    given: check.case && givenIn(check.case),
    expected: check.expected ?? '',
    got: span ? outputOf(run).slice(span.start, Math.min(span.end, span.start + LONGEST_GOT)) : '',
    screen: screenOf(run, span, isCrash),
    hasChance: run.draws.length > 0,
    caption: check.sample,
  };
}

/** The line that crashed, or else the one that printed what the finding is about. */
export async function placeOf(
  { finding, run }: Check,
  session: Session,
): Promise<Place | undefined> {
  if (finding.source) return { kind: 'faulty', location: finding.source };
  if (run === undefined) return undefined;
  if (finding.output) return placeThatPrinted(run, finding.output, session);
  const { ending } = run;
  if (!('location' in ending) || ending.location === undefined) return undefined;
  const { location, variables } = ending;
  return { kind: ending.kind === 'crash' ? 'crashed' : 'stopped', location, variables };
}

/** Runs it again with a trace. A text of several lines may have no one line that printed it. */
async function placeThatPrinted(
  run: Run,
  span: Span,
  session: Session,
): Promise<Place | undefined> {
  const printed = outputOf(run).slice(0, span.end);
  const isOverLimit = ['hang', 'flood', 'memory'].includes(run.ending.kind);
  // A run with no options was made in a batch, and cannot be made again by itself.
  if (isOverLimit || !run.options || !session.converses || printed.includes('\n', span.start))
    return undefined;
  const trace = { each: 'print', fromTurn: turnAt(run, span.start) } as const;
  const traced = await session.replay(run, { trace });
  const step = outputOf(traced).startsWith(printed) && stepThatPrinted(traced, span.end - 1);
  return step ? { kind: 'printed', location: step.location, variables: step.variables } : undefined;
}

function turnAt(run: Run, offset: number): number {
  return outputLines(run).findLast(({ start }) => start <= offset)?.turn ?? 0;
}

function placedIn({ run, case: tried }: Check): string | undefined {
  const isTyped = run?.turns.some(({ role }) => role === 'data');
  return run?.options?.source === undefined || isTyped ? undefined : tried?.stdin.join('\n');
}

function inputFor(check: Check): string {
  const placed = placedIn(check);
  if (placed !== undefined) return `${placed}\n`;
  const given = check.case ? givenIn(check.case).map((line) => `(${line})\n`) : [];
  return given.join('') + (check.run ? inputOf(check.run) : '');
}
