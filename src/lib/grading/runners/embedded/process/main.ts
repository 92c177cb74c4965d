/** The embedded Python's process. scripts/build.ts bundles it apart from the command. */
import { deserialize, serialize } from 'node:v8';
import type { Kit, Snapshot } from '../kit.js';
import type { Emscripten } from './emscripten.js';
import { Files } from './files.js';
import { loadInterpreter } from './interpreter.js';
import { saveMemory } from './memory.js';
import { readBytes, readLine, write } from './pipes.js';
import { Server } from './server.js';
import { Timer } from './timer.js';

const BOOT = `
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/lib")
from harness import embedded
embedded.boot()
`;

async function main(): Promise<void> {
  const kit = deserialize(readBytes(Number(String(readLine())))) as Kit;
  const timer = new Timer();
  const python = await loadInterpreter(kit, () => timer.poll());
  const files = new Files(python, kit.library);
  if (kit.snapshot === undefined) return write(1, serialize(boot(python, files, kit)));
  new Server(python, files, timer, deserialize(kit.snapshot) as Snapshot).serve();
}

function boot(python: Emscripten, files: Files, { harness = [] }: Kit): Snapshot {
  files.reset(new Uint8Array());
  harness.forEach(({ name, bytes }) => files.addReadOnly(`/lib/${name}`, bytes));
  python._Py_InitializeEx(0);
  if (python._PyRun_SimpleString(python.stringToNewUTF8(BOOT)) !== 0) process.exit(1);
  python.HEAPU8[python._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
  return saveMemory(python);
}

main().catch((error) => {
  write(2, Buffer.from(String(error)));
  process.exit(1);
});
