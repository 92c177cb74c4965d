/** Reads one zip into memory. Nothing is written to the disk, so no entry can land anywhere. */
import { isUtf8 } from 'node:buffer';
import { closeSync, openSync } from 'node:fs';
import { sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { withCommas } from '../../text.js';
import { MIB } from '../core/run.js';
import { LINK } from './disk.js';
import { closedFile, type File, isLitter, isToolsOwn } from './items.js';
import { isZip, largestRead } from './kinds.js';

export const MOST_ENTRIES = 20_000;
export const MOST_BYTES = 256 * MIB;
const TOO_MANY = `it goes past the limit of ${withCommas(MOST_ENTRIES)} entries in a download`;
const TOO_LARGE = `it goes past the limit of ${MOST_BYTES / MIB} MiB unpacked from a download`;
const DEEPEST_FOLDER = 50;
/** A zip with padding is read into memory whole. */
const LARGEST_PADDED = 1024 * MIB;
const END_RECORD = { signature: 'PK\x05\x06', size: 22 };
const UTF8_FLAG = 0x800;
const [TYPE_BITS, LINK_TYPE] = [0o170000, 0o120000];

/** What is left of the limits, for a zip and all the zips in it. */
export interface Allowance {
  entries: number;
  bytes: number;
}

/** An entry with no `file` is a folder. */
export interface Unpacked {
  folders: string[];
  file?: ZipMember;
}

export interface ZipMember extends File {
  /** A zip inside a zip is unpacked when its turn comes, and not kept. */
  packed?: { size: number; unpack(): Promise<Buffer> };
}

export class OverLimit extends Error {}

export async function openZip(zip: ZipMember, left: Allowance): Promise<ZipFile> {
  // Left to decode names, yauzl gives up on the whole zip at one that holds "../".
  const options = { decodeStrings: false, autoClose: false };
  if (zip.location !== undefined) {
    const descriptor = openSync(zip.location, 'r');
    return yauzl.fromFdPromise(descriptor, options).catch((error: unknown) => {
      closeSync(descriptor);
      if (zip.size() > LARGEST_PADDED) throw error;
      return yauzl.fromBufferPromise(withoutPadding(zip.read()), options);
    });
  }
  if (zip.packed === undefined) throw new OverLimit(TOO_LARGE);
  // An honest zip hardly shrinks when it is packed again, and so costs next to nothing here.
  spend(left, 0, Math.max(zip.size() - zip.packed.size, 0));
  return yauzl.fromBufferPromise(withoutPadding(await zip.packed.unpack()), options);
}

/** Some servers and archivers add bytes after a zip's end record. unzip ignores those, and yauzl refuses them. */
function withoutPadding(bytes: Buffer): Buffer {
  const start = bytes.lastIndexOf(END_RECORD.signature, -END_RECORD.size);
  if (start === -1 || bytes.length < END_RECORD.size) return bytes;
  const end = start + END_RECORD.size;
  // The record's last field is the length of the comment that follows it.
  return bytes.subarray(0, end + bytes.readUInt16LE(end - 2));
}

function spend(left: Allowance, entries: number, bytes: number): void {
  if (entries > left.entries) throw new OverLimit(TOO_MANY);
  if (bytes > left.bytes) throw new OverLimit(TOO_LARGE);
  left.entries -= entries;
  left.bytes -= bytes;
}

/** The limits are held against the sizes that the zip states, which yauzl then enforces. */
export async function unpack(zip: ZipFile, path: string, left: Allowance): Promise<Unpacked[]> {
  if (zip.entryCount > MOST_ENTRIES) throw new OverLimit(TOO_MANY);
  const entries: { entry: Entry; parts: string[] }[] = [];
  for await (const entry of zip.eachEntry()) {
    const parts = partsOf(entry);
    if (!parts.some(isLitter) && isNearTop(parts)) entries.push({ entry, parts });
  }
  const bytes = entries.reduce((sum, { entry, parts }) => sum + costOf(entry, parts), 0);
  spend(left, entries.length, bytes);

  const unpacked: Unpacked[] = [];
  for (const { entry, parts } of entries) {
    const shown = [path, ...parts].join(sep);
    const up = parts.indexOf('..');
    const end = Math.min(up === -1 ? parts.length - 1 : up, DEEPEST_FOLDER);
    const [folders, name] = [parts.slice(0, end), parts[parts.length - 1]];
    if (name === '') unpacked.push({ folders });
    else if (end === parts.length - 1 && up === -1) {
      unpacked.push({ folders, file: await memberOf(zip, entry, name, shown) });
    } else {
      const fault = up === -1 ? 'it lies too many folders deep' : 'its path in the zip has ".."';
      unpacked.push({
        folders,
        file: closedFile(name, shown, fault, entry.uncompressedSize, entry.crc32),
      });
    }
  }
  return unpacked;
}

/** The last part of a folder's path is empty. */
function partsOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string[] {
  // macOS writes UTF-8 without saying so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  const parts = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).split('/');
  return parts.filter((part, at) => at === parts.length - 1 || (part !== '' && part !== '.'));
}

/** Of a tool's folder, such as venv, only the top level is of interest. */
function isNearTop(parts: string[]): boolean {
  return !parts.slice(0, -2).some((part) => part !== '..' && isToolsOwn(part));
}

function largestUnpacked(name: string): number {
  return isZip(name) ? MOST_BYTES : largestRead(name);
}

function costOf({ uncompressedSize: size, compressedSize }: Entry, parts: string[]): number {
  const name = parts[parts.length - 1];
  // A student's zip is paid for when it is opened.
  return isZip(name) || size > largestUnpacked(name) ? 0 : Math.max(size, compressedSize);
}

async function memberOf(
  zip: ZipFile,
  entry: Entry,
  name: string,
  path: string,
): Promise<ZipMember> {
  const size = entry.uncompressedSize;
  // The newer kind of password hides the checksum, and then the time of the last change stands in.
  const checksum = entry.isEncrypted()
    ? entry.crc32 || entry.lastModFileDate * 2 ** 16 + entry.lastModFileTime
    : entry.crc32;
  const closed = (fault: string): File => closedFile(name, path, fault, size, checksum);
  if (((entry.externalFileAttributes >>> 16) & TYPE_BITS) === LINK_TYPE) return closed(LINK);
  if (entry.isEncrypted()) return closed('it needs a password');

  const left = { ...closed(`it is over ${largestUnpacked(name) / MIB} MiB`), fault: undefined };
  if (size > largestUnpacked(name)) return left;
  const unpack = async (): Promise<Buffer> => {
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) !== entry.crc32) throw new Error('its checksum is wrong');
    return bytes;
  };
  if (isZip(name)) return { ...left, packed: { size: entry.compressedSize, unpack } };
  return unpack().then(
    (bytes) => ({ ...left, read: () => bytes }),
    (error: Error) => closed(`it cannot be unpacked: ${error.message}`),
  );
}
