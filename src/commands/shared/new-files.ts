import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, systemReason } from '../../lib/errors.js';
import { quote } from '../../lib/text.js';

const PATH_LENGTH = 200;

/** Writes none of the files if one of them is there already. */
export function writeNewFiles(folder: string, files: { path: string; text: string }[]): void {
  try {
    mkdirSync(folder, { recursive: true });
    const taken = files.find(({ path }) => lstatSync(path, { throwIfNoEntry: false }));
    if (taken !== undefined) {
      throw new InputError(`${quote(taken.path, PATH_LENGTH)} already exists: give another --out`);
    }
    for (const { path, text } of files) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: 'wx' });
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot write to ${quote(folder, PATH_LENGTH)}: ${systemReason(error)}`);
  }
}
