/** A folder that was taken for one student's may hold a whole class's files, side by side. */
import { basename, dirname, parse, resolve } from 'node:path';
import { InputError } from '../../errors.js';
import { quote } from '../../text.js';
import { PATH_LENGTH } from './disk.js';
import type { Owner } from './downloads.js';
import { type Helper, helpersAmong } from './helpers.js';
import { filesUnder, type Folder, groupBy, type Item, leavesOf, most } from './items.js';
import type { File, Placed } from './items.js';
import type { Layout } from './layout.js';
import type { Recogniser } from './recognise.js';
import { textOf } from './source.js';
import { DRIVE_DOWNLOAD, GROUP, MODULE } from './words.js';

/** More files than this for one exercise are not one student's. */
const MOST_COPIES = 7;
/** Nor are more than this for most of several exercises. */
const MOST_COPIES_OF_EACH = 2;

/** Files by the path that stands for their student. */
type Split = Map<string, Placed[]>;

/**
 * The layout's students, with a crowd split where its files' names tell people apart, and else refused.
 * After a split nobody gets another file from that folder: it could be a classmate's, or the teacher's.
 */
export function withoutCrowds(layout: Layout, top: Folder, files: Recogniser): Owner[] {
  return layout.owners.flatMap((owner) => {
    const { place = '', label, items } = owner;
    const isShared = owner.isTop || GROUP.test(basename(place));
    if (label !== undefined || !(isShared || layout.owners.length === 1)) return owner;

    const all = files.programsUnder(items);
    const helpers = helpersAmong(all, items, files);
    const programs = all.filter(({ file }) => {
      const helper = helpers.get(file);
      return helper === undefined || areClassmates(file, helper.of, files);
    });
    const isDrive = programs.some(({ file }) => DRIVE_DOWNLOAD.test(resolve(file.path)));
    const isCompanion = ({ file }: Placed): boolean => belongsWith(file, helpers.get(file), files);
    const telling = programs.filter(
      ({ file }) => !helpers.has(file) || files.reading(file).exercise,
    );
    let split = bySignature(place, telling, items, files);
    const isUnsigned = ({ file }: Placed): boolean =>
      !!files.reading(file).exercise && !files.signer(file);
    if ((split === undefined || telling.some(isUnsigned)) && (isDrive || !files.wanted.only)) {
      refuseCrowd(programs, isDrive, files);
    }
    const arePeople = most(programs, ({ file }) => files.couldBePerson(file));
    const isClass = owner.isTop || (arePeople && (isShared || isDrive || top.isZip));
    if (isClass && isFilePerStudent(programs, files)) {
      split ??= byFile(
        all.filter((one) => !isCompanion(one)),
        files,
      );
    }
    if (split === undefined || split.size < 2) return owner;

    for (const companion of all.filter(isCompanion)) {
      const { of } = helpers.get(companion.file) as Helper;
      [...split.values()].find((own) => own.some(({ file }) => file === of))?.push(companion);
    }
    const isPlain =
      owner.isTop && programs.every(({ file }) => files.reading(file).exercise === undefined);
    const note = `students are told apart by their files' names in ${quote(basename(place))}`;
    if (!isPlain) layout.notes.push(note);
    const owners = ownersOf(split);
    const ownerOf = new Map(
      owners.flatMap((one) => leavesOf(one.items).map((item) => [item, one])),
    );
    layout.addStrays(leavesOf(items).filter((item) => !ownerOf.has(item)));
    for (const [module, { role, of }] of helpers) {
      if (role !== 'module' || ownerOf.get(module) === ownerOf.get(of)) continue;
      layout.notes.push(
        `${quote(of.name, 80)} runs without ${quote(module.name, 80)}, which may be somebody else's: ` +
          'if both belong to one student, put them in a folder of their own',
      );
    }
    return owners;
  });
}

