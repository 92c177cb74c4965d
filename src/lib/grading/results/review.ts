/** A results folder that is open for review. Other tabs and other processes may change it too. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, systemReason } from '../../errors.js';
import { pagePaths, SHEET_FILE, ZIP_FILE } from '../reports/out-files.js';
import { visible } from '../reports/pages/program-view.js';
import type { Action, Status } from '../reports/pages/protocol.js';
import { classView } from '../reports/pages/teacher-page.js';
import { applyAction } from './actions.js';
import { readEdits } from './edits.js';
import { hashOf, shown } from './files.js';
import type { ResultsFolder } from './folder.js';
import { withLock } from './lock.js';
import { openFolder } from './regrade.js';
import { GRADING_FILE, readGrading, type SavedGrading } from './saved-grading.js';
import { statePath } from './state.js';

export class Review {
  private queue: Promise<unknown> = Promise.resolve();
  private writing?: AbortController;
  private trouble?: string;
  private readonly editNotes = new Set<string>();
  private saved?: { stamp: string; grading: SavedGrading };
  private latest?: { stamp: string; status: Omit<Status, 'serial'> };
  private serial = 0;

  constructor(readonly path: string) {}

  /** The decision is on disk when this returns. The sheet and the pages follow after. */
  async act(action: Action): Promise<void> {
    // The teacher should not wait for files that this action makes out of date.
    if (action.kind !== 'refresh') this.writing?.abort();
    await this.inTurn((folder, grading) => {
      const { state } = folder;
      try {
        this.readEdits(folder, grading);
      } catch {
        // A slip in one of those files must not stop a decision. It is reported as they are written.
      }
      const ledger = applyAction(action, folder.state.ledger, folder.report(grading).book);
      const isBehind = state.isBehind || ledger !== state.ledger || folder.hasEdits;
      if (isBehind) folder.save({ ...folder.state, ledger, isBehind });
      this.trouble = undefined;
    });
  }

  /** `revision` is the one that the page has. */
  async status(revision: string | undefined): Promise<Status> {
    const stamp = (): string => stampOf(statePath(this.path));
    if (this.latest?.stamp !== stamp() || this.latest.status.revision !== revision) {
      await this.inTurn((folder, grading) => {
        this.latest = { stamp: stamp(), status: this.statusOf(folder, grading, revision) };
      });
    }
    const { view, ...status } = this.latest?.status as Omit<Status, 'serial'>;
    const { trouble, writing } = this;
    if (status.isBehind && trouble === undefined && writing === undefined) void this.write();
    const news = status.revision === revision ? undefined : view;
    return { ...status, view: news, trouble, serial: ++this.serial };
  }

  /** Brings the sheet and the pages up to the decisions. If that fails, it says why. */
  async write(): Promise<string | undefined> {
    const { signal } = (this.writing = new AbortController());
    try {
      await this.inTurn(async (folder, grading) => {
        this.readEdits(folder, grading);
        const copies = await folder.publish(folder.report(grading), { signal });
        for (const note of copies) this.editNotes.add(note);
      });
      this.trouble = undefined;
    } catch (error) {
      if (!signal.aborted) this.trouble = reasonOf(error);
    }
    if (this.writing?.signal === signal) this.writing = undefined;
    return this.trouble;
  }

  private statusOf(
    folder: ResultsFolder,
    grading: SavedGrading,
    known?: string,
  ): Omit<Status, 'serial'> {
    const { book } = folder.report(grading);
    const { ledger, files, isBehind } = folder.state;
    const columns = book.exercises.map(({ name }) => name);
    const terms = [this.saved?.stamp, book.replies, book.questions, book.rules, columns];
    const revision = hashOf(JSON.stringify(terms));
    const step = ledger.steps.at(-1);
    const { before, after = before } = (step?.changes.length === 1 && step.changes[0]) || {};
    const place = after && { student: after.student, exercise: after.exercise };
    const keys = book.rows.map(({ student }) => student.key);
    return {
      revision,
      view: revision === known ? undefined : classView(book, pagePaths(keys)),
      decisions: book.rows.flatMap(({ decisions }) => [...decisions.values()]),
      notes: [...this.editNotes, ...book.notes].map(visible),
      last: step && { id: step.id, text: visible(step.text), place },
      uploads: [SHEET_FILE, ZIP_FILE].filter((name) => files.some((file) => file.name === name)),
      isBehind,
    };
  }

  private readEdits(folder: ResultsFolder, grading: SavedGrading): void {
    for (const note of readEdits(folder, grading)) this.editNotes.add(note);
  }

  /** One piece of work at a time, each on the folder as it is once the lock is held. */
  private inTurn(
    work: (folder: ResultsFolder, grading: SavedGrading) => unknown,
  ): Promise<unknown> {
    const turn = this.queue.then(() =>
      withLock(this.path, (checkHeld) =>
        work(openFolder(this.path, undefined, checkHeld), this.grading()),
      ),
    );
    this.queue = turn.catch(() => {});
    return turn;
  }

  private grading(): SavedGrading {
    const stamp = stampOf(join(this.path, GRADING_FILE));
    const grading = this.saved?.stamp === stamp ? this.saved.grading : readGrading(this.path);
    if (grading === undefined) throw needsGrading(this.path);
    this.saved = { stamp, grading };
    return grading;
  }
}

export function needsGrading(path: string): InputError {
  const cure = 'grade the class again with the same --out, which keeps your decisions';
  return new InputError(`${shown(path)} has no results that this pyfinal can show: ${cure}`);
}

export function reasonOf(error: unknown): string {
  return error instanceof InputError ? error.message : systemReason(error);
}

/** Changes whenever the file is replaced. */
function stampOf(path: string): string {
  const found = statSync(path, { bigint: true, throwIfNoEntry: false });
  return `${found?.ino} ${found?.size} ${found?.mtimeNs}`;
}
