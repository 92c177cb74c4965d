/** Sorts one student's files into programs to grade, work that may be a program, and the rest. */
import { groupBy } from '../core/group-by.js';
import type { Exercise } from '../exercise/exercise.js';
import { type Helper, helpersAmong } from './helpers.js';
import { type File, type Item, leavesOf, type Placed } from './items.js';
import { type Passed, passOver } from './leftovers.js';
import { isNotebook, kindOf } from './kinds.js';
import type { Recogniser } from './recognise.js';

export interface Chosen extends Placed {
  exercise: Exercise;
}

export interface Work {
  programs: Chosen[];
  passed: Passed[];
}

export function sortWork(items: Item[], files: Recogniser): Work {
  const passed = new Map<Item, Passed>();
  const all = files.programsUnder(items);
  const helpers = helpersAmong(all, items, files);
  const named = withExercises(all, helpers, files);
  const programs = [...groupBy(named, ({ exercise }) => exercise).values()].flatMap((rivals) => {
    const latest = Math.max(...rivals.map(attemptOf));
    const current = rivals.filter((one) => attemptOf(one) === latest);
    const best = Math.min(...current.map((one) => rankOf(one, files)));
    const chosen = current.filter((one) => rankOf(one, files) === best);
    for (const rival of rivals.filter((one) => !chosen.includes(one))) {
      const { file: item, exercise } = rival;
      const isEarlier = attemptOf(rival) < latest;
      const why = isEarlier
        ? 'a later attempt replaces it'
        : `${chosen[0].file.name} is graded for ${exercise.name} in its place`;
      const isUnread = !isEarlier && rankOf(rival, files) !== RANK.otherExercise;
      passed.set(item, { item, why, unread: isUnread ? { exercise } : undefined });
    }
    return chosen;
  });

  const graded = new Set<Item>(programs.map(({ file }) => file));
  const done = new Set(programs.map(({ exercise }) => exercise));
  for (const [item, { role, of }] of helpers) {
    const why = role === 'test' ? `it tests ${of.name}` : `it is a module that ${of.name} imports`;
    // The functions in factorial.py may be all that the student wrote for that exercise.
    const exercise = role === 'module' ? files.exerciseOf(item) : undefined;
    passed.set(item, {
      item,
      why,
      unread: exercise && !done.has(exercise) ? { exercise } : undefined,
    });
  }
  const rest = leavesOf(items).filter((item) => !graded.has(item));
  const isOnlyReceipts = rest.every((item) => (item as File).page === 'receipt');
  return {
    programs: named.filter(({ file }) => graded.has(file)),
    passed: rest.flatMap((item) => passed.get(item) ?? passOver(item, done, isOnlyReceipts, files)),
  };
}

/**
 * A program whose name gives no exercise takes that of its folder or zip, if it is alone there.
 * Failing that, main.py takes the exercise of its modules, if they name just one.
 */
function withExercises(all: Placed[], helpers: Map<File, Helper>, files: Recogniser): Chosen[] {
  const programs = all.filter(({ file }) => !helpers.has(file));
  const ofModules = (main: File): Exercise | undefined => {
    const modules = [...helpers].filter(([, { role, of }]) => role === 'module' && of === main);
    const named = new Set(modules.flatMap(([module]) => files.exerciseOf(module) ?? []));
    const isOnlyProgram = programs.length === 1 && /^main\.py$/i.test(main.name);
    return isOnlyProgram && named.size === 1 ? [...named][0] : undefined;
  };
  // "Sam Deal" is a person, and "Ana Project 6" is not only one.
  const isTitled = (folder: Item): boolean =>
    files.reading(folder).exercise !== undefined &&
    (!files.couldBePerson(folder) || /proj/i.test(folder.name));
  const folderOf = ({ folders }: Placed): Item | undefined => folders.findLast(isTitled);
  const byFolder = groupBy(programs, folderOf);
  return programs.flatMap((program) => {
    const folder = folderOf(program);
    const isAlone = folder !== undefined && byFolder.get(folder)?.length === 1;
    const exercise =
      files.exerciseOf(program.file) ??
      (isAlone ? files.reading(folder).exercise : ofModules(program.file));
    return exercise === undefined ? [] : { ...program, exercise };
  });
}

export function attemptOf({ file, folders }: Placed): number {
  return (folders[0] ?? file).attempt ?? 0;
}

/** Of several files for one exercise, those of the lowest rank are graded. */
const RANK = { program: 0, converted: 1, spare: 2, otherExercise: 3 };

function rankOf({ file, folders, exercise }: Chosen, files: Recogniser): number {
  if (file.isGiven && files.wanted.only === undefined) return RANK.program;
  const { exercise: named = exercise, isSpare } = files.reading(file);
  if (named !== exercise) return RANK.otherExercise;
  const isKeptAside =
    isSpare || folders.some((folder) => folder.isZip && files.reading(folder).isSpare);
  if (isKeptAside) return RANK.spare;
  const isText = kindOf(file.name) === 'text' && !files.wanted.anyLanguage;
  return isText || isNotebook(file.name) ? RANK.converted : RANK.program;
}
