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
export const EDITS_FOLDER = 'your-edits';

/** A power cut can leave a file empty, and an empty file has nothing to lose. */
const EMPTY_HASH = hashOf('');

export interface Report {
  book: Gradebook;
  filled?: Filled;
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

  /** Replaces all our files or none, and removes those that no longer belong. */
  async publish({ book, filled }: Report, fresh?: Fresh): Promise<string[]> {
    const batch = new Batch(this.path);
    try {
      if (fresh !== undefined) batch.add(GRADING_FILE, gradingLines(fresh.grading));
      const copies = this.copyEdits(batch);
      const { decisions } = this.state.ledger;
      const files: State['files'] = [];
      const add = ({ name, content, source }: OutFile): void => {
        const hash = hashOf(content);
        files.push({ name, hash, source });
        if (hash !== hashAt(join(this.path, name))) batch.add(name, [content]);
      };
      add({ name: VERDICTS_FILE, content: verdictsFile(decisions) });
      if (filled !== undefined) add({ name: SHEET_FILE, content: filled.bytes });
      for await (const file of outFiles(book, this.pageCache())) {
        add(file);
        // The lock is renewed by a timer.
        await breathe();
      }
      const sheetMemory = filled?.memory ?? this.state.sheetMemory;
      this.commit(batch, { ...this.state, files, sheetMemory, verdictRows: decisions }, fresh);
      return copies;
    } finally {
      batch.discard();
    }
  }

  private commit(batch: Batch, next: State, fresh?: Fresh): void {
    const names = new Set(next.files.map(({ name }) => name));
    names.forEach((name) => this.checkOurs(name));
    const removed = this.state.files
      .map(({ name }) => name)
      .filter((name) => !names.has(name) && !this.isForeign(name));
    const before = fresh?.before ?? this.state;
    // After a crash in the middle, the old files and the new ones must both count as ours.
    this.save({ ...this.state, files: [...this.state.files, ...next.files] });
    try {
      batch.commit(removed, () => this.save(next));
    } catch (error) {
      this.save(before);
      throw error;
    }
  }

  private copyEdits(batch: Batch): string[] {
    return [...this.edits.keys()].map((name) => {
      const { name: stem, ext } = parse(name);
      const copy = (number: number): string => `${EDITS_FOLDER}/${stem}-${number}${ext}`;
      let number = 1;
      while (existsSync(join(this.path, copy(number)))) number++;
      batch.add(copy(number), [readFileSync(join(this.path, name))]);
      return `${name} was read for changes of yours, and is kept as it was in ${copy(number)}`;
    });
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

/** A new grading, and the state to go back to if it cannot be written. */
interface Fresh {
  grading: SavedGrading;
  before: State;
}
