/** The embedded Python's core, bundled for a browser and given nothing that a worker lacks. */
import { join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { beforeAll, expect, test } from '@jest/globals';
import { buildSync } from 'esbuild';
import { readPyodideParts } from '../../../../src/lib/grading/runners/embedded/installation.js';
import { evaluate } from '../../../../src/lib/grading/runners/embedded/process/script.js';
import { harnessFiles } from '../../../../src/lib/grading/runners/harness-files.js';
import { ROOT } from '../../../support/binary.js';

let backend;

beforeAll(async () => {
  const { outputFiles } = buildSync({
    stdin: {
      contents: "export * from './backend.ts'; export * from './python.ts';",
      resolveDir: join(ROOT, 'src/lib/grading/runners/embedded/core'),
    },
    ...{ bundle: true, platform: 'browser', globalName: 'core', write: false },
  });
  const worker = createContext({ TextDecoder, TextEncoder, crypto, performance });
  const { EmbeddedPython, inProcessBackend } = runInContext(`${outputFiles[0].text}; core`, worker);
  const parts = readPyodideParts();
  const kit = { ...parts, ...evaluate(parts.script), start: harnessFiles() };
  const platform = { processorTime: () => performance.now() };
  backend = inProcessBackend(await EmbeddedPython.start(kit, platform, 0.2), 'embedded');
});

const open = (text) => backend.open([{ name: 'a.py', bytes: Buffer.from(text) }]);
const typing = (line) => () => ({ line, role: 'data' });

test('a program converses', async () => {
  expect(await open('print(input("Word: ")[::-1])').run(typing('año'), { seed: 0 })).toMatchObject({
    turns: [{ prompt: 'Word: ', line: 'año' }],
    closing: 'oña\n',
  });
});

test("a loop and a speaker's error each end one run, and the next is unharmed", async () => {
  const runner = open('n = int(input())\nwhile n: pass\nprint("Done")');
  const looped = await runner.run(typing('1'), { seed: 0 });
  expect(looped.ending).toMatchObject({ kind: 'hang', location: { line: 2 } });
  const waiting = new Error('nothing has been typed yet');
  const refuse = () => {
    throw waiting;
  };
  await expect(runner.run(refuse, { seed: 0 })).rejects.toBe(waiting);
  expect((await runner.run(typing('0'), { seed: 0 })).closing).toBe('Done\n');
});

test('no byte of a program is left for the next, wherever it was written', async () => {
  const view = 'import ctypes\nmemory = (ctypes.c_char * (30 * 2 ** 20 - 8)).from_address(8)\n';
  // In the constants, the stack and the memory above the heap.
  const places = '(2 ** 20, 5 * 2 ** 20, 30 * 2 ** 20 - 99)';
  const look = `print([memory[at:at + 4] == b"psst" for at in ${places}])`;
  const write = `for at in ${places}: memory[at:at + 4] = b"psst"\n`;
  const run = async (text) => (await open(text).run(typing(null), { seed: 0 })).closing;
  expect(await run(view + write + look)).toBe('[True, True, True]\n');
  expect(await run(view + look)).toBe('[False, False, False]\n');
});
