/** Which of the files beside a program it imports. */
import { type File, filesUnder, isFolder, isToolsOwn, type Item } from './items.js';
import { isPython, stemOf } from './kinds.js';
import { textOf } from './source.js';

const LONGEST_SOURCE = 2 ** 20;
const OTHER_IMPORT =
  /\b(?:import|from|require\w*|include|source|use|load)\b[ (]*['"<]?(?:\.\/)?([\w-]+)/g;

export interface Neighbour {
  /** Relative to the program. */
  name: string;
  file: File;
}

/** What it imports from `beside`, and what those import in turn. */
export function modulesOf(file: File, beside: Item[], inPython: boolean): Neighbour[] {
  const modules: Neighbour[] = [{ name: file.name, file }];
  const seen = new Set<Item>([file]);
  // The loop also visits the modules that it adds.
  for (const importer of modules) {
    const wanted = importsOf(textOf(importer.file).slice(0, LONGEST_SOURCE), inPython);
    for (const item of wanted.size > 0 ? beside : []) {
      const name = namesOf(item).find((one) => wanted.has(stemOf(one)));
      if (name === undefined || seen.has(item)) continue;
      seen.add(item);
      modules.push(...contentsOf(item, name).filter((one) => !inPython || isPython(one.name)));
    }
  }
  return modules.slice(1);
}

function importsOf(source: string, inPython: boolean): Set<string> {
  if (!inPython) return new Set([...source.matchAll(OTHER_IMPORT)].map(([, name]) => name));
  const firstName = (text: string): string =>
    text.trim().split(/[\s#]/)[0].split('.').find(Boolean) ?? '';
  const names = source.split(/[\r\n;:]/).flatMap((line) => {
    // This trims a byte order mark too.
    const statement = line.trim();
    const [keyword] = statement.split(/\s/, 1);
    const rest = statement.slice(keyword.length);
    if (keyword === 'import') return rest.split(',').map(firstName);
    return keyword === 'from' ? firstName(rest) : [];
  });
  return new Set(names.map((name) => name.normalize()));
}

/** Canvas calls a second upload helper-1.py, and macOS writes an accent apart from its letter. */
export function namesOf(item: Item): string[] {
  if (isToolsOwn(item.name) || item.name === '' || (isFolder(item) && item.isZip)) return [];
  const name = item.name.normalize();
  return !isFolder(item) && item.canvasName ? [name, name.replace(/-\d+(?=\.\w+$)/, '')] : [name];
}

export function contentsOf(item: Item, name: string): Neighbour[] {
  if (!isFolder(item)) return [{ name, file: item }];
  return filesUnder(item.children()).map(({ file, folders }) => ({
    name: [name, ...folders.map((folder) => folder.name), file.name].join('/').normalize(),
    file,
  }));
}
