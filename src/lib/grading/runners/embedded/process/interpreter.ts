/** Pyodide's CPython, without Pyodide's loader, in a context that holds nothing of Node's. */
import { setFlagsFromString } from 'node:v8';
import { createContext, runInContext } from 'node:vm';
import type { Kit } from '../kit.js';
import type { Emscripten, Imports } from './emscripten.js';
import { walledImports } from './walls.js';

/** As little of a browser as Emscripten needs to load. */
const GLOBALS = `
  var window = {}, performance = { now: Date.now };
  var setTimeout = () => 0, clearTimeout = () => {};
  var console = { log() {}, warn() {}, error() {}, trace() {} };
  WebAssembly`;

/** A beginner's program is over before optimising most of Python would pay. */
const OPTIMISE_LATE = '--wasm-tiering-budget=100000000';

interface Instance {
  exports: { __indirect_function_table: { get(index: number): Imports[string] } };
}

interface WebAssemblyApi {
  Module: (new (bytes: Uint8Array) => object) & {
    imports(module: object): { name: string; kind: string }[];
  };
  Instance: new (module: object, imports: object) => Instance;
}

export async function loadInterpreter(kit: Kit, pollSignal: () => number): Promise<Emscripten> {
  setFlagsFromString(OPTIMISE_LATE);
  const context = createContext(Object.create(null) as object, {
    codeGeneration: { strings: false },
  });
  const { Module, Instance } = runInContext(GLOBALS, context) as WebAssemblyApi;
  // A context can run a script, but not yet a module.
  const script = kit.script.replaceAll('import.meta.url', '""').replace('export default ', '');
  const create = runInContext(script, context) as (settings: object) => Promise<Emscripten>;
  const wasm = new Module(kit.wasm);
  const wanted = Module.imports(wasm).flatMap(({ name, kind }) =>
    kind === 'function' ? name : [],
  );

  let started: Emscripten;
  return create({
    noInitialRun: true,
    API: { config: {}, runtimeEnv: {} },
    instantiateWasm(offered: { env: Imports }, receive: (...made: object[]) => void) {
      const functions: Imports[string][] = [];
      const env = walledImports(offered.env, wanted, {
        python: () => started,
        functionAt: (at) => (functions[at] ??= instance.exports.__indirect_function_table.get(at)),
        pollSignal,
      });
      const instance = new Instance(wasm, { ...offered, env, wasi_snapshot_preview1: env });
      receive(instance, wasm);
    },
    // Where WebAssembly can suspend, as from Node 25, Pyodide adds to this list.
    preRun: [
      (python: Emscripten) => {
        started = python;
        Object.assign(python.ENV, kit.environment);
      },
    ],
  });
}
