/** Sorts what the grader says into what shows a fault, which comes at once, and the hints. */
import { type Fact, factsOf } from '../../reports/feedback.js';
import { programView } from '../../reports/pages/program-view.js';
import type { ProgramView } from '../../reports/pages/view.js';
import type { Checked } from './use-bench.js';

export interface Findings extends ProgramView {
  hints: Fact[];
}

/** These say why. The others say what went in, what came out, and where. */
const HINTS = ['that means', 'values there', 'likely cause'];

export function findingsOf({ grade, source }: Checked, file: string): Findings {
  const files = [{ name: file, bytes: new TextEncoder().encode(source) }];
  const view = programView({ ...grade, files });
  // The editor shows the place, so the facts that come with one are left out.
  const placeless = new Map(factsOf({ ...grade, where: undefined }));
  return {
    ...view,
    facts: view.facts.filter(([label]) => placeless.has(label) && !HINTS.includes(label)),
    hints: HINTS.flatMap((hint) => view.facts.filter(([label]) => label === hint)),
  };
}
