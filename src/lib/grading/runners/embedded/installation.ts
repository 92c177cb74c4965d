/** The embedded Python's files, and the process that they are handed to. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { serialize } from 'node:v8';
import { InputError } from '../../../errors.js';
import { packagePath } from '../../../package-root.js';
import { Child, PLAIN_ENVIRONMENT } from '../child.js';
import type { Kit } from './kit.js';

/** In KiB. Recursion through `lru_cache` uses V8's stack. Node has 8 MiB on each system. */
const DEEP_STACK = '--stack-size=6000';

export function brokenInstallation(complaint: string): string {
  return `the embedded Python does not start (${complaint}): install pyfinal again`;
}

export function embeddedVersion(): string {
  const lock = JSON.parse(String(readPyodide('pyodide-lock.json'))) as { info: { python: string } };
  return lock.info.python;
}

export function readKit(): Kit {
  return {
    script: String(readPyodide('pyodide.asm.mjs')),
    wasm: readPyodide('pyodide.asm.wasm'),
    library: readPyodide('python_stdlib.zip'),
    environment: { ...PLAIN_ENVIRONMENT, PYTHONHOME: '/' },
  };
}

/** process/main.ts, bundled. */
export function processScript(): string {
  return String(readPart(() => packagePath('dist/binary/embedded-python.cjs')));
}

export function pack(kit: Kit): Buffer {
  const body = serialize(kit);
  return Buffer.concat([Buffer.from(`${body.length}\n`), body]);
}

/** Node with no permission at all is the second wall: see process/walls.ts for the first. */
export function confinedNode(): string[] {
  const isStable = process.allowedNodeEnvironmentFlags.has('--permission');
  return [
    process.execPath,
    isStable ? '--permission' : '--experimental-permission',
    ...['--disallow-code-generation-from-strings', '--no-warnings'],
  ];
}

/** It may read no file, so its script is an argument and all else comes down its standard input. */
export function startProcess(packedKit: Buffer): Child {
  const child = new Child([...confinedNode(), DEEP_STACK, '--eval', processScript()]);
  child.process.stdin.write(packedKit);
  return child;
}

function readPyodide(name: string): Buffer<ArrayBuffer> {
  return readPart(() => createRequire(packagePath('package.json')).resolve(`pyodide/${name}`));
}

function readPart(find: () => string): Buffer<ArrayBuffer> {
  try {
    return readFileSync(find());
  } catch (error) {
    throw new InputError(brokenInstallation((error as Error).message.split('\n')[0]));
  }
}
