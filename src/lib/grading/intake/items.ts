/** Files and folders, alike whether they lie on the disk or in a zip. */

interface Named {
  /** As the student gave it, without what a course site put before it. */
  name: string;
  /** As it is shown. No two items share one. */
  path: string;
  /** It only lies beside a file that was asked for, which may use it. */
  isUnasked?: boolean;
  /** When it was handed in, where a site says so. Later is greater. */
  attempt?: number;
}

export interface File extends Named {
  size(): number;
  read(): Buffer;
  /** The CRC-32 of what it holds, which a zip states without being unpacked. */
  checksum(): number;
  /** Why it cannot be opened. */
  fault?: string;
  /** Where it lies, if on the disk. */
  location?: Buffer;
  /** It was given by its own path. */
  isGiven?: boolean;
  /** A page that a site made of what was typed into it. */
  page?: 'receipt' | 'text' | 'link';
  /** Its name in a Canvas download. */
  canvasName?: string;
}

export interface Folder extends Named {
  children(): Item[];
  isZip?: boolean;
}

export type Item = File | Folder;

/** A file, and the folders that lead to it. */
export interface Placed {
  file: File;
  folders: Folder[];
}

const TOOLS_OWN = /^(\..*|__pycache__|node_modules|venv|site-packages)$/s;
/** What an operating system leaves in folders. Nobody handed it in. */
const LITTER = /^(\.DS_Store|\._.*|__MACOSX|Thumbs\.db|desktop\.ini)$/is;

export function isFolder(item: Item): item is Folder {
  return 'children' in item;
}

export function isToolsOwn(name: string): boolean {
  return TOOLS_OWN.test(name);
}

export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

export function closedFile(
  name: string,
  path: string,
  fault: string,
  size = 0,
  checksum = 0,
): File {
  const read = (): never => {
    throw new Error(fault);
  };
  return { name, path, fault, size: () => size, read, checksum: () => checksum };
}

/** Whether it may hold work. The pages of an earlier grading hold copies, which are none. */
export function isOpen(item: Item): boolean {
  if (!isFolder(item)) return item.isGiven ?? !(item.isUnasked || isToolsOwn(item.name));
  if (item.isUnasked || isToolsOwn(item.name)) return false;
  const named = (name: string): Item[] => item.children().filter((child) => child.name === name);
  return !(named('index.html').length > 0 && named('feedback').some(isFolder));
}

/** It changes with the content. Of a folder only the top level counts, since a zip lists no more of venv. */
export function fingerprintOf(item: Item): string {
  const files = (isFolder(item) ? item.children() : [item]).flatMap((one) =>
    isFolder(one) ? [] : one,
  );
  return files.map((file) => `${file.size()}:${file.checksum()}`).join(' ');
}

export function foldersAmong(items: Item[]): Folder[] {
  return items.filter(isFolder).filter(isOpen);
}

export function filesUnder(items: Item[], folders: Folder[] = []): Placed[] {
  return items
    .filter(isOpen)
    .flatMap((item) =>
      isFolder(item) ? filesUnder(item.children(), [...folders, item]) : { file: item, folders },
    );
}

/** The files, and the folders that are not looked into. */
export function leavesOf(items: Item[]): Item[] {
  return items
    .filter((item) => !item.isUnasked)
    .flatMap((item) => (isFolder(item) && isOpen(item) ? leavesOf(item.children()) : item));
}

/** In order, and with a number after a path that repeats, as one can in a zip. */
export function listed(items: Item[]): Item[] {
  const seen = new Map<string, number>();
  for (const item of items) {
    const count = (seen.get(item.path) ?? 0) + 1;
    seen.set(item.path, count);
    if (count > 1) item.path += ` (${count})`;
  }
  return items.sort((a, b) => byName(a.name, b.name));
}

/** "FinalProject2" before "FinalProject10". */
export function byName(a: string, b: string): number {
  const padded = (name: string): string =>
    name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  const [first, second] = [`${padded(a)} ${a}`, `${padded(b)} ${b}`];
  return Number(first > second) - Number(first < second);
}

export function most<Value>(values: Value[], holds: (value: Value) => boolean): boolean {
  return 2 * values.filter(holds).length > values.length;
}
