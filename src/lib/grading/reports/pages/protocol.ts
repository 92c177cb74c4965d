/** What the teacher's page and the server of `pyfinal review` say to each other. */
import type { Decision } from '../../gradebook/decision.js';
import type { Reply, Ruling } from '../../gradebook/ledger.js';
import type { ClassView } from './view.js';

/** A cell of the grid, or a student's unread work. */
export interface Place {
  /** The student's key. */
  student: string;
  exercise: string;
}

/** The work as the page showed it. If it has changed since, nothing is decided. */
export interface Seen extends Place {
  digest: string;
}

/** A field that is left out stays as it is. A null verdict goes back to the grader's. */
export interface Entry {
  verdict?: Decision['verdict'] | null;
  /** As they were typed. */
  points?: string;
  comment?: string;
}

export type Action =
  | { kind: 'decide'; work: Seen; before: Ruling; entry: Entry }
  | { kind: 'comment'; works: Seen[]; comment: string }
  /** Without a reply, the question is open again. */
  | { kind: 'reply'; exercise: string; id: string; reply?: Reply }
  | { kind: 'undo'; step: number }
  /** Reads the files that were edited by hand, and tries again to write those that could not be. */
  | { kind: 'refresh' };

export interface Status {
  /** Rises with each answer, so that the page can drop one that arrives late. */
  serial: number;
  /** Changes when anything does that the decisions alone do not explain. */
  revision: string;
  /** Only for a page that has another revision. */
  view?: ClassView;
  decisions: Decision[];
  notes: string[];
  /** The step that Undo takes back. It has a place if it touched only one. */
  last?: { id: number; text: string; place?: Place };
  /** Those that the course site takes. */
  uploads: string[];
  /** Whether the sheet and the pages have yet to follow the decisions. */
  isBehind: boolean;
  /** Why they could not. */
  trouble?: string;
  /** Why the action was not carried out. */
  refusal?: string;
}

/** What a page carries. Only one that is served has a status. */
export interface PageData extends ClassView {
  status?: Status;
}
