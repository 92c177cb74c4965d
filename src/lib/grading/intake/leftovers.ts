/** Why a file is not graded, and whether it may be a program all the same. */
import type { Exercise } from '../exercise/exercise.js';
import { type File, isFolder, isOpen, type Item } from './items.js';
import { isZip, kindOf } from './kinds.js';
import type { Recogniser } from './recognise.js';
import { looksLikePython } from './source.js';

export interface Passed {
  item: Item;
  why: string;
  /** It may be a program: for that exercise, or for any. */
  unread?: { exercise?: Exercise };
}

const PAGES = {
  receipt: 'it is a receipt, with what was typed into the site',
  text: 'it is text that was typed into the site',
  link: 'it is a link to work that lies elsewhere',
};

/** `done` holds the exercises for which the student has a program. A plain receipt gives nothing. */
export function passOver(
  item: Item,
  done: ReadonlySet<Exercise>,
  isOnlyReceipts: boolean,
  files: Recogniser,
): Passed[] {
  const why = whyNotGraded(item, files);
  if (!isOpen(item) || isFolder(item)) {
    // A beginner's editor may offer to save into venv.
    const inside = isFolder(item) ? item.children() : [item];
    const named = inside.flatMap(
      (one) =>
        (!['binary', 'data'].includes(kindOf(one.name)) && files.reading(one).exercise) || [],
    );
    const missed = named.filter((exercise) => !done.has(exercise));
    const exercise = missed.length === 1 ? missed[0] : undefined;
    return [{ item, why, unread: missed.length > 0 ? { exercise } : undefined }];
  }
  if (item.page !== undefined) {
    const hasNothingElse = done.size === 0 && (item.page === 'text' || isOnlyReceipts);
    if (item.page === 'link' || hasNothingElse || looksLikePython(item)) {
      return [{ item, why, unread: { exercise: files.wanted.only } }];
    }
    return item.page === 'receipt' ? [] : [{ item, why }];
  }
  const exercise = files.exerciseOf(item);
  return [{ item, why, unread: mayBeProgram(item, done, files) ? { exercise } : undefined }];
}

export function whyNotGraded(item: Item, files: Recogniser): string {
  if (!isOpen(item) || isFolder(item)) return "it is hidden, or a tool's own";
  if (item.fault !== undefined) return item.fault;
  if (item.page !== undefined) return PAGES[item.page];
  if (files.isProgram(item)) return 'its name gives no exercise: rename it, or use --exercise';
  if (kindOf(item.name) === 'archive' && !isZip(item.name)) return 'only .zip archives are opened';
  return files.wanted.anyLanguage ? 'it is not a program' : 'it is not a .py file';
}

function mayBeProgram(file: File, done: ReadonlySet<Exercise>, files: Recogniser): boolean {
  const kind = kindOf(file.name);
  if (files.isProgram(file)) return file.name !== '__init__.py';
  if (kind === 'archive' || file.name === '') return true;
  if (file.fault !== undefined && kind !== 'picture' && kind !== 'binary') return kind !== 'data';
  // Beside the program itself, FinalProject6.docx is the record of a run.
  const exercise = files.exerciseOf(file);
  if (exercise !== undefined && done.has(exercise)) return false;
  if (files.reading(file).exercise !== undefined) return true;
  if (kind === 'data') return looksLikePython(file);
  return kind === 'document' || kind === 'other' || (done.size === 0 && kind === 'picture');
}
