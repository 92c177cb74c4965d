import type { Case } from '../core/case.js';
import type { Ending, RunOptions } from '../core/run.js';

/** All that it takes to repeat a run. */
export interface Replay {
  /** Null is the end of input. */
  lines: (string | null)[];
  options: RunOptions;
  /** How many of the lines had been typed when what matters happened. */
  focus: number;
  /** For a function or a class: the case whose call is made, in place of a run of the file. */
  call?: Case;
}

/** False for a program that Python could not read, since none of its lines was run. */
export function hasSteps(ending?: Ending): boolean {
  if (ending?.kind !== 'crash' || ending.isInEval) return true;
  return !/^(Syntax|Indentation|Tab)Error$/.test(ending.error);
}
