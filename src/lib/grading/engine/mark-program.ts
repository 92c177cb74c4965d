import { seededRandom } from '../../random.js';
import { plural } from '../../text.js';
import type { Backend, Program } from '../core/run.js';
import { factsOf } from '../dialogue/facts.js';
import { type Marking, mostTelling, worstOf } from './result.js';
import type { Rubric } from './rubric.js';
import { Session, Stopped } from './session.js';
import { examineStrictly } from './strict.js';

export interface Terms {
  backend: Backend;
  seed: number;
  strict: boolean;
  timeoutSeconds: number;
}

export async function markProgram(
  program: Program,
  rubric: Rubric,
  { backend, seed, strict, timeoutSeconds }: Terms,
): Promise<Marking> {
  const start = performance.now();
  const runner = backend.open(program);
  try {
    const source = new TextDecoder().decode(program[0].bytes);
    const facts = await factsOf(runner, source);
    const session = new Session(runner, source, facts, seededRandom(seed), timeoutSeconds);
    await examine(session, rubric, strict);
    const seconds = (performance.now() - start) / 1000;
    return { ...summedUp(session, rubric), seconds, python: runner.python };
  } finally {
    await runner.close();
  }
}

/** For a program that was never run. */
export function unmarked(summary: string): Marking {
  return { verdict: 'review', summary, marks: [], remarks: [], checked: [], seconds: 0 };
}

async function examine(session: Session, rubric: Rubric, strict: boolean): Promise<void> {
  try {
    const judgeCases = strict ? rubric.judgeCases?.(session.random) : undefined;
    await (judgeCases ? examineStrictly(judgeCases, session) : rubric.examine(session));
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
}

function summedUp(session: Session, { checks = [] }: Rubric): Omit<Marking, 'seconds'> {
  const { marks } = session;
  const verdict = worstOf(marks.map((mark) => mark.verdict));
  const remarks = [...session.remarks];
  if (verdict === 'pass') {
    const summary = `is right on ${plural(marks.length, 'case')}`;
    return { verdict, summary, marks, remarks, checked: [...checks, ...session.checked] };
  }
  const evidence = mostTelling(marks.filter((mark) => mark.verdict === verdict));
  return { verdict, summary: evidence.problem, evidence, marks, remarks, checked: [] };
}
