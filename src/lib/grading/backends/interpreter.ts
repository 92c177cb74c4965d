/** Finds what runs the programs, once, before any of them is run. */
import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { split } from 'shlex';
import { badValue, InputError } from '../../errors.js';

export const FILE_SLOT = '{}';

export interface Interpreter {
  language: 'python' | 'other';
  python?: string;
  /** For Python its path alone; otherwise a whole command, with `{}` for the program. */
  words: string[];
  /** The files and folders that it needs to see. */
  needs: string[];
}

const WHERE_PYTHON_LIVES = [
  'import sys',
  'base = getattr(sys, "base_prefix", sys.prefix)',
  'print("\\n".join(["python", "CPython %d.%d.%d" % sys.version_info[:3], sys.executable, sys.prefix, sys.exec_prefix, base]))',
].join('\n');

/** Asks Python for its own path, because a version manager's shim is slow to start. */
export function findPython(given?: string): Interpreter {
  for (const name of given === undefined ? ['python3', 'python'] : [given]) {
    const { stdout } = spawnSync(name, ['-E', '-c', WHERE_PYTHON_LIVES], {
      encoding: 'utf8',
      timeout: 30_000,
    });
    const [language, python, path, ...prefixes] = (stdout ?? '').trim().split('\n');
    if (language !== 'python' || !path) continue;
    return {
      language,
      python,
      words: [path],
      needs: [...prefixes.flatMap(partsOf), ...homeOf(path)],
    };
  }
  if (given === undefined) {
    throw new InputError('no python3 or python on the path: install Python 3, or give --python');
  }
  throw badValue(given, 'is not a Python that runs: give the path of python3');
}

export function findCommand(commandLine: string): Interpreter {
  const [name, ...rest] = splitWords(commandLine);
  if (!commandLine.includes(FILE_SLOT)) {
    throw badValue(commandLine, "has no place for the program: write {} there, as in 'node {}'");
  }
  // A run starts in a scratch folder, from which a relative path would lead nowhere.
  const words = rest.map((word) => (isPathOfFile(word) ? resolve(word) : word));
  const needs = words.filter(isPathOfFile);
  if (name.includes(FILE_SLOT)) return { language: 'other', words: [name, ...words], needs };

  if (/^python[\d.]*$/.test(name)) {
    const python = findPython(name);
    return {
      language: 'other',
      words: [...python.words, ...words],
      needs: [...needs, ...python.needs],
    };
  }
  const path = locate(name);
  if (path === undefined) throw badValue(name, 'is not a program on the path: check --run');
  return { language: 'other', words: [path, ...words], needs: [...needs, ...homeOf(path)] };
}

/** Where the shell would find a program. */
export function locate(name: string): string | undefined {
  const folders = name.includes('/') ? [''] : (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => resolve(folder, name)).find(isExecutable);
}

function splitWords(commandLine: string): string[] {
  try {
    return split(commandLine);
  } catch {
    throw badValue(commandLine, 'has a quote that is never closed: check --run');
  }
}

function isPathOfFile(word: string): boolean {
  return word.includes('/') && existsSync(word) && statSync(word).isFile();
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A program, and the installation around it if it lives in a `bin`. */
function homeOf(path: string): string[] {
  return [path, realpathSync(path)].flatMap((file) =>
    basename(dirname(file)) === 'bin' ? partsOf(dirname(dirname(file))) : [file],
  );
}

/** Not the prefix itself, which may be someone's home folder. */
function partsOf(prefix: string): string[] {
  const parts = ['bin', 'lib', 'lib64', 'libexec', 'conf', 'pyvenv.cfg'];
  return parts.map((part) => join(prefix, part)).filter((part) => existsSync(part));
}
