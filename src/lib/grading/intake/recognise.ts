/** Which files are programs, and for which exercise. */
import type { Exercise } from '../exercise/exercise.js';
import { NameReader, type Reading } from './file-names.js';
import type { Wanted } from './hand-in.js';
import { type File, filesUnder, isFolder, type Item, type Placed } from './items.js';
import { kindOf, stemOf } from './kinds.js';
import { looksLikePython } from './source.js';

export class Recogniser {
  readonly names: NameReader;
  private readonly texts = new Map<string, boolean>();

  constructor(readonly wanted: Wanted) {
    const { only, exercises } = wanted;
    const others = exercises.filter(({ name }) => name !== only?.name);
    this.names = new NameReader(only ? [only, ...others] : exercises);
  }

  reading(item: Item): Reading {
    return this.names.read(isFolder(item) && !item.isZip ? item.name : stemOf(item.name));
  }

  exerciseOf(file: File): Exercise | undefined {
    return this.wanted.only ?? this.reading(file).exercise;
  }

  isProgram(file: File): boolean {
    if (file.fault !== undefined || file.page !== undefined) return false;
    if (file.isGiven && this.wanted.only !== undefined) return true;
    const kind = kindOf(file.name);
    if (this.wanted.anyLanguage) {
      return (
        kind === 'python' || kind === 'other' || (kind === 'text' && !/\.te?xt$/i.test(file.name))
      );
    }
    if (kind !== 'text') return kind === 'python' || kind === 'disguised';
    const isPython = this.texts.get(file.path) ?? looksLikePython(file);
    this.texts.set(file.path, isPython);
    return isPython;
  }

  programsUnder(items: Item[]): Placed[] {
    return filesUnder(items).filter(({ file }) => this.isProgram(file));
  }

  /** Also what may hold a program that cannot be graded. */
  worksUnder(items: Item[]): Placed[] {
    const isWork = (file: File): boolean =>
      this.isProgram(file) || ['archive', 'document', 'other'].includes(kindOf(file.name));
    return filesUnder(items).filter(({ file }) => isWork(file));
  }

  /** What is left of its name to tell whose it is, in a form that can be compared. */
  signer(item: Item): string {
    return this.reading(item).signature.join('').toLowerCase();
  }

  /** Whether its name could be a student's. "old", "src", "part 2" and "Project6" could not. */
  couldBePerson(item: Item): boolean {
    return this.reading(item).signature.length > 0 || /^(\d{2,}|\p{L})$/u.test(stemOf(item.name));
  }
}
