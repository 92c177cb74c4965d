/** Turns each zip into a folder. One that cannot be opened stays a file, with the reason. */
import { sep } from 'node:path';
import { InputError, systemReason } from '../../errors.js';
import { quote } from '../../text.js';
import { groupBy } from '../core/group-by.js';
import { PATH_LENGTH } from './disk.js';
import { type Folder, foldersAmong, isFolder, isOpen } from './items.js';
import { type Item, listed } from './items.js';
import { isZip, stemOf } from './kinds.js';
import { type Allowance, MOST_BYTES, MOST_ENTRIES, openZip, OverLimit, unpack } from './zip.js';
import type { Unpacked, ZipMember } from './zip.js';

const DEEPEST_ZIP = 3;

interface Waiting {
  zip: ZipMember;
  siblings: Item[];
}

/** What a path on the command line stands for. If it is a zip that cannot be opened, that is an error. */
export async function withZipsOpened(given: Item): Promise<Folder> {
  const items = [given];
  await openAll(isFolder(given) ? zipsUnder(given) : [{ zip: given, siblings: items }], 1, {
    entries: MOST_ENTRIES,
    bytes: MOST_BYTES,
  });
  const [opened] = items;
  if (isFolder(opened)) return opened;
  throw new InputError(`cannot read ${quote(given.path, PATH_LENGTH)}: ${opened.fault}`);
}

function zipsUnder(folder: Folder): Waiting[] {
  const siblings = folder.children();
  const folders = foldersAmong(siblings);
  const unpacked = new Set(folders.map(({ name }) => name));
  const zips = siblings.flatMap((zip) => {
    if (isFolder(zip) || !isZip(zip.name) || !isOpen(zip) || zip.fault) return [];
    if (!unpacked.has(stemOf(zip.name))) return { zip, siblings };
    zip.fault = 'the folder of the same name beside it is graded in its place';
    return [];
  });
  return [...zips, ...folders.flatMap(zipsUnder)];
}

async function openAll(waiting: Waiting[], depth: number, left: Allowance): Promise<void> {
  // The smallest go first, so that one huge zip cannot use up the limits before the class is read.
  for (const { zip, siblings } of waiting.sort((a, b) => a.zip.size() - b.zip.size())) {
    siblings[siblings.indexOf(zip)] = await folderOf(zip, depth, left).catch((error) => {
      const isPlain = error instanceof OverLimit;
      const fault = `${isPlain ? '' : 'it is damaged, or no zip: '}${systemReason(error)}`;
      return { ...zip, fault };
    });
  }
}

async function folderOf(file: ZipMember, depth: number, left: Allowance): Promise<Folder> {
  if (depth > DEEPEST_ZIP) throw new OverLimit(`it is past the limit of ${DEEPEST_ZIP} zips deep`);
  const zip = await openZip(file, left);
  try {
    const entries = await unpack(zip, file.path, left);
    const folder = { ...treeOf(file.name, file.path, entries, 0), isZip: true };
    await openAll(zipsUnder(folder), depth + 1, left);
    return folder;
  } finally {
    zip.close();
  }
}

function treeOf(name: string, path: string, entries: Unpacked[], depth: number): Folder {
  const groups = groupBy(entries, ({ folders }) => folders.at(depth));
  const children = listed(
    [...groups].flatMap(([inner, group]): Item[] =>
      inner === undefined
        ? group.flatMap(({ file }) => file ?? [])
        : [treeOf(inner, `${path}${sep}${inner}`, group, depth + 1)],
    ),
  );
  return { name, path, children: () => children };
}
