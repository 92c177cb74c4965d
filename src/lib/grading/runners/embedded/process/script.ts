import { createContext, runInContext } from 'node:vm';
import type { Kit } from '../core/kit.js';

/** As little of a browser as Emscripten needs to load. A context's own globals are slow to reach. */
const GLOBALS = `
  var window = {};
  const performance = { now: Date.now };
  const setTimeout = () => 0, clearTimeout = () => {};
  const console = { log() {}, warn() {}, error() {}, trace() {} };
  { const { Array, BigInt, Date, Math, Number, Object, String, Uint8Array } = globalThis;`;

/** Pyodide's script, in a context that holds nothing of Node's. */
export function evaluate(script: string): Pick<Kit, 'createModule' | 'WebAssembly'> {
  const context = createContext(Object.create(null) as object, {
    codeGeneration: { strings: false },
  });
  // A context can run a script, but not yet a module.
  const body = script.replaceAll('import.meta.url', '""').replace('export default ', '');
  return {
    createModule: runInContext(`${GLOBALS}${body}}`, context) as Kit['createModule'],
    WebAssembly: runInContext('WebAssembly', context) as Kit['WebAssembly'],
  };
}
