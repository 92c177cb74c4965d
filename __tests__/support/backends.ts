/** For tests that drive a back end directly. */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { PYTHON } from './grading.js';

/** Opens a back end at its first use, and gives a function that runs a program on it once. */
export function running(open) {
  let backend;
  afterAll(() => backend?.close());
  const runs = async (files, ...options) => {
    backend ??= open();
    const texts = typeof files === 'string' ? { 'main.py': files } : files;
    const runner = backend.open(
      Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text) })),
    );
    const results = [];
    for (const { typed = [], ...rest } of options) {
      const lines = [...typed];
      const speaker = () => ({ line: lines.shift() ?? null, role: 'data' });
      results.push(await runner.run(speaker, { seed: 1, ...rest }));
    }
    await runner.close();
    return results;
  };
  const run = async (files, options = {}) => (await runs(files, options))[0];
  return Object.assign(run, { runs });
}

/** A Python of its own in `parent`, with these files among its packages. Gives its `bin`. */
export function virtualPython(parent: string, packages: Record<string, string>): string {
  const folder = mkdtempSync(join(parent, 'python-'));
  execFileSync(PYTHON, ['-m', 'venv', '--without-pip', folder]);
  const where = 'import sysconfig; print(sysconfig.get_path("purelib"))';
  const site = String(execFileSync(join(folder, 'bin/python'), ['-c', where])).trim();
  Object.entries(packages).forEach(([name, text]) => writeFileSync(join(site, name), text));
  return join(folder, 'bin');
}

export function isRunnable(python: string): boolean {
  return spawnSync(python, ['-c', '']).status === 0;
}
