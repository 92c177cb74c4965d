/** Finds what runs the programs, once, before any of them is run. */
import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, lstatSync, readlinkSync } from 'node:fs';
import { realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { split } from 'shlex';
import { badValue } from '../../errors.js';
import { IS_WINDOWS, PLAIN_ENVIRONMENT } from './child.js';

export const FILE_SLOT = '{}';

export interface Python {
  /** As in "CPython 3.11.7". */
  name: string;
  version: number[];
  path: string;
  /** The files and folders that it needs to see. */
  needs: string[];
}

export interface Command {
  /** With `{}` for the program. */
  words: string[];
  needs: string[];
}

const WHERE_PYTHON_LIVES = [
  'import sys',
  'places = [sys.executable, sys.prefix, sys.exec_prefix, getattr(sys, "base_prefix", sys.prefix)]',
  'name = getattr(getattr(sys, "implementation", None), "name", "cpython")',
  'print("\\n".join(["python", name, "%d.%d.%d" % sys.version_info[:3]] + places))',
].join('; ');

export function isAtLeast({ version }: Python, major: number, minor: number): boolean {
  return (version[0] - major || version[1] - minor) >= 0;
}

/** The Python 3 that a terminal would start, if there is one. */
export function findPython3(): Python | undefined {
  for (const name of ['python3', 'python', 'py']) {
    const python = askPython(name);
    if (python !== undefined && isAtLeast(python, 3, 0)) return python;
  }
  return undefined;
}

export function findPython(given: string): Python {
  const python = askPython(given);
  if (python !== undefined) return python;
  throw badValue(given, 'is not a Python that runs: give the path of python3, or "embedded"');
}

/** Asks Python for its own path, because a version manager's shim is slow to start. */
function askPython(given: string): Python | undefined {
  const program = locate(given);
  if (program === undefined) return undefined;
  const { stdout } = spawnSync(program, ['-c', WHERE_PYTHON_LIVES], {
    env: { ...process.env, PYTHONHOME: undefined, PYTHONPATH: undefined, ...PLAIN_ENVIRONMENT },
    encoding: 'utf8',
    timeout: 30_000,
    windowsHide: true,
  });
  const [language, maker, version, path, ...prefixes] = (stdout ?? '').trim().split(/\r?\n/);
  if (language !== 'python' || !path) return undefined;
  return {
    name: `${maker === 'cpython' ? 'CPython' : maker} ${version}`,
    version: version.split('.').map(Number),
    path,
    needs: [...prefixes.flatMap(partsOf), ...homeOf(path)],
  };
}

export function findCommand(commandLine: string): Command {
  const [name, ...rest] = splitWords(commandLine);
  if (!commandLine.includes(FILE_SLOT)) {
    throw badValue(commandLine, "has no place for the program: write {} there, as in 'node {}'");
  }
  // A run starts in a scratch folder, from which a relative path would lead nowhere.
  const words = rest.map((word) => (isPathOfFile(word) ? resolve(word) : word));
  const needs = words.filter(isPathOfFile);
  if (name.includes(FILE_SLOT)) return { words: [name, ...words], needs };

  if (/^python[\d.]*$/.test(name)) {
    const python = findPython(name);
    return { words: [python.path, ...words], needs: [...needs, ...python.needs] };
  }
  const path = locate(name);
  if (path === undefined) throw badValue(name, 'is not a program on the path: check --run');
  return { words: [path, ...words], needs: [...needs, ...homeOf(path)] };
}

/** Where the shell would find a program. */
export function locate(name: string): string | undefined {
  const folders = isPath(name) ? [''] : (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const file = IS_WINDOWS && !/\.(exe|com)$/i.test(name) ? `${name}.exe` : name;
  return folders.map((folder) => resolve(folder, file)).find(isExecutable);
}

function splitWords(commandLine: string): string[] {
  try {
    // On Windows a backslash parts folders and escapes nothing. No argument can hold a NUL.
    const line = IS_WINDOWS ? commandLine.replaceAll('\\', '\0') : commandLine;
    return split(line).map((word) => word.replaceAll('\0', '\\'));
  } catch {
    throw badValue(commandLine, 'has a quote that is never closed: check --run');
  }
}

function isPath(word: string): boolean {
  return basename(word) !== word;
}

function isPathOfFile(word: string): boolean {
  return isPath(word) && existsSync(word) && statSync(word).isFile();
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    // The Microsoft Store's Python is a link that only Windows itself can follow.
    return IS_WINDOWS || statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A program, and the installation around it if it lives in a `bin`. */
function homeOf(path: string): string[] {
  // Only Linux has a sandbox to show them to.
  if (IS_WINDOWS) return [];
  return [...linksFrom(path), realpathSync(path)].flatMap((file) =>
    basename(dirname(file)) === 'bin' ? partsOf(dirname(dirname(file))) : [file],
  );
}

/** A path, and each link on the way from it to the file. */
function linksFrom(path: string): string[] {
  if (!lstatSync(path).isSymbolicLink()) return [path];
  return [path, ...linksFrom(resolve(realpathSync(dirname(path)), readlinkSync(path)))];
}

/** Not the prefix itself, which may be someone's home folder. */
function partsOf(prefix: string): string[] {
  const parts = ['bin', 'lib', 'lib64', 'libexec', 'conf', 'pyvenv.cfg'];
  return parts.map((part) => join(prefix, part)).filter((part) => existsSync(part));
}
