/** The folder of `--out`, as it stands at one moment. Whoever changes it holds the lock. */
import { existsSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { InputError } from '../../errors.js';
import { compile, type Gradebook } from '../gradebook/book.js';
import { verdictsFile } from '../gradebook/decision.js';
import { matchDecisions } from '../gradebook/match.js';
import { withoutFlag } from '../gradebook/merge.js';
import { type Filled, fillSheet } from '../gradebook/sheets/fill.js';
import { parseSheet, type Sheet } from '../gradebook/sheets/sheet.js';
import { notesOn, type OutFile, outFiles, type PageCache } from '../reports/out-files.js';
import { SHEET_FILE, sheetMarks, VERDICTS_FILE } from '../reports/out-files.js';
import { Batch, hashAt, hashOf, shown } from './files.js';
import { hashOfGrader } from './result-keys.js';
import { GRADING_FILE, gradingLines, type SavedGrading } from './saved-grading.js';
import { type State, writeState } from './state.js';

/** A sheet or a verdicts.csv that the teacher changed is kept here when ours takes its place. */
const EDITS_FOLDER = 'your-edits';

/** A power cut can leave a file empty, and an empty file has nothing to lose. */
const EMPTY_HASH = hashOf('');

export interface Report {
  book: Gradebook;
  filled?: Filled;
}

interface Publishing {
  /** A new grading, and the state to go back to if it cannot be written. */
  fresh?: { grading: SavedGrading; before: State };
  signal?: AbortSignal;
}

export class ResultsFolder {
  /** By name: the hashes of the teacher's edits that have been read into the state. */
  readonly edits = new Map<string, string>();

  constructor(
    readonly path: string,
    public state: State,
    private readonly checkHeld: () => void = () => {},
  ) {}

  get sheet(): Sheet | undefined {
    const { sheet } = this.state;
    return sheet && parseSheet(Buffer.from(sheet.bytes, 'base64'), sheet.column);
  }

  get hasEdits(): boolean {
    const names = this.state.files.map(({ name }) => name);
    const editable = [VERDICTS_FILE, SHEET_FILE].filter((name) => names.includes(name));
    return this.edits.size > 0 || editable.some((name) => this.isForeign(name));
  }

  /** Whether something that we did not write has this name. */
  isForeign(name: string, hash = hashAt(join(this.path, name))): boolean {
    if (hash === undefined || hash === EMPTY_HASH || hash === this.edits.get(name)) return false;
    return !this.state.files.some((file) => file.hash === hash);
  }

  checkOurs(name: string): void {
    if (!this.isForeign(name)) return;
    const wasOurs = this.state.files.some((file) => file.name === name);
    const why = wasOurs ? 'has been changed since pyfinal wrote it' : 'was not written by pyfinal';
    const path = shown(join(this.path, name));
    throw new InputError(`${path} ${why}, so it is not replaced: move it, or use another folder`);
  }

  save(state = this.state): void {
    this.checkHeld();
    writeState(this.path, state);
    this.state = state;
  }

  /** The marks as they follow from the results and the decisions, with no program run. */
  report(grading: SavedGrading, replacesMarks = false): Report {
    const { decisions, replies } = this.state.ledger;
    const found = matchDecisions(decisions, grading.handIn);
    const notes = found.notes.map((note) => `${VERDICTS_FILE}: ${withoutFlag(note)}`);
    const book = compile({ ...grading, matched: { ...found, notes }, replies });
    const { sheet } = this;
    const terms = { memory: this.state.sheetMemory, replacesMarks };
    const filled = sheet && fillSheet(sheet, grading.handIn.students, sheetMarks(book.rows), terms);
    return { book: { ...book, notes: [...book.notes, ...notesOn(book, filled)] }, filled };
  }

  /** Replaces all our files or none, and removes those that no longer belong. Gives notes. */
  async publish({ book, filled }: Report, { fresh, signal }: Publishing): Promise<string[]> {
    const batch = new Batch(this.path);
    const files: State['files'] = [];
    const notes: string[] = [];
    const add = ({ name, content, source }: OutFile): void => {
      const hash = hashOf(content);
      files.push({ name, hash, source });
      if (hash === hashAt(join(this.path, name))) return;
      if (this.edits.has(name)) notes.push(this.keepCopy(name, batch));
      batch.add(name, [content]);
    };
    try {
      const { decisions } = this.state.ledger;
      if (fresh !== undefined) batch.add(GRADING_FILE, gradingLines(fresh.grading));
      add({ name: VERDICTS_FILE, content: verdictsFile(decisions) });
      if (filled !== undefined) add({ name: SHEET_FILE, content: filled.bytes });
      for await (const file of outFiles(book, this.pageCache())) {
        add(file);
        // The lock is renewed by a timer.
        await breathe(undefined, { signal });
      }
      const sheetMemory = filled?.memory ?? this.state.sheetMemory;
      const next = { ...this.state, files, sheetMemory, verdictRows: decisions, isBehind: false };
      this.commit(batch, next, fresh?.before ?? this.state);
      return notes;
    } finally {
      batch.discard();
    }
  }

  private commit(batch: Batch, next: State, fallback: State): void {
    const names = new Set(next.files.map(({ name }) => name));
    names.forEach((name) => this.checkOurs(name));
    const removed = this.state.files
      .map(({ name }) => name)
      .filter((name) => !names.has(name) && !this.isForeign(name));
    // After a crash in the middle, the old files and the new ones must both count as ours.
    this.save({ ...this.state, files: [...this.state.files, ...next.files], isBehind: true });
    try {
      batch.commit(removed, () => this.save(next));
    } catch (error) {
      this.save(fallback);
      throw error;
    }
  }

  private keepCopy(name: string, batch: Batch): string {
    const { name: stem, ext } = parse(name);
    const copy = (number: number): string => `${EDITS_FOLDER}/${stem}-${number}${ext}`;
    let number = 1;
    while (existsSync(join(this.path, copy(number)))) number++;
    batch.add(copy(number), [readFileSync(join(this.path, name))]);
    return `${name} was read for changes of yours, and is kept as it was in ${copy(number)}`;
  }

  /** Colouring a class's programs takes seconds, so a page that would be the same is not made again. */
  private pageCache(): PageCache {
    const files = new Map(this.state.files.map((file) => [file.source, file]));
    return {
      hash: (source) => hashOf(hashOfGrader() + source),
      read: (source) => {
        const file = files.get(source);
        const path = join(this.path, file?.name ?? '');
        return file && hashAt(path) === file.hash ? readFileSync(path, 'utf8') : undefined;
      },
    };
  }
}
