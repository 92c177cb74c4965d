import { areEqual } from '../dialogue/text.js';
import { outputOf } from '../core/run.js';
import { likelyCause, RIGHT, wrong } from '../answers/finding.js';
import type { JudgeCase } from './rubric.js';
import type { Session } from './session.js';

/** A judge's rule: the input comes as it is, and the output's words are exactly the answer's. */
export async function examineStrictly(cases: JudgeCase[], session: Session): Promise<void> {
  const words = (text: string): string[] => text.match(/\S+/g) ?? [];
  for (const { input, answer } of cases) {
    const expected = answer.trimEnd();
    const lines = [...input.split('\n').slice(0, -1), ...Array<null>(4).fill(null)];
    const run = await session.run({ lines, topic: /./, literal: true, expected });
    const output = outputOf(run);
    const cause = likelyCause(
      [run.turns.some(({ prompt }) => prompt !== ''), 'under --strict a prompt is output too'],
      [output.includes(expected), 'under --strict nothing but the answer may be printed'],
    );
    const finding = areEqual(words(output), words(answer)) ? RIGHT : wrong(cause);
    const crash = run.ending.kind === 'crash' ? session.mishap(run, true) : undefined;
    const starved =
      run.ending.kind === 'starved' ? wrong(cause, 'reads past the end of its input') : undefined;
    session.record(run, expected, crash ?? starved ?? finding, { got: output.trim() });
  }
}
