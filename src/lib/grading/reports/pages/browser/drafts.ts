/** Decisions made on the page. The browser keeps them until a verdicts file has brought them back. */
import type { Decision } from '../../../gradebook/decision.js';

export interface Draft {
  decision: Decision;
  /** What the verdicts file may say and still be older than this. Anything else is newer, and wins. */
  replaces: string[];
  isSaved: boolean;
}

const PREFIX = `pyfinal ${location.pathname} `;

/** A decision that says nothing has the same gist as none. */
export function gistOf(decision?: Decision): string {
  return JSON.stringify([decision?.verdict, decision?.points, decision?.comment?.trim() ?? '']);
}

export function keyOf({ student, exercise, digest }: Decision): string {
  return PREFIX + JSON.stringify([student, exercise, digest]);
}

/** False if the browser refuses, as it does when it is full or told to keep nothing. */
export function keep(draft: Draft): boolean {
  try {
    localStorage.setItem(keyOf(draft.decision), JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

/** The draft for this work, unless the verdicts file has caught up with it or gone past it. */
export function recall(work: Decision, inFile?: Decision): Draft | undefined {
  try {
    const draft = JSON.parse(localStorage.getItem(keyOf(work)) ?? 'null') as Draft | null;
    if (draft === null) return undefined;
    const filed = gistOf(inFile);
    const isNewer = inFile === undefined || draft.replaces.includes(filed);
    if (isNewer && gistOf(draft.decision) !== filed) return draft;
    localStorage.removeItem(keyOf(work));
  } catch {
    // Then nothing was kept either.
  }
  return undefined;
}
