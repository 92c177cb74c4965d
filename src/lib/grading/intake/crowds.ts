/** A folder that was taken for one student's may hold a whole class's files, side by side. */
import { basename, dirname, parse, resolve } from 'node:path';
import { InputError } from '../../errors.js';
import { quote } from '../../text.js';
import { PATH_LENGTH } from './disk.js';
import type { Owner } from './downloads.js';
import { filesUnder, type Folder, groupBy, type Item, type Placed } from './items.js';
import { leavesOf } from './items.js';
import type { Layout } from './layout.js';
import { importersOf } from './modules.js';
import type { Recogniser } from './recognise.js';
import { DRIVE_DOWNLOAD, GROUP } from './words.js';

/** More files than this for one exercise are not one student's. */
const MOST_COPIES = 7;
/** Nor are more than this for most of several exercises. */
const MOST_COPIES_OF_EACH = 2;

/** Files by the path that stands for their student. */
type Split = Map<string, Placed[]>;

/** The layout's students, with a crowd split where its files' names tell people apart, and else refused. */
export function withoutCrowds(layout: Layout, top: Folder, files: Recogniser): Owner[] {
  return layout.owners.flatMap((owner) => {
    const { place = '', label, items } = owner;
    const isShared = owner.isTop || GROUP.test(basename(place));
    if (label !== undefined || !(isShared || layout.owners.length === 1)) return owner;

    const all = files.programsUnder(items);
    const importers = importersOf(all, items, files);
    const programs = all.filter(({ file }) => !importers.has(file));
    const isDrive = programs.some(({ file }) => DRIVE_DOWNLOAD.test(resolve(file.path)));
    let split = bySignature(place, programs, items, files);
    if (split === undefined) {
      if (isDrive || !files.wanted.only) refuseCrowd(programs, isDrive, files);
      const arePeople = programs.every(({ file }) => files.couldBePerson(file));
      const isClass = owner.isTop || (arePeople && (isShared || isDrive || top.isZip));
      if (files.wanted.only && isClass) split = byFile(programs, files);
    }
    if (split === undefined || split.size < 2) return owner;

    const isPlain =
      owner.isTop && programs.every(({ file }) => files.reading(file).exercise === undefined);
    const note = `students are told apart by their files' names in ${quote(basename(place))}`;
    if (!isPlain) layout.notes.push(note);
    const taken = new Set<Item>(
      [...split.values()].flat().flatMap(({ file, folders }) => [file, ...folders]),
    );
    layout.addStrays(
      leavesOf(items).filter((item) => !taken.has(item)),
      importers,
    );
    return ownersOf(split, items, taken);
  });
}

/** Ana_FinalProject6.py and Bo_FinalProject6.py are two people's. */
function bySignature(
  place: string,
  programs: Placed[],
  items: Item[],
  files: Recogniser,
): Split | undefined {
  const wordsOf = ({ file }: Placed): string[] => files.reading(file).signature;
  const signer = (one: Placed): string => wordsOf(one).join('').toLowerCase();
  const byExercise = groupBy(programs, ({ file }) => files.reading(file).exercise);
  byExercise.delete(undefined);
  const isTelling = [...byExercise.values()].some((some) => new Set(some.map(signer)).size > 1);
  // Where all files are for the one exercise, each file is a student.
  if (!isTelling || !programs.every(signer) || (files.wanted.only && byExercise.size < 2)) return;

  const signers = new Set(
    programs.flatMap((one) => (files.reading(one.file).exercise ? signer(one) : [])),
  );
  if (!programs.every((one) => signers.has(signer(one)))) return;
  const signed = filesUnder(items).filter(
    (one) => signers.has(signer(one)) || (signer(one) && files.reading(one.file).exercise),
  );
  const groups = [...groupBy(signed, signer).values()];
  return new Map(groups.map((group) => [resolve(place, wordsOf(group[0]).join(' ')), group]));
}

/** One folder of answers to one exercise is a class too, unless the others are named for other exercises. */
function byFile(programs: Placed[], files: Recogniser): Split | undefined {
  const named = new Set(programs.map(({ file }) => files.reading(file).exercise));
  const isOneStudents = named.has(files.wanted.only) && !named.has(undefined);
  if (isOneStudents && named.size === programs.length) return undefined;
  return groupBy(programs, ({ file, folders }) => {
    const { path, name } = folders.find((one) => one.isZip && files.couldBePerson(one)) ?? file;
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
    const unsigned = inFolder.find(({ file }) => files.reading(file).signature.length === 0);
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

/** What is nobody's may still serve the programs beside it. */
function ownersOf(split: Split, items: Item[], taken: Set<Item>): Owner[] {
  const shared = new Map<Folder | undefined, Item[]>();
  return [...split].map(([place, own]) => {
    const folder = own[0].folders.at(-1);
    const free =
      shared.get(folder) ?? (folder?.children() ?? items).filter((item) => !taken.has(item));
    shared.set(folder, free);
    return { place, items: own.map(({ file }) => file), shared: free };
  });
}
