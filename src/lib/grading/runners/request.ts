/** What the harness is asked for in one run. */
import { InputError } from '../../errors.js';
import { FILE_LIMIT, KEPT_FILES, MEMORY_LIMIT, MOST_STEPS, OUTPUT_LIMIT } from '../core/run.js';
import type { Program, ProgramFile, RunOptions } from '../core/run.js';

/** `Limits` in harness/wire.py. */
export function limitsOf(seconds: number): object {
  return {
    seconds,
    memory: MEMORY_LIMIT,
    file: FILE_LIMIT,
    output: OUTPUT_LIMIT,
    steps: MOST_STEPS,
    keptFiles: KEPT_FILES.count,
    keptSize: KEPT_FILES.size,
  };
}

/** `Request` in harness/wire.py. */
export function requestOf(files: Program, options: RunOptions): object {
  const { seed, draws = [], source = null, args = [], trace = null } = options;
  return { names: files.map(({ name }) => name), seed, draws, source, args, trace };
}

/** All that a run finds in its folder. The program's own file is the first, and is never replaced. */
export function filesFor(program: Program, { files = {} }: RunOptions): Program {
  const [main, ...beside] = program;
  const laid = Object.entries(files).filter(([name]) => name !== main.name);
  if (laid.length === 0) return program;
  return [main, ...beside.filter(({ name }) => !Object.hasOwn(files, name)), ...laid.map(fileOf)];
}

function fileOf([name, text]: [string, string]): ProgramFile {
  if (name.split('/').some((part) => /^\.{0,2}$|[\\:\0]/.test(part))) {
    throw new InputError(`"${name}" is not the name of a file in the program's own folder`);
  }
  return { name, bytes: new TextEncoder().encode(text) };
}
