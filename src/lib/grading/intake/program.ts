/** A program, with the modules and data files beside it that it uses. */
import { extname } from 'node:path';
import { MIB, type Program, type ProgramFile } from '../core/run.js';
import { type File, isFolder, type Item } from './items.js';
import { isPython, kindOf, largestRead, stemOf } from './kinds.js';
import { contentsOf, modulesOf, namesOf, type Neighbour } from './modules.js';
import { bytesOf, pythonOf, textOf } from './source.js';

const MOST_FILES = 500;
const MOST_DATA = 16 * MIB;
const LONGEST_NAME = 200;
/** What some system forbids in a file's name. A zip may hold it all the same. */
const FORBIDDEN = /[\p{Cc}<>:"|?*\\]/gu;

/** `beside` is what lies next to it, less other students' work. Throws if it cannot be read. */
export function readProgram(file: File, beside: Item[], anyLanguage: boolean): Program {
  const inPython = !anyLanguage || isPython(file.name);
  const keepsName = anyLanguage || isPython(file.name);
  const name = keepsName ? file.name : `${stemOf(file.name)}.py`;
  const main = { name: harmless(name), bytes: inPython ? pythonOf(file) : bytesOf(file) };
  const program: Program = [main];
  const taken = new Set([main.name.toLowerCase()]);
  let room = MOST_DATA;
  const add = ({ name, file }: Neighbour): void => {
    const isHarmless = name.split('/').every((part) => part === harmless(part));
    if (taken.has(name.toLowerCase()) || !isHarmless || program.length > MOST_FILES) return;
    if (file.fault !== undefined || file.size() > Math.min(room, largestRead(file.name))) return;
    taken.add(name.toLowerCase());
    room -= file.size();
    program.push(programFile(name, file));
  };

  const modules = modulesOf(file, beside, inPython);
  modules.forEach(add);
  const text = [
    new TextDecoder().decode(main.bytes),
    ...modules.map((one) => textOf(one.file)),
  ].join('\n');
  dataNamedIn(text, beside).forEach(add);
  return program;
}

/** The files and folders that a string in the program names. */
function dataNamedIn(text: string, beside: Item[]): Neighbour[] {
  const lower = text.toLowerCase();
  const find = (start: string): number =>
    Math.max(...[...`"'/\\`].map((before) => lower.indexOf(before + start.toLowerCase())));
  const isData = ({ name }: Neighbour): boolean => !['python', 'disguised'].includes(kindOf(name));

  const named = (item: Item, name: string): Neighbour[] => {
    if (isFolder(item)) {
      const isNamed = [...`"'/\\`].some((after) => find(name + after) !== -1);
      return isNamed ? contentsOf(item, name).filter(isData) : [];
    }
    // Windows and macOS ignore case, so the file comes under the program's spelling.
    const start = find(name) + 1;
    const spelt = text.includes(name) ? name : text.slice(start, start + name.length);
    if (start > 0)
      return [{ name: spelt.toLowerCase() === name.toLowerCase() ? spelt : name, file: item }];
    // "level" brings level1.txt, since a name may be put together as the program runs.
    const root = stemOf(name).replace(/(?<!\d)\d+$/, '');
    const isBuilt = find(root) !== -1 && lower.includes(extname(name).toLowerCase());
    return isBuilt ? [{ name, file: item }].filter(isData) : [];
  };
  return beside.flatMap((item) => namesOf(item).flatMap((name) => named(item, name)));
}

function programFile(name: string, file: File): ProgramFile {
  return { name, bytes: isPython(name) ? pythonOf(file) : bytesOf(file) };
}

function harmless(name: string): string {
  const plain = name.replace(FORBIDDEN, '_');
  return Buffer.byteLength(plain) > LONGEST_NAME ? `program${extname(plain).slice(0, 9)}` : plain;
}
