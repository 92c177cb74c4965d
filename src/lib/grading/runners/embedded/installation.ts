/** The embedded Python's files, and the process that they are handed to. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { InputError } from '../../../errors.js';
import { packagePath } from '../../../package-root.js';
import { Child } from '../child.js';
import type { Parts } from './protocol.js';

/** In KiB. Recursion through `lru_cache` uses V8's stack. Node has 8 MiB on each system. */
const DEEP_STACK = '--stack-size=6000';

/** Its files are all there, so this Node is at fault. */
export function doesNotStart(stderr: string): string {
  const lines = stderr.trim().split('\n');
  const complaint = lines.findLast((line) => /error/i.test(line)) ?? lines[0];
  const fault = `the embedded Python does not start on Node ${process.versions.node}`;
  const ways = 'use a long-term release of Node, from 20 to 26, or give --python python3';
  return `${fault} (${complaint.slice(0, 200) || 'it gives no sign of life'}): ${ways}`;
}

/** As reports give it. */
export function embeddedName(): string {
  const lock = JSON.parse(String(readPyodide('pyodide-lock.json'))) as { info: { python: string } };
  return `embedded CPython ${lock.info.python}`;
}

export function readPyodideParts(): Pick<Parts, 'script' | 'wasm' | 'library'> {
  return {
    script: String(readPyodide('pyodide.asm.mjs')),
    wasm: readPyodide('pyodide.asm.wasm'),
    library: readPyodide('python_stdlib.zip'),
  };
}

/** process/main.ts, bundled. */
export function processScript(): Buffer {
  return readPart(() => packagePath('dist/binary/embedded-python.cjs'));
}

/** Node with no permission at all is the second wall: see core/walls.ts for the first. */
export function confinedNode(): string[] {
  const isStable = process.allowedNodeEnvironmentFlags.has('--permission');
  return [
    process.execPath,
    isStable ? '--permission' : '--experimental-permission',
    ...['--disallow-code-generation-from-strings', '--no-warnings'],
  ];
}

/** It may read no file, so its script and its serialised `Parts` come down its standard input. */
export function startProcess(parts: Buffer): Child {
  const script = processScript();
  const loader = `const script = Buffer.alloc(${script.length});
    for (let at = 0; at < script.length; ) {
      at += require('fs').readSync(0, script, at, script.length - at) || process.exit();
    }
    require('vm').compileFunction(String(script), ['require'])(require);`;
  const child = new Child([...confinedNode(), DEEP_STACK, '--eval', loader]);
  [script, `${parts.length}\n`, parts].forEach((piece) => child.process.stdin.write(piece));
  return child;
}

function readPyodide(name: string): Buffer<ArrayBuffer> {
  return readPart(() => createRequire(packagePath('package.json')).resolve(`pyodide/${name}`));
}

function readPart(find: () => string): Buffer<ArrayBuffer> {
  try {
    return readFileSync(find());
  } catch (error) {
    const [complaint] = (error as Error).message.split('\n');
    throw new InputError(`the embedded Python is not whole (${complaint}): install pyfinal again`);
  }
}
