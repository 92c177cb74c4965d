/** Sorts one student's files into programs to grade, work that may be a program, and the rest. */
import type { Exercise } from '../exercise/exercise.js';
import { type File, groupBy, type Item, leavesOf, type Placed } from './items.js';
import { type Passed, passOver, whyNotGraded } from './leftovers.js';
import { isNotebook, kindOf } from './kinds.js';
import { importersOf } from './modules.js';
import type { Recogniser } from './recognise.js';

export interface Chosen extends Placed {
  exercise: Exercise;
}

export interface Work {
  programs: Chosen[];
  passed: Passed[];
}

export function sortWork(items: Item[], shared: Item[], files: Recogniser): Work {
  const passed = new Map<Item, Passed>();
  const all = files.programsUnder(items);
  const importers = importersOf(all, [...items, ...shared], files);
  for (const [item, importer] of importers) {
    passed.set(item, { item, why: whyNotGraded(item, files, importer) });
  }

  const named = withExercises(
    all.filter(({ file }) => !importers.has(file)),
    files,
  );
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
  const rest = leavesOf(items).filter((item) => !graded.has(item));
  const isOnlyReceipts = rest.every((item) => (item as File).page === 'receipt');
  return {
    programs: named.filter(({ file }) => graded.has(file)),
    passed: rest.flatMap((item) => passed.get(item) ?? passOver(item, done, isOnlyReceipts, files)),
  };
}

/** The only program in a folder or zip that is named for an exercise is for that exercise. */
function withExercises(programs: Placed[], files: Recogniser): Chosen[] {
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
      files.exerciseOf(program.file) ?? (isAlone ? files.reading(folder).exercise : undefined);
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
