import { seededRandom } from '../../random.js';
import { plural } from '../../text.js';
import { plainLines } from '../talking/text.js';
import { CommandRunner } from '../backends/command-runner.js';
import type { Setup } from '../backends/launch.js';
import { PythonRunner } from '../backends/python-runner.js';
import type { Program, Runner } from '../backends/run.js';
import { type Mark, type Result, worstOf } from './result.js';
import type { Rubric } from './rubric.js';
import { Session, Stopped } from './session.js';
import { examineStrictly } from './strict.js';

export interface Terms extends Setup {
  seed: number;
  strict: boolean;
}

const SEARCHED_BYTES = 100_000;

export type Marking = Omit<Result, 'student' | 'file' | 'exercise'>;

export function runnerFor(program: Program, setup: Setup): Runner {
  const isPython = setup.interpreter.language === 'python';
  return isPython ? new PythonRunner(program, setup) : new CommandRunner(program, setup);
}

/** Marks one program with a runner that the caller closes. */
export async function markProgram(
  program: Program,
  runner: Runner,
  rubric: Rubric,
  { seed, strict, timeoutSeconds }: Terms,
): Promise<Marking> {
  const session = new Session(runner, sourceOf(program), seededRandom(seed), timeoutSeconds);
  try {
    const judgeCases = strict ? rubric.judgeCases?.(session.random) : undefined;
    await (judgeCases ? examineStrictly(judgeCases, session) : rubric.examine(session));
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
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
