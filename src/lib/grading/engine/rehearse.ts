/** Puts many cases to a student's program at once. */
import type { Case } from '../core/case.js';
import { outputOf, type Run, type Turn } from '../core/run.js';
import type { Line } from '../dialogue/speaker.js';
import { dataOf, type Exercise } from '../exercise/exercise.js';
import { type BatchCase, type Budget, type Trial, tryAll } from './batch.js';
import { isOverLimit } from './endings.js';
import type { Session } from './session.js';

export function textIn({ program }: Session, file: string): string | undefined {
  const found = program.find(({ name }) => name === file);
  return found && new TextDecoder().decode(found.bytes);
}

export function tryOn(
  session: Session,
  exercise: Exercise,
  cases: BatchCase[],
  budget?: Budget,
): Promise<Trial[]> {
  const textOf = (file: string): string | undefined => textIn(session, file);
  return tryAll(session.runner, cases, { textOf, data: dataOf(exercise), budget });
}

/** Room for a method that is far slower than the solution's, which took `steps` at most. */
export function budgetFor(steps: number, ownSteps = 0): Budget {
  return { each: 1000 + 50 * steps, reserve: 100_000 + 50 * ownSteps };
}

/**
 * Runs the cases with their lines typed ahead, between the same small talk as in `control`, a real
 * run of the first case. If the batch does not repeat that run, it gives no runs at all.
 */
export async function rehearse(
  session: Session,
  exercise: Exercise,
  control: Run,
  cases: Case[],
  linesOf: (stdin: string[]) => Line[],
  steps: number,
): Promise<Map<Case, Run>> {
  const isData = ({ role }: Turn): boolean => role === 'data';
  const { turns } = control;
  const asks = turns.filter(isData);
  const before = turns.slice(0, Math.max(turns.findIndex(isData), 0)).map(({ line }) => line);
  const after = turns.slice(turns.findLastIndex(isData) + 1).map(({ line }) => line);
  const typed = cases.map((tried, index): BatchCase => {
    const lines = linesOf(tried.stdin).map((line, at) =>
      typeof line === 'function' ? line(asks.at(at) ?? { said: '', prompt: '' }) : line,
    );
    const seed = index === 0 ? control.options?.seed : tried.seed;
    return { ...tried, seed, stdin: [...before, ...lines, ...after] };
  });
  const trials = await tryOn(session, exercise, typed, budgetFor(steps));
  const [first] = trials;
  const isFaithful =
    first !== undefined &&
    outputOf(first.run) === outputOf(control) &&
    first.run.ending.kind === control.ending.kind &&
    JSON.stringify(Object.entries(first.run.files).sort()) ===
      JSON.stringify(Object.entries(control.files).sort());
  const runs = trials.flatMap(({ run, isFatal }, at) =>
    isFatal && !isOverLimit(run) ? [] : [[cases[at], run] as const],
  );
  return new Map(isFaithful ? runs : []);
}
