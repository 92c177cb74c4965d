import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { systemReason } from '../../errors.js';
import type { NotGraded } from './hand-in.js';

export interface Listing {
  files: string[];
  notGraded: NotGraded[];
}

const TOOL_FOLDER = /^(\..*|__pycache__|__MACOSX|node_modules|venv|site-packages)$/;

/** "FinalProject2" before "FinalProject10". */
export function byName(a: string, b: string): number {
  const padded = (name: string): string =>
    name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  const [first, second] = [`${padded(a)} ${a}`, `${padded(b)} ${b}`];
  return Number(first > second) - Number(first < second);
}

export function isToolFolder(name: string): boolean {
  return TOOL_FOLDER.test(name);
}

/** The ordinary files under a folder. A link is never followed: it could lead to a classmate's work. */
export function listFiles(folder: string, into: Listing = { files: [], notGraded: [] }): Listing {
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    into.notGraded.push({ file: folder, why: `it cannot be read: ${systemReason(error)}` });
    return into;
  }
  for (const entry of entries.sort((a, b) => byName(a.name, b.name))) {
    const file = join(folder, entry.name);
    if (isToolFolder(entry.name))
      into.notGraded.push({ file, why: "it is hidden, or a tool's own" });
    else if (entry.isDirectory()) listFiles(file, into);
    else if (entry.isFile()) into.files.push(file);
    else into.notGraded.push({ file, why: 'it is a link or a device, not a file' });
  }
  return into;
}
