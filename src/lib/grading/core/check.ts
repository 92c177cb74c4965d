import type { Case } from './case.js';
import { type Cause, type Finding, RIGHT } from './finding.js';
import type { Run } from './run.js';

/** One thing that a judge looked at. Nothing changes a check once it has been yielded. */
export interface Check {
  finding: Finding;
  /** A check of the source has none, and nor has a count over many runs that each looked right. */
  run?: Run;
  case?: Case;
  /** The right answer for this run, or a description of it. */
  expected?: string;
  /** What it checks, in the task's words. A pass lists the names of its checks. */
  name?: string;
  /** A program that fails only on edges may earn partial credit. */
  isEdge?: boolean;
  /** The caption of a run that is worth showing as a sample. */
  sample?: string;
  /** A fault here fails nobody by itself: it is put to the teacher, under this id. */
  question?: string;
  /** For a cause that takes more runs to find. It is called only if this check is the one shown. */
  findCause?: () => Promise<Cause | undefined>;
}

/** Says that the checks before it have covered this part of the task. */
export function covered(name: string): Check {
  return { name, finding: RIGHT };
}
