/**
 * Loads the bundle with the bytecode that the build saved, which spares each start the compiling.
 * V8 ignores bytecode from another version of Node, and then compiles as usual.
 */
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import type { main } from '../cli.js';

export interface Loaded {
  main: typeof main;
  script: Script;
}

type Bundle = (module: { exports: Pick<Loaded, 'main'> }, require: NodeJS.Require) => void;

export function load(): Loaded {
  const filename = `${__dirname}/pyfinal.cjs`;
  // The bundle is ASCII, and Latin-1 is the quickest way to read that.
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData: bytecode() });
  const module = { exports: {} as Loaded };
  (script.runInThisContext() as Bundle)(module, require);
  return { main: module.exports.main, script };
}

function bytecode(): Buffer | undefined {
  try {
    return readFileSync(`${__dirname}/pyfinal.bytecode`);
  } catch {
    return undefined;
  }
}
