/** Builds the binary: its chunks, and the licences of what they hold. */
import { build, type Metafile, transform } from 'esbuild';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = 'dist/binary';

/** esbuild exports through getters. A copy has plain values, which hot loops read for free. */
const PLAIN_EXPORTS = 'module.exports={...module.exports};';

/** Node starts CommonJS sooner, but esbuild splits only ES modules, so each chunk is converted. */
async function bundle(): Promise<Metafile> {
  const { metafile, outputFiles } = await build({
    entryPoints: ['src/cli.ts'],
    outdir: FOLDER,
    outExtension: { '.js': '.cjs' },
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    splitting: true,
    define: { 'import.meta.dirname': '__dirname' },
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  for (const { path, text } of outputFiles) {
    const { code } = await transform(text, {
      format: 'cjs',
      supported: { 'dynamic-import': false },
      minify: true,
    });
    writeFileSync(path, `"use strict";${code}${PLAIN_EXPORTS}`);
  }
  return metafile;
}

function saveLicences({ inputs }: Metafile): void {
  const packageFolder = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => packageFolder.exec(path)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => {
    const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    const texts = files.map((name) => readFileSync(join(folder, name), 'utf8'));
    return [`== ${folder.split('node_modules/').at(-1)}`, ...texts].join('\n\n');
  });
  writeFileSync(`${FOLDER}/LICENCES.txt`, notices.join('\n\n'));
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
saveLicences(await bundle());
