/** A judge's rule: the input comes as it is, and the output's words are exactly the answer's. */
import type { Random } from '../../random.js';
import { type Cause, type Finding, RIGHT, wrong } from '../core/finding.js';
import { outputLines, spanOver } from '../core/output.js';
import { outputOf, type Run } from '../core/run.js';
import { areEqual } from '../dialogue/text.js';
import { mishapOf } from './endings.js';
import type { Judge } from './session.js';

export interface ExactCase {
  stdin: string[];
  files?: Record<string, string>;
  /** The outputs that are right. The first is the one to show. */
  outputs: string[];
}

const ENDS_OF_INPUT = [null, null, null, null];

export function strictJudge(casesFor: (random: Random) => ExactCase[]): Judge {
  return async function* (session) {
    for (const { stdin, files, outputs } of casesFor(session.random)) {
      const [expected] = outputs;
      const script = { lines: [...stdin, ...ENDS_OF_INPUT], topic: /./, literal: true };
      const run = await session.run(script, { files, ifStopped: { expected } });
      const crash = run.ending.kind === 'crash' ? mishapOf(run, session, true) : undefined;
      yield { run, expected, finding: crash ?? compare(run, outputs) };
    }
  };
}

function compare(run: Run, outputs: string[]): Finding {
  const words = (text: string): string[] => text.match(/\S+/g) ?? [];
  const printed = outputOf(run);
  const isStarved = run.ending.kind === 'starved';
  if (!isStarved && outputs.some((output) => areEqual(words(printed), words(output)))) return RIGHT;
  const hasPrompt = run.turns.some(({ prompt }) => prompt !== '');
  const extra: Cause = { code: hasPrompt ? 'strict-prompt' : 'strict-extra' };
  const cause = hasPrompt || printed.includes(outputs[0]) ? extra : undefined;
  const finding = wrong(isStarved ? 'reads-past-end' : 'wrong-answer', {}, cause);
  return { ...finding, output: spanOver(outputLines(run)) };
}
