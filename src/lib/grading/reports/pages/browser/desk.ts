/** The class as it stands with the teacher's decisions so far. */
import {
  type Decision,
  type Decisions,
  UNREAD,
  verdictsFile,
} from '../../../gradebook/decision.js';
import { type Standing, standingOf } from '../../../gradebook/standing.js';
import type { ClassView, StudentView, WorkView } from '../view.js';
import { type Draft, gistOf, keep, keyOf, recall } from './drafts.js';

export type Change = Pick<Decision, 'verdict' | 'points' | 'comment'>;

export interface Row extends Standing<WorkView> {
  student: StudentView;
  decisions: Decisions;
}

/** A cell of the grid, or a student's unread work. */
export interface Place {
  row: number;
  exercise: string;
}

export class Desk {
  /** A row is replaced when it changes, so that the others need not be drawn again. */
  rows: Row[] = [];
  /** Whether a reload would keep the drafts. */
  isKept = true;
  private readonly drafts = new Map<string, Draft>();

  constructor(readonly view: ClassView) {
    this.recall();
  }

  get unsaved(): number {
    return [...this.drafts.values()].filter(({ isSaved }) => !isSaved).length;
  }

  /** Whether the marks and the students' pages were written without some of the decisions. */
  get isAhead(): boolean {
    return this.drafts.size > 0;
  }

  /** Takes up the drafts that the browser has kept, from before a reload or from another tab. */
  recall(): void {
    this.drafts.clear();
    this.rows = this.view.students.map((student) => {
      const decisions = new Map(student.decisions.map((one) => [one.exercise, one]));
      for (const name of [UNREAD, ...student.works.map(({ exercise }) => exercise)]) {
        const draft = recall(blank(student, name), decisions.get(name));
        if (draft === undefined) continue;
        this.drafts.set(keyOf(draft.decision), draft);
        decisions.set(name, draft.decision);
      }
      return this.rowOf(student, decisions);
    });
  }

  decide({ row, exercise }: Place, change: Change): void {
    const { student, decisions } = this.rows[row];
    const before = decisions.get(exercise);
    const decision = { ...before, ...blank(student, exercise), ...change };
    const draft = this.drafts.get(keyOf(decision));
    const isInAFile = draft?.isSaved ?? true;
    const replaces = [...(draft?.replaces ?? []), ...(isInAFile ? [gistOf(before)] : [])];
    this.note({ decision, replaces, isSaved: false });
    this.rows = this.rows.with(
      row,
      this.rowOf(student, new Map(decisions).set(exercise, decision)),
    );
  }

  /** The text of verdicts.csv: every decision, the earlier ones too. */
  save(): string {
    for (const draft of this.drafts.values()) this.note({ ...draft, isSaved: true });
    const decided = this.rows.flatMap(({ decisions }) => [...decisions.values()]);
    return verdictsFile(
      [...this.view.unused, ...decided].filter((one) => gistOf(one) !== gistOf()),
    );
  }

  private note(draft: Draft): void {
    this.drafts.set(keyOf(draft.decision), draft);
    this.isKept = keep(draft) && this.isKept;
  }

  private rowOf(student: StudentView, decisions: Decisions): Row {
    return { student, decisions, ...standingOf(student, decisions, this.view.rules) };
  }
}

function blank({ key, works, unreadDigest }: StudentView, exercise: string): Decision {
  const digest = works.find((work) => work.exercise === exercise)?.digest ?? unreadDigest;
  return { student: key, exercise, digest };
}
