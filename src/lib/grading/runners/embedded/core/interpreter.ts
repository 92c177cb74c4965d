/** Pyodide's CPython, without Pyodide's loader, and the one way to call it. */
import type { Program, ProgramFile } from '../../../core/run.js';
import { PYTHON_ENVIRONMENT } from '../../environment.js';
import type { Emscripten, Imports } from './emscripten.js';
import { Files, type Streams } from './files.js';
import type { Kit, Platform } from './kit.js';
import { Memory, type Snapshot } from './memory.js';
import { Timer } from './timer.js';
import { type Inside, walledImports } from './walls.js';

const BOOT = `
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/lib")
from harness import embedded
embedded.boot()
`;
const FILL = '__import__("harness").embedded.fill()';

export class Interpreter {
  private constructor(
    private readonly python: Emscripten,
    readonly memory: Memory,
    readonly files: Files,
    readonly timer: Timer,
  ) {}

  static async load(kit: Kit, platform: Platform): Promise<Interpreter> {
    const timer = new Timer(platform);
    const python = await instantiate(kit, { timer, useFiles: () => files.use() });
    const files: Files = new Files(python, kit.library);
    return new Interpreter(python, new Memory(python, platform.isEqual), files, timer);
  }

  /** Starts Python, which takes a second or two, and gives its snapshot. */
  boot(harness: ProgramFile[]): Snapshot {
    const { python, files } = this;
    let stderr = '';
    files.begin([], '', {
      stdout: () => {},
      stderr: (bytes) => (stderr += new TextDecoder().decode(bytes)),
    });
    files.use();
    harness.forEach(({ name, bytes }) => files.addReadOnly(`/lib/${name}`, bytes));
    python._Py_InitializeEx(0);
    python.HEAPU8[python._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
    const [lean, full] = [BOOT, FILL].map((code) => {
      if (python._PyRun_SimpleString(python.stringToNewUTF8(code)) !== 0) throw new Error(stderr);
      return this.memory.save();
    });
    return { constants: this.memory.constants(), lean, full };
  }

  /** Calls a function of harness/embedded.py, which reads `orders`. False if it raises. */
  call(name: string, orders: string, files: Program | [], streams: Streams): boolean {
    const { python } = this;
    this.files.begin(files, orders, streams);
    const harness = python._PyImport_AddModule(python.stringToNewUTF8('harness.embedded'));
    return python._PyObject_CallMethod(harness, python.stringToNewUTF8(name), 0, 0) !== 0;
  }
}

function instantiate(kit: Kit, inside: Pick<Inside, 'timer' | 'useFiles'>): Promise<Emscripten> {
  const { Module, Instance } = kit.WebAssembly;
  const wasm = new Module(kit.wasm);
  const wanted = Module.imports(wasm).flatMap(({ name, kind }) =>
    kind === 'function' ? name : [],
  );

  let started: Emscripten;
  const beforeStart = (python: Emscripten): void => {
    started = python;
    Object.assign(python.ENV, PYTHON_ENVIRONMENT, { PYTHONHOME: '/' });
  };
  return kit.createModule({
    noInitialRun: true,
    API: { config: {}, runtimeEnv: {} },
    instantiateWasm(offered: { env: Imports }, receive: (...made: object[]) => void) {
      const functions: Imports[string][] = [];
      const env = walledImports(offered.env, wanted, {
        ...inside,
        python: () => started,
        functionAt: (at) => (functions[at] ??= instance.exports.__indirect_function_table.get(at)),
      });
      const instance = new Instance(wasm, { ...offered, env, wasi_snapshot_preview1: env });
      receive(instance, wasm);
    },
    // Where WebAssembly can suspend, as from Node 25, Pyodide adds to this list.
    preRun: [beforeStart],
  });
}
