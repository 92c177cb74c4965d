/**
 * Loads the built program, a chunk at a time, each with the bytecode that the build saved for it.
 * V8 ignores bytecode from another version of Node, and then compiles as usual.
 */
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import type { main } from '../cli.js';

type Chunk = (module: { exports: object }, require: (name: string) => unknown) => void;

/** The chunks that have been loaded, by file name. */
export const loaded = new Map<string, { script: Script; exports: object }>();

export function load(): { main: typeof main } {
  return loadChunk(`${__dirname}/cli.js`) as { main: typeof main };
}

function loadChunk(filename: string): object {
  const known = loaded.get(filename);
  if (known !== undefined) return known.exports;

  const bytecode = `${filename}.bytecode`;
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  const module = { exports: {} };
  (script.runInThisContext() as Chunk)(module, (name) =>
    name.startsWith('./') ? loadChunk(__dirname + name.slice(1)) : (require(name) as unknown),
  );
  // The bundler exports through getters. A copy has plain values, which hot loops read for free.
  const exports = { ...module.exports };
  loaded.set(filename, { script, exports });
  return exports;
}
