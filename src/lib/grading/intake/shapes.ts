/** Tells a class from a student, and a period from a student, by how the work in a folder lies. */
import { groupBy } from '../core/group-by.js';
import { findExercise } from '../exercise/names.js';
import { sortDownload } from './downloads.js';
import { type Folder, foldersAmong, isFolder, most, type Placed } from './items.js';
import { stemOf } from './kinds.js';
import type { Recogniser } from './recognise.js';
import { ALSO_STUDENT, GROUP } from './words.js';

interface Shape {
  /** How many folders in it could be students'. None, unless they hold most of its work. */
  people: number;
  /** The most of them that have one exercise. */
  alike: number;
  /** It is called a period or the like. */
  isNamed: boolean;
}

/** A class keeps most of its programs in folders, and does not name those after exercises. */
export function isClass(top: Folder, files: Recogniser): boolean {
  if (holdsDownload(top)) return true;
  const works = files.worksUnder(top.children());
  const named = works.filter(({ file }) => files.isProgram(file) && files.exerciseOf(file));
  const isWrapped = foldersAmong(top.children()).length === 1;
  const isNested = ({ file, folders }: Placed): boolean => {
    const [folder] = folders;
    if (folder === undefined) return false;
    if (/^\d+$/.test(folder.name)) return true;
    if (folder.isZip || (top.isZip && isWrapped)) return hasPerson(folders, files);
    const exercise = findExercise(folder.name.replace(/^proj(ect)?/i, ''), files.wanted.exercises);
    const own = files.reading(file).exercise ?? exercise;
    return exercise === undefined || (own !== exercise && !isWrapped);
  };
  if (most(named.length > 0 ? named : works, isNested)) return true;
  // The class may lie in a folder that is named for the exercise.
  return isWrapped && shapeOf(top, files).alike > 1;
}

/** The folders that hold students, and are not students: wrappers, periods and downloads. */
export function groupsAmong(folders: Folder[], parent: Folder, files: Recogniser): Folder[] {
  const working = folders.filter((folder) => files.worksUnder([folder]).length > 0);
  const shapes = new Map(working.map((folder) => [folder, shapeOf(folder, files)]));
  const all = [...shapes.values()];
  const isLevel =
    most(all, ({ alike }) => alike > 1) ||
    (all.every(({ people }) => people > 0) && all.some(({ alike }) => alike > 1));
  return folders.filter((folder) => {
    if (holdsDownload(folder)) return !isOneStudents(folder, files);
    const { people = 0, alike = 0, isNamed = false } = shapes.get(folder) ?? {};
    // The only student of a period may have a couple of folders, with different work in them.
    const hasTwo = foldersAmong(folder.children()).length === 2;
    const isLoneStudent = hasTwo && GROUP.test(parent.name) && files.couldBePerson(folder);
    if (folders.length === 1 && people > 1 && !isLoneStudent) return true;
    const isPeriod = isNamed && (people > 1 || !ALSO_STUDENT.test(folder.name));
    return people > 0 && (isPeriod || isLevel || alike > 2);
  });
}

export function holdsDownload(folder: Folder): boolean {
  const { owners, rest } = sortDownload(folder.children());
  return owners.length > 0 || foldersAmong(rest).some(holdsDownload);
}

function shapeOf(folder: Folder, files: Recogniser): Shape {
  const works = files.worksUnder(folder.children());
  const isNamed = GROUP.test(stemOf(folder.name));
  const isSeat = ([first]: Folder[]): boolean => isNamed && /^\d$/.test(first?.name);
  const theirs = works.filter(({ folders }) => hasPerson(folders, files) || isSeat(folders));
  if (2 * theirs.length <= works.length) return { people: 0, alike: 0, isNamed };

  const inner = foldersAmong(folder.children());
  const wrapped = inner.length === 1 ? shapeOf(inner[0], files) : undefined;
  if (wrapped?.people) return { ...wrapped, isNamed: isNamed || wrapped.isNamed };

  const peopleIn = (some: Placed[]): number =>
    new Set(some.map(({ folders }) => folders.find((one) => files.couldBePerson(one)))).size;
  const byExercise = groupBy(theirs, ({ file }) => files.exerciseOf(file));
  const alike = Math.max(...[...byExercise.values()].map(peopleIn));
  return { people: new Set(theirs.map(({ folders }) => folders[0])).size, alike, isNamed };
}

/** A teacher may have sorted a download's files into a folder for each student. */
function isOneStudents(folder: Folder, files: Recogniser): boolean {
  const { owners, rest } = sortDownload(folder.children());
  const isPerson = files.couldBePerson(folder) && !GROUP.test(folder.name) && !folder.isZip;
  const hasOnlyFiles = !folder.children().some((item) => isFolder(item) && !rest.includes(item));
  return isPerson && owners.length === 1 && hasOnlyFiles && !foldersAmong(rest).some(holdsDownload);
}

function hasPerson(folders: Folder[], files: Recogniser): boolean {
  return folders.some((folder) => files.couldBePerson(folder));
}
