/** A teacher need not write a sample run, or a statement at all: the solution can show one. */
import { type Run, transcriptOf } from '../../lib/grading/core/run.js';
import { type Exercise, solutionOf, statementOf } from '../../lib/grading/exercise/exercise.js';
import { faultIn, type TextFile } from '../../lib/grading/exercise/yaml.js';
import type { Io } from '../../lib/terminal/io.js';

const HAS_SAMPLE = /^( {4}|\t|```)/m;
const TIMEOUT_SECONDS = 5;

export async function statementWithSample(exercise: Exercise, io: Io): Promise<string> {
  const statement = statementOf(exercise)?.trimEnd() ?? '';
  if (HAS_SAMPLE.test(statement)) return statement;
  const solution = solutionOf(exercise);
  const run = await runOnce(solution, [...(exercise.plan.inputs.at(0)?.stdin ?? [])], io);
  if (run.ending.kind !== 'done') {
    const cause = run.ending.kind === 'crash' ? `crashes with ${run.ending.error}` : 'does not end';
    const line = 'location' in run.ending ? run.ending.location?.line : undefined;
    throw faultIn(solution.file, line, `it ${cause} on the first of the inputs`);
  }
  const sample = transcriptOf(run).replace(/^(?=.)/gm, '    ');
  return [statement, 'A sample run:', sample].filter(Boolean).join('\n\n');
}

async function runOnce({ file, text }: TextFile, lines: string[], io: Io): Promise<Run> {
  const { chooseBackend } = await import('../grade/choose-backend.js');
  const choice = { sandbox: 'auto', timeoutSeconds: TIMEOUT_SECONDS, jobs: 1 } as const;
  const backend = await chooseBackend(choice, [file], io);
  try {
    const runner = backend.open([{ name: 'solution.py', bytes: Buffer.from(text) }]);
    return await runner.run(() => ({ line: lines.shift() ?? null, role: 'data' }), { seed: 0 });
  } finally {
    await backend.close();
  }
}
