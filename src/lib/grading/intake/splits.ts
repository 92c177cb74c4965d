/** Ways to share out one folder's files among students, going by the files' names. */
import { basename, dirname, parse, resolve } from 'node:path';
import { groupBy } from '../core/group-by.js';
import type { Owner } from './downloads.js';
import { filesUnder, type Folder, type Item, most, type Placed } from './items.js';
import type { Recogniser } from './recognise.js';
import { GROUP } from './words.js';

/** Files by the path that stands for their student. */
export type Split = Map<string, Placed[]>;

/** With this many signers for one exercise it is a class, even if a few other files have odd names. */
const SURE_CLASS = 3;

/** Ana_FinalProject6.py and Bo_FinalProject6.py are two people's. A solution.py beside them is nobody's. */
export function bySignature(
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

  const signers = new Set(named.map(signer));
  const fits = (one: Placed): boolean =>
    signer(one) === '' ? !exerciseOf(one) : signers.has(signer(one));
  if (!(rivals < SURE_CLASS ? programs.every(fits) : most(programs, fits))) return undefined;
  for (const one of programs) signers.add(signer(one));
  signers.delete('');
  const theirs = filesUnder(items).filter(
    (one) => signers.has(signer(one)) || (signer(one) && exerciseOf(one)),
  );
  const groups = [...groupBy(theirs, signer).values()];
  const nameOf = ([{ file }]: Placed[]): string => files.reading(file).signature.join(' ');
  return new Map(groups.map((group) => [resolve(place, nameOf(group)), group]));
}

/** Each file is a student, and so is a folder or a zip that could be a person's. */
export function byFile(programs: Placed[], files: Recogniser): Split {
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

/** A folder or a zip that holds only one student's programs is theirs whole. */
export function ownersOf(split: Split): Owner[] {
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
