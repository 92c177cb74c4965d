import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../package-root.js';
import type { Backend, ProgramFile } from '../core/run.js';

const FOLDER = packagePath('src/lib/grading/python');

/** The package `harness`, as files to put on Python's path. */
export function harnessFiles(): ProgramFile[] {
  return readdirSync(join(FOLDER, 'harness'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.py'))
    .map((name) => `harness/${name.replaceAll('\\', '/')}`)
    .sort()
    .map(readFile);
}

/** The same for a Python that is too old for its annotations, which `modern` strips. */
export async function plainHarnessFiles(modern: Backend): Promise<ProgramFile[]> {
  const runner = modern.open([readFile('strip_annotations.py'), ...harnessFiles()]);
  const run = await runner.run(() => ({ line: null, role: 'leave' }), { seed: 0 });
  await runner.close();
  const texts = JSON.parse(run.closing) as Record<string, string>;
  return Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
}

function readFile(name: string): ProgramFile {
  return { name, bytes: readFileSync(join(FOLDER, name)) };
}
