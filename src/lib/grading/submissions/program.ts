/** A program, with the modules and data files beside it that it uses. */
import { extname } from 'node:path';
import { MIB, type Program, type ProgramFile } from '../backends/run.js';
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
  const text = [main.bytes.toString(), ...modules.map((one) => textOf(one.file))].join('\n');
  dataNamedIn(text, beside).forEach(add);
  return program;
}

/**
 * "level" in the text brings level1.txt, since a name may be put together as the program runs. Windows
 * and macOS ignore case, so a file also comes under the spelling that the text has for it.
 */
function dataNamedIn(text: string, beside: Item[]): Neighbour[] {
  const lower = text.toLowerCase();
  return beside.flatMap((item) =>
    namesOf(item).flatMap((name) => {
      const at = lower.indexOf(name.toLowerCase());
      const root = stemOf(name)
        .toLowerCase()
        .replace(/(?<!\d)\d+$/, '');
      const isData = (file: string): boolean => !['python', 'disguised'].includes(kindOf(file));
      if (isFolder(item)) {
        const isNamed = ['/', '\\', '"', "'"].some((end) =>
          lower.includes(name.toLowerCase() + end),
        );
        return isNamed ? contentsOf(item, name).filter((one) => isData(one.name)) : [];
      }
      const spelt = text.slice(at, at + name.length);
      const isRespelt =
        at !== -1 && !text.includes(name) && spelt.toLowerCase() === name.toLowerCase();
      const isBuilt =
        isData(name) && lower.includes(root) && lower.includes(extname(name).toLowerCase());
      return at !== -1 || isBuilt ? { name: isRespelt ? spelt : name, file: item } : [];
    }),
  );
}

function programFile(name: string, file: File): ProgramFile {
  return { name, bytes: isPython(name) ? pythonOf(file) : bytesOf(file) };
}

function harmless(name: string): string {
  const plain = name.replace(FORBIDDEN, '_');
  return Buffer.byteLength(plain) > LONGEST_NAME ? `program${extname(plain).slice(0, 9)}` : plain;
}
