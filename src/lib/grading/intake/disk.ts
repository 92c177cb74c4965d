/** The paths on the command line, as folders that are listed when they are first looked into. */
import {
  closeSync,
  type Dirent,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { crc32 } from 'node:zlib';
import { InputError, systemReason } from '../../errors.js';
import { quote } from '../../text.js';
import { groupBy } from '../core/group-by.js';
import { closedFile, type File, type Folder, isLitter, type Item } from './items.js';
import { listed } from './items.js';
import { isZip } from './kinds.js';
import { labelsOf } from './sites.js';

export const PATH_LENGTH = 200;
const PIECE_SIZE = 2 ** 16;
export const LINK = 'it is a link or a device, not a file';

/** Files from one folder come as that folder, in which all else is unasked. */
export function itemsAt(paths: string[]): Item[] {
  // A shell's `*` lists a student's own zip among the rest of a download.
  const isWhole = (path: string): boolean =>
    isDirectory(path) ||
    (isZip(path) && (paths.length === 1 || labelsOf(basename(path)).length === 0));
  const groups = groupBy(paths, (path) =>
    isWhole(path) ? resolve(path) : `in ${resolve(dirname(path))}`,
  );
  return [...groups.values()].map((group) => {
    const [path] = group;
    if (!isWhole(path)) return folderAround(group);
    return (isDirectory(path) ? folderAt : fileAt)(path, Buffer.from(path));
  });
}

function isDirectory(path: string): boolean {
  let reason = 'it is neither a file nor a folder';
  try {
    const stats = statSync(path);
    if (stats.isDirectory() || stats.isFile()) return stats.isDirectory();
  } catch (error) {
    reason = systemReason(error);
  }
  throw new InputError(`cannot read ${quote(path, PATH_LENGTH)}: ${reason}`);
}

function folderAround(paths: string[]): Folder {
  const folder = folderAt(dirname(paths[0]), Buffer.from(dirname(paths[0])));
  const given = paths.map((path) => ({ ...fileAt(path, Buffer.from(path)), isGiven: true }));
  const names = new Set(given.map(({ name }) => name));
  const others = folder.children().filter(({ name }) => !names.has(name));
  const children = [...given, ...others.map((item) => ({ ...item, isUnasked: true }))];
  return { ...folder, children: () => children };
}

/** `location` is the path in bytes, since a name need not be UTF-8. */
function fileAt(path: string, location: Buffer): File {
  return {
    name: basename(path),
    path,
    size: () => statSync(location, { throwIfNoEntry: false })?.size ?? 0,
    read: () => readFileSync(location),
    checksum: () => checksumAt(location),
    location,
  };
}

/** A piece at a time, since it may be a film. A file that cannot be read has 0. */
function checksumAt(location: Buffer): number {
  const piece = Buffer.allocUnsafe(PIECE_SIZE);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(location, 'r');
    let checksum = 0;
    for (let size; (size = readSync(descriptor, piece)) > 0;) {
      checksum = crc32(piece.subarray(0, size), checksum);
    }
    return checksum;
  } catch {
    return 0;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function folderAt(path: string, location: Buffer): Folder {
  let children: Item[] | undefined;
  const folder: Folder = {
    name: basename(resolve(path)),
    path,
    children: () => (children ??= childrenOf(folder.path, location)),
  };
  return folder;
}

/** A link is never followed: it could lead to a classmate's work. */
function childrenOf(folder: string, location: Buffer): Item[] {
  const itemOf = (entry: Dirent<Buffer>): Item => {
    const name = entry.name.toString();
    const path = join(folder, name);
    const place = Buffer.concat([location, Buffer.from(sep), entry.name]);
    if (entry.isDirectory()) return folderAt(path, place);
    return entry.isFile() ? fileAt(path, place) : closedFile(name, path, LINK);
  };
  try {
    const entries = readdirSync(location, { withFileTypes: true, encoding: 'buffer' });
    return listed(entries.map(itemOf).filter(({ name }) => !isLitter(name)));
  } catch (error) {
    return [closedFile('', folder, `it cannot be read: ${systemReason(error)}`)];
  }
}
