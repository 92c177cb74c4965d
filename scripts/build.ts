/** Builds the binary: its chunks, their loader, their bytecode and the licences of what they hold. */
import { build, type BuildOptions, type Metafile, type Plugin, transform } from 'esbuild';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type { Sink, Streams } from '../src/lib/terminal/streams.js';
import type * as Loader from '../src/program/load.js';

const ENTRY = 'src/cli.ts';
const FOLDER = 'dist/binary';
const LOADER = `${FOLDER}/load.cjs`;

/** V8 saves bytecode only for the functions that have run, so these runs decide what starts quickly. */
const WARM_UP_RUNS: [commandLine: string, input?: string][] = [
  ['yatzee 1 6 6 1 6'],
  ['yatzee', '1\n1 6 6 1 6\n'],
  ['mastermind', '1492 1\n2013\n'],
  ['prime --json', '7\n'],
  ['factorial 6'],
  ['feet-to-yards 10'],
  ['average', '7 7 4\n'],
  ['dedupe', '1 2 2\n'],
  ['reverse', 'abc\n'],
];

/** Commander loads `child_process` for a feature that is not used here, which slows each start. */
const withoutChildProcess: Plugin = {
  name: 'without-child-process',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ importer, path }) =>
      /node_modules[\\/]commander/.test(importer) ? { path, namespace: 'unused' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

/** On loading, picocolors would build `process.stdout` to guess at colour. We decide that ourselves. */
const withoutColorGuess: Plugin = {
  name: 'without-color-guess',
  setup(bundler) {
    bundler.onLoad({ filter: /picocolors\.js$/ }, ({ path }) => ({
      contents: `const process = {};\n${readFileSync(path, 'utf8')}`,
    }));
  },
};

/**
 * esbuild makes a chunk for each set of commands that share some code, and each file costs time to
 * load. If every command is seen to import the program, all that a start needs anyway is one chunk.
 */
const withOneCore: Plugin = {
  name: 'with-one-core',
  setup(bundler) {
    const lazyModules = new Set<string>();
    bundler.onResolve({ filter: /^\..*\.js$/ }, ({ kind, path, resolveDir }) => {
      if (kind === 'dynamic-import')
        lazyModules.add(resolve(resolveDir, path.replace(/js$/, 'ts')));
      return undefined;
    });
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      if (!lazyModules.has(path)) return undefined;
      const contents = `import ${JSON.stringify(resolve(ENTRY))};\n${readFileSync(path, 'utf8')}`;
      return { contents, loader: 'ts' };
    });
  },
};

/** esbuild splits only ES modules into chunks, so each is turned into CommonJS afterwards. */
async function bundle(): Promise<Metafile> {
  const common: BuildOptions = { bundle: true, platform: 'node', target: 'node20' };
  await build({ ...common, entryPoints: ['src/program/load.ts'], outfile: LOADER, format: 'cjs' });
  const { metafile, outputFiles } = await build({
    ...common,
    entryPoints: [ENTRY],
    outdir: FOLDER,
    format: 'esm',
    splitting: true,
    plugins: [withoutChildProcess, withoutColorGuess, withOneCore],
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
    writeFileSync(path, `(function (module, require) {"use strict";${code}})`);
  }
  return metafile;
}

async function saveBytecode(): Promise<void> {
  const { load, loaded } = createRequire(import.meta.url)(resolve(LOADER)) as typeof Loader;
  for (const [commandLine, input = ''] of WARM_UP_RUNS) {
    const exitCode = await load().main(commandLine.split(' '), silentStreams(input));
    if (exitCode !== 0) throw new Error(`"${commandLine}" ended with code ${exitCode}`);
  }
  for (const [file, { script }] of loaded)
    writeFileSync(`${file}.bytecode`, script.createCachedData());
}

function silentStreams(input: string): Streams {
  const chunks = [Buffer.from(input)];
  const sink: Sink = { isTerminal: () => false, columns: () => 80, write: () => {} };
  const noTerminal = (): Promise<never> => Promise.reject(new Error('there is no terminal'));
  return {
    stdin: { isTerminal: () => false, read: () => chunks.pop() },
    stdout: sink,
    stderr: sink,
    env: {},
    loadPrompter: noTerminal,
    loadProgressBar: noTerminal,
  };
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

// V8 checks only the length of the source, so bytecode must never outlive its chunk.
rmSync(FOLDER, { recursive: true, force: true });
saveLicences(await bundle());
await saveBytecode();
