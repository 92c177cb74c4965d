/** Works out from paths alone who handed in what. */
import { readdirSync, statSync } from 'node:fs';
import { dirname, join, parse, relative, resolve, sep } from 'node:path';
import { InputError, systemReason } from '../../errors.js';
import { dedupe } from '../../exercises/dedupe.js';
import { quote } from '../../text.js';
import { builtInExercises } from '../course/built-in.js';
import { findExercise } from '../course/names.js';
import { byName, isToolFolder, listFiles } from './files.js';
import type { HandIn, NotGraded, Submission, Wanted } from './hand-in.js';
import { readProgram } from './program.js';
import { exerciseOf, withoutModules } from './recognise.js';

export const PATH_LENGTH = 200;

/** A program, and the full path of the folder or file that stands for its student. */
interface Found extends Omit<Submission, 'student' | 'program'> {
  owner: string;
}

export async function findSubmissions(paths: string[], wanted: Wanted): Promise<HandIn> {
  const searches = paths.map((path) => search(path, wanted));
  const enrolled = new Set(searches.flatMap(({ enrolled }) => enrolled));
  const all = searches.flatMap(({ programs }) => programs);
  let programs = dedupe(all, ({ file }) => resolve(file));
  if (wanted.only !== undefined) programs = withStudentPerFile(programs, enrolled);

  const names = namesOf([...new Set([...enrolled, ...programs.map(({ owner }) => owner)])]);
  const owners = new Map(programs.map(({ file, owner }) => [resolve(file), owner]));
  const read = (file: string, owner: string): Submission['program'] => {
    try {
      return readProgram(file, (path) => (owners.get(resolve(path)) ?? owner) === owner);
    } catch (error) {
      return systemReason(error);
    }
  };
  const submissions = programs.map(({ owner, ...rest }) => ({
    student: names[owner],
    ...rest,
    program: read(rest.file, owner),
  }));
  return {
    students: Object.values(names)
      .sort(byName)
      .map((key) => ({ key, name: key, id: null, late: false, formerKeys: [], unread: [] })),
    notes: [],
    submissions: submissions.sort((a, b) => byName(a.student, b.student)),
    notGraded: searches.flatMap(({ notGraded }) => notGraded),
  };
}

function search(
  path: string,
  wanted: Wanted,
): { programs: Found[]; enrolled: string[]; notGraded: NotGraded[] } {
  const isFolder = kindOf(path) === 'folder';
  const { files, notGraded } = isFolder ? listFiles(path) : { files: [path], notGraded: [] };
  let programs: Omit<Found, 'owner'>[] = [];
  for (const file of files) {
    const exercise = exerciseOf(file, wanted, !isFolder);
    if (typeof exercise === 'string') notGraded.push({ file, why: exercise });
    else programs.push({ file, exercise });
  }
  if (wanted.only !== undefined) programs = withoutModules(programs, notGraded);

  const top = resolve(isFolder ? path : dirname(path));
  const enrolled = isClass(
    top,
    programs.map(({ file }) => file),
  )
    ? foldersIn(top)
    : [];
  const ownerOf = (file: string): string => {
    const [first, ...rest] = relative(top, file).split(sep);
    return enrolled.length > 0 && rest.length > 0 ? join(top, first) : top;
  };
  return {
    programs: programs.map((one) => ({ ...one, owner: ownerOf(one.file) })),
    enrolled,
    notGraded,
  };
}

/** One folder of answers to one exercise is a class too, with a file for each student. */
function withStudentPerFile(programs: Found[], enrolled: Set<string>): Found[] {
  return programs.map((program) => {
    const { owner, file } = program;
    const isAlone = (): boolean =>
      !programs.some((other) => other !== program && other.owner === owner);
    if (enrolled.has(owner) || isAlone()) return program;
    return { ...program, owner: resolve(dirname(file), parse(file).name) };
  });
}

function kindOf(path: string): 'file' | 'folder' {
  let reason = 'it is neither a file nor a folder';
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return 'folder';
    if (stats.isFile()) return 'file';
  } catch (error) {
    reason = systemReason(error);
  }
  throw new InputError(`cannot read ${quote(path, PATH_LENGTH)}: ${reason}`);
}

/** A class keeps most of its programs in folders, and does not name those after exercises. */
function isClass(folder: string, programs: string[]): boolean {
  const places = programs.map((file) => relative(folder, file).split(sep));
  const nested = places.filter(
    ([first, second]) =>
      second !== undefined && (/^\d+$/.test(first) || !findExercise(first, builtInExercises())),
  );
  return nested.length > places.length - nested.length;
}

function foldersIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !isToolFolder(entry.name))
    .map(({ name }) => join(folder, name));
}

/** The last part of each path, and as many more as it takes to tell it from the others. */
function namesOf(owners: string[]): Record<string, string> {
  const tail = (path: string, parts: number): string => path.split(sep).slice(-parts).join('/');
  const nameOf = (owner: string, parts = 1): string => {
    const name = tail(owner, parts);
    const isShared = owners.some((other) => other !== owner && other.endsWith(`${sep}${name}`));
    return isShared && name !== owner ? nameOf(owner, parts + 1) : name;
  };
  return Object.fromEntries(owners.map((owner) => [owner, nameOf(owner)]));
}
