/** A folder that was taken for one student's may hold a whole class's files, side by side. */
import { basename, dirname, resolve } from 'node:path';
import { InputError } from '../../errors.js';
import { quote } from '../../text.js';
import { groupBy } from '../core/group-by.js';
import { PATH_LENGTH } from './disk.js';
import type { Owner } from './downloads.js';
import { type Helper, helpersAmong } from './helpers.js';
import { type File, type Folder, leavesOf, most, type Placed } from './items.js';
import type { Layout } from './layout.js';
import type { Recogniser } from './recognise.js';
import { textOf } from './source.js';
import { byFile, bySignature, ownersOf } from './splits.js';
import { DRIVE_DOWNLOAD, GROUP, MODULE } from './words.js';

/** More files than this for one exercise are not one student's. */
const MOST_COPIES = 7;
/** Nor are more than this for most of several exercises. */
const MOST_COPIES_OF_EACH = 2;

/** The layout's students, with a crowd split where its files' names tell people apart, and else refused. */
export function withoutCrowds(layout: Layout, top: Folder, files: Recogniser): Owner[] {
  return layout.owners.flatMap((owner) => {
    const { place = '', label, items } = owner;
    const isShared = owner.isTop || GROUP.test(basename(place));
    if (label !== undefined || !(isShared || layout.owners.length === 1)) return owner;

    const helpers = helpersAmong(files.programsUnder(items), items, files);
    const owners = studentsIn(owner, helpers, isShared || top.isZip === true, files);
    if (owners.length < 2) return owner;

    const ownerOf = new Map(
      owners.flatMap((one) => leavesOf(one.items).map((item) => [item, one])),
    );
    if (!owner.isTop || [...ownerOf.keys()].some((item) => files.reading(item).exercise)) {
      layout.notes.push(
        `students are told apart by their files' names in ${quote(basename(place))}`,
      );
    }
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

/** Nobody gets a file but their own: any other could be a classmate's answer, or the teacher's. */
function studentsIn(
  { place = '', items, isTop }: Owner,
  helpers: Map<File, Helper>,
  mayBeClass: boolean,
  files: Recogniser,
): Owner[] {
  const all = files.programsUnder(items);
  const answers = all.filter(({ file }) => isAnswer(file, helpers.get(file), files));
  const companions = all.filter(({ file }) => isCompanion(file, helpers.get(file), files));
  const isNamed = ({ file }: Placed): boolean => files.reading(file).exercise !== undefined;
  const telling = answers.filter((one) => isNamed(one) || !helpers.has(one.file));
  let split = bySignature(place, telling, items, files);

  const isDrive = answers.some(({ file }) => DRIVE_DOWNLOAD.test(resolve(file.path)));
  const isSettled = split && telling.filter(isNamed).every(({ file }) => files.signer(file));
  if (!isSettled && (isDrive || !files.wanted.only)) refuseCrowd(answers, isDrive, files);

  const arePeople = most(answers, ({ file }) => files.couldBePerson(file));
  if ((isTop || (arePeople && (mayBeClass || isDrive))) && isFilePerStudent(answers, files)) {
    const programs = all.filter((one) => !companions.includes(one));
    split ??= byFile(programs, files);
  }
  if (split === undefined) return [];
  for (const companion of companions) {
    const program = helpers.get(companion.file)?.of;
    [...split.values()].find((own) => own.some(({ file }) => file === program))?.push(companion);
  }
  return ownersOf(split);
}

/** Ben.py is still Ben's answer when Ann.py imports it, and so is any file that asks for input as it loads. */
function isAnswer(file: File, helper: Helper | undefined, files: Recogniser): boolean {
  if (helper === undefined) return true;
  const standsAlone = files.couldBePerson(file) || /^[^\s#].*\binput ?\(/m.test(textOf(file));
  const isAnothers = files.couldBePerson(helper.of) && !haveOneSigner(file, helper.of, files);
  return standsAlone && isAnothers && files.exerciseOf(file) !== undefined;
}

/** ann_helper.py goes with ann.py, and helper.py with the one program that imports it. */
function isCompanion(file: File, helper: Helper | undefined, files: Recogniser): boolean {
  if (helper === undefined) return false;
  return haveOneSigner(file, helper.of, files) || (MODULE.test(file.name) && !helper.isShared);
}

function haveOneSigner(one: File, other: File, files: Recogniser): boolean {
  return files.signer(one) !== '' && files.signer(one) === files.signer(other);
}

/** One folder of answers to one exercise is a class too, unless the others are named for other exercises. */
function isFilePerStudent(programs: Placed[], files: Recogniser): boolean {
  const { only } = files.wanted;
  const named = new Set(programs.map(({ file }) => files.reading(file).exercise));
  const isOneStudents = named.has(only) && !named.has(undefined) && named.size === programs.length;
  return only !== undefined && programs.length > 1 && !isOneStudents;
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
