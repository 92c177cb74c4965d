/** Reads a program, and the modules beside it that it imports. */
import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, parse, relative } from 'node:path';
import { asUtf8, fromWindows1252 } from '../../input/encoding.js';
import { MIB, type Program, type ProgramFile } from '../backends/run.js';
import { listFiles } from './files.js';

const LARGEST_FILE = 16 * MIB;
const PYTHON_IMPORT = /(?:^|[;:])[ \t]*(?:from +\.?(\w+)[\w.]* +import|import +([^\r\n;#]+))/gm;
const OTHER_IMPORT =
  /\b(?:import|from|require\w*|include|source|use|load)\b[ (]*['"<]?(?:\.\/)?([\w-]+)/g;

export function isPython(file: string): boolean {
  return /\.pyw?$/i.test(file);
}

/** `mayImport` keeps out the files near it that are someone else's. */
export function readProgram(
  file: string,
  mayImport: (path: string) => boolean = () => true,
): Program {
  const folder = dirname(file);
  const program: Program = [readFile(folder, basename(file))];
  // The loop also visits the modules that it adds.
  for (const importer of program) {
    for (const name of modulesOf(importer, folder)) {
      const isNew = !program.some((known) => known.name === name);
      if (isNew && mayImport(join(folder, name))) program.push(readFile(folder, name));
    }
  }
  return program;
}

function modulesOf({ name, bytes }: ProgramFile, folder: string): string[] {
  const wanted = importedNames(bytes.toString(), isPython(name));
  if (wanted.length === 0) return [];
  const isCode = (other: string): boolean => !isPython(name) || extname(other) === '.py';
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => wanted.includes(parse(entry.name).name))
    .flatMap((entry) => {
      if (!entry.isDirectory()) return entry.isFile() ? [entry.name] : [];
      return listFiles(join(folder, entry.name)).files.map((path) => relative(folder, path));
    })
    .filter(isCode);
}

function importedNames(source: string, inPython: boolean): string[] {
  if (!inPython) return [...source.matchAll(OTHER_IMPORT)].map(([, name]) => name);
  return [...source.matchAll(PYTHON_IMPORT)].flatMap(([, from, list]) =>
    from ? [from] : list.split(',').map((item) => item.trim().split(/\W/)[0]),
  );
}

function readFile(folder: string, name: string): ProgramFile {
  const path = join(folder, name);
  if (statSync(path).size > LARGEST_FILE) throw new Error(`it is over ${LARGEST_FILE / MIB} MiB`);
  const bytes = readFileSync(path);
  return { name, bytes: isPython(name) ? asPythonReadsIt(bytes) : bytes };
}

/** Python refuses a file that Notepad saved as UTF-16 or "ANSI", which is no fault of the program. */
function asPythonReadsIt(saved: Buffer): Buffer {
  if (isUtf8(saved)) return saved;
  const bytes = Buffer.concat([...asUtf8([saved])]);
  const namesItsEncoding = /^(.*\n)?#.*coding[:=] *(?!utf)/i.test(bytes.toString('latin1', 0, 200));
  return isUtf8(bytes) || namesItsEncoding ? bytes : fromWindows1252(bytes);
}
