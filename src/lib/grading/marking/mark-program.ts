import { seededRandom } from '../../random.js';
import { plural } from '../../text.js';
import { plainLines } from '../talking/text.js';
import type { Backend, Program } from '../backends/run.js';
import { type Mark, type Result, worstOf } from './result.js';
import type { Rubric } from './rubric.js';
import { Session, Stopped } from './session.js';
import { examineStrictly } from './strict.js';

export interface Terms {
  backend: Backend;
  seed: number;
  strict: boolean;
  timeoutSeconds: number;
}

const SEARCHED_BYTES = 100_000;

export type Marking = Omit<Result, 'student' | 'file' | 'exercise'>;

export async function markProgram(
  program: Program,
  rubric: Rubric,
  { backend, seed, strict, timeoutSeconds }: Terms,
): Promise<Marking> {
  const runner = backend.open(program);
  const session = new Session(runner, sourceOf(program), seededRandom(seed), timeoutSeconds);
  try {
    const judgeCases = strict ? rubric.judgeCases?.(session.random) : undefined;
    await (judgeCases ? examineStrictly(judgeCases, session) : rubric.examine(session));
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  } finally {
    await runner.close();
  }
  const { marks } = session;
  const verdict = worstOf(marks.map((mark) => mark.verdict));
  const notes = [...session.notes];
  if (verdict === 'pass') {
    return { verdict, summary: `is right on ${plural(marks.length, 'case')}`, marks, notes };
  }
  const evidence = smallest(marks.filter((mark) => mark.verdict === verdict));
  return { verdict, summary: evidence.problem, evidence, marks, notes };
}

/** The source as rubrics search it for clues: plain, and short enough that no search is slow. */
function sourceOf(program: Program): string {
  const text = program.map(({ bytes }) => bytes.toString('utf8', 0, SEARCHED_BYTES)).join('\n');
  return plainLines(text).join('\n');
}

function smallest(marks: Mark[]): Mark {
  const order = (a: Mark, b: Mark): number =>
    a.input.length - b.input.length || Number(a.input > b.input) - Number(a.input < b.input);
  return marks.toSorted(order)[0];
}
