/** From a file as it was handed in to the text that is run. */
import { isUtf8 } from 'node:buffer';
import { asUtf8, fromWindows1252 } from '../../input/encoding.js';
import { MIB } from '../core/run.js';
import type { File } from './items.js';
import { isNotebook, kindOf, largestRead } from './kinds.js';
import { notebookAsPython, notebookIdentity } from './notebook.js';

const LARGEST_FILE = 16 * MIB;
const SIGNS_OF_PYTHON = ['print(', 'print (', 'input(', 'input (', 'def '];

/** Throws if the file cannot be read. */
export function bytesOf(file: File): Buffer {
  if (file.size() > LARGEST_FILE) throw new Error(`it is over ${LARGEST_FILE / MIB} MiB`);
  return file.read();
}

export function pythonOf(file: File): Buffer {
  const bytes = asPythonReadsIt(bytesOf(file));
  if (!isNotebook(file.name)) return bytes;
  return Buffer.from(notebookAsPython(new TextDecoder().decode(bytes)));
}

/** Only for a notebook, which must have been read as a program. */
export function identityOf(file: File): string | undefined {
  if (!isNotebook(file.name)) return undefined;
  return notebookIdentity(new TextDecoder().decode(asPythonReadsIt(bytesOf(file))));
}

/** For a look at what it holds. One that cannot be read is empty here, and reported elsewhere. */
export function textOf(file: File): string {
  try {
    const isSmall = kindOf(file.name) === 'other' || file.size() <= largestRead(file.name);
    return isSmall ? pythonOf(file).toString() : '';
  } catch {
    return '';
  }
}

export function looksLikePython(file: File): boolean {
  const text = textOf(file);
  return SIGNS_OF_PYTHON.some((sign) => text.includes(sign));
}

/** Python refuses a file that Notepad saved as UTF-16 or "ANSI", which is no fault of the program. */
function asPythonReadsIt(saved: Buffer): Buffer {
  if (isUtf8(saved)) return saved;
  const bytes = Buffer.concat([...asUtf8([saved])]);
  const namesItsEncoding = /^(.*\n)?#.*coding[:=] *(?!utf)/i.test(bytes.toString('latin1', 0, 200));
  return isUtf8(bytes) || namesItsEncoding ? bytes : fromWindows1252(bytes);
}
