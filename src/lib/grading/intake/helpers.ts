/** Which of a student's files only serve another: the modules of a program, and its tests. */
import type { File, Item, Placed } from './items.js';
import { isPython } from './kinds.js';
import { modulesOf } from './modules.js';
import type { Recogniser } from './recognise.js';
import { textOf } from './source.js';

export interface Helper {
  role: 'module' | 'test';
  /** The program that imports it, or that it tests. */
  of: File;
  /** Another program imports it too. */
  isShared?: boolean;
}

const ASKS = /\binput ?\(|\bsys\.(stdin|argv)\b/;
const TESTS = /^\s*(def test|assert\b|(import|from) (unittest|pytest)\b)/m;
const MAIN_GUARD = /^if __name__/m;
const DEFINITION = /^($|[\s#@)\]}]|(def|class|import|from) |\w+ *=(?!.*\binput ?\())/;

/** `top` is what lies beside the programs that are in no folder. */
export function helpersAmong(
  programs: Placed[],
  top: Item[],
  files: Recogniser,
): Map<File, Helper> {
  const helpers = new Map<File, Helper>();
  if (programs.length < 2) return helpers;
  const imports = new Map<File, File[]>();
  for (const { file, folders } of programs) {
    const inPython = !files.wanted.anyLanguage || isPython(file.name);
    const beside = folders.at(-1)?.children() ?? top;
    const modules = modulesOf(file, beside, inPython).map((module) => module.file);
    const tested = modules.find((module) => isTestOf(file, module, files));
    if (tested === undefined) imports.set(file, modules);
    else helpers.set(file, { role: 'test', of: tested });
  }

  const imported = new Set([...imports.values()].flat());
  for (const [file, modules] of imports) {
    if (imported.has(file)) continue;
    for (const module of modules.filter((one) => !isOwnAnswer(one, file, files))) {
      helpers.set(module, { role: 'module', of: file, isShared: helpers.has(module) });
    }
  }
  return helpers;
}

/** A test asks for no input. Its name or its assertions give it away, or else the module is a whole program. */
function isTestOf(file: File, module: File, files: Recogniser): boolean {
  const [text, own, its] = [textOf(file), files.reading(file), files.reading(module)];
  if (own.isExact || its.isSpare || ASKS.test(text)) return false;
  if (own.exercise !== undefined && own.exercise !== files.exerciseOf(module)) return false;
  if (own.isSpare || TESTS.test(text)) return true;
  const isWhole = ASKS.test(textOf(module)) && MAIN_GUARD.test(textOf(module));
  return isWhole && its.exercise !== undefined && its.exercise === files.exerciseOf(file);
}

/** Neither a menu nor an old draft that imports prime.py makes it any less the answer to that exercise. */
function isOwnAnswer(module: File, importer: File, files: Recogniser): boolean {
  const exercise = files.exerciseOf(module);
  if (exercise === undefined || files.reading(module).isSpare) return false;
  const text = textOf(module);
  if (exercise === files.exerciseOf(importer)) {
    return files.reading(importer).isSpare && ASKS.test(text);
  }
  // A teacher's own exercise may ask for nothing but functions.
  return !exercise.isBuiltIn || !onlyDefines(text);
}

function onlyDefines(source: string): boolean {
  const lines = source.replace(/("""|''')[^]*?\1/g, '').split(/\r\n?|\n/);
  return /^def /m.test(source) && lines.every((line) => DEFINITION.test(line));
}