/** Ben.py is still Ben's answer when Ann.py imports it, and so is any file that starts by asking for input. */
function areClassmates(module: File, importer: File, files: Recogniser): boolean {
  const isAnswer = files.couldBePerson(module) || /^[^\s#].*\binput ?\(/m.test(textOf(module));
  const isAnothers = files.couldBePerson(importer) && !haveOneSigner(module, importer, files);
  return isAnswer && isAnothers && files.exerciseOf(module) !== undefined;
}

/** ann_helper.py goes with ann.py, and helper.py with the one program that imports it. */
function belongsWith(file: File, helper: Helper | undefined, files: Recogniser): boolean {
  if (helper === undefined) return false;
  return haveOneSigner(file, helper.of, files) || (MODULE.test(file.name) && !helper.isShared);
}

function haveOneSigner(one: File, other: File, files: Recogniser): boolean {
  return files.signer(one) !== '' && files.signer(one) === files.signer(other);
}

/** Ana_FinalProject6.py and Bo_FinalProject6.py are two people's. A solution.py beside them is nobody's. */
function bySignature(
  place: string,
  programs: Placed[],
  items: Item[],
  files: Recogniser,
): Split | undefined {
  const signer = ({ file }: Placed): string => files.signer(file);
  const exerciseOf = ({ file }: Placed): unknown => files.reading(file).exercise;
  const named = programs.filter(exerciseOf);
  const byExercise = [...groupBy(named.filter(signer), exerciseOf).values()];
  const rivals = Math.max(...byExercise.map((some) => new Set(some.map(signer)).size));
  // Where all files are for the one exercise, each file is a student.
  if (rivals < 2 || (files.wanted.only && byExercise.length < 2)) return undefined;

  // With few signers, one odd name is enough to make it one student's folder.
  const signers = new Set(named.map(signer));
  const isOdd = (one: Placed): boolean =>
    exerciseOf(one) ? !signer(one) : !!signer(one) && !signers.has(signer(one));
  if (rivals > MOST_COPIES_OF_EACH ? !most(programs, (one) => !isOdd(one)) : programs.some(isOdd))
    return undefined;
  for (const one of programs) signers.add(signer(one));
  signers.delete('');
  const theirs = filesUnder(items).filter(
    (one) => signers.has(signer(one)) || (signer(one) && exerciseOf(one)),
  );
  const groups = [...groupBy(theirs, signer).values()];
  const nameOf = ([{ file }]: Placed[]): string => files.reading(file).signature.join(' ');
  return new Map(groups.map((group) => [resolve(place, nameOf(group)), group]));
}

/** One folder of answers to one exercise is a class too, unless the others are named for other exercises. */
function isFilePerStudent(programs: Placed[], files: Recogniser): boolean {
  const { only } = files.wanted;
  const named = new Set(programs.map(({ file }) => files.reading(file).exercise));
  const isOneStudents = named.has(only) && !named.has(undefined) && named.size === programs.length;
  return only !== undefined && programs.length > 1 && !isOneStudents;
}

function byFile(programs: Placed[], files: Recogniser): Split {
  const isPersons = (folder: Folder): boolean =>
    files.couldBePerson(folder) && !GROUP.test(folder.name);
  return groupBy(programs, ({ file, folders }) => {
    const folder = folders.find(isPersons);
    if (folder !== undefined && !folder.isZip) return resolve(folder.path);
    const { path, name } = folder ?? file;
    // A zip can hold one name twice, and then the path's end tells them apart.
    return resolve(dirname(path), path.endsWith(name) ? parse(name).name : basename(path));
  });
}

function refuseCrowd(programs: Placed[], isDrive: boolean, files: Recogniser): void {
  const named = programs.filter(({ file }) => files.reading(file).exercise !== undefined);
  for (const inFolder of groupBy(named, ({ folders }) => folders.at(-1)).values()) {
    const groups = [...groupBy(inFolder, ({ file }) => files.reading(file).exercise).values()];
    const [largest] = groups.sort((a, b) => b.length - a.length);
    const large = groups.filter(({ length }) => length > MOST_COPIES_OF_EACH).length;
    const isCrowd =
      largest.length > (isDrive ? 1 : MOST_COPIES) || (large > 1 && 2 * large > groups.length);
    const unsigned = inFolder.find(({ file }) => files.signer(file) === '');
    if (!isCrowd || (unsigned === undefined && files.wanted.only)) continue;

    const { file } = unsigned ?? largest[0];
    const exercise = files.reading(largest[0].file).exercise?.name;
    throw new InputError(
      `${quote(dirname(file.path), PATH_LENGTH)} has ${largest.length} files for ${exercise}, as Google ` +
        `Classroom's folder of a whole class does, and nothing says whose each is: give each student ` +
        `a folder, or put their name in each file's name, as in ${quote(`Ana Alvarez - ${file.name}`, PATH_LENGTH)}`,
    );
  }
}

/** A folder or a zip that holds only one student's programs is theirs whole. */
function ownersOf(split: Split): Owner[] {
  const visits = [...split.values()].flatMap((own) => [
    ...new Set(own.flatMap(({ folders }) => folders)),
  ]);
  const visitors = groupBy(visits, (folder) => folder);
  const isPrivate = (folder: Folder): boolean => visitors.get(folder)?.length === 1;
  return [...split].map(([place, own]) => {
    const items = new Set(own.map(({ file, folders }) => folders.find(isPrivate) ?? file));
    return {
      place,
      items: [...items],
      isGuessed: own.some(({ folders }) => folders.some(isPrivate)),
    };
  });
}
