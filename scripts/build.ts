/** Builds the binary into dist/: the bundle, its loader, its bytecode and the licences of what it holds. */
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Sink, Streams } from '../src/lib/terminal/streams.js';
import type { load } from '../src/program/load.js';

const BUNDLE = 'dist/pyfinal.cjs';
const BYTECODE = 'dist/pyfinal.bytecode';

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

const COMMON: BuildOptions = { bundle: true, platform: 'node', format: 'cjs', target: 'node20' };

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

async function bundle(): Promise<Metafile> {
  await build({ ...COMMON, entryPoints: ['src/program/load.ts'], outfile: 'dist/load.cjs' });
  const { metafile } = await build({
    ...COMMON,
    entryPoints: ['src/cli.ts'],
    outfile: BUNDLE,
    banner: { js: '(function (module, require) {"use strict";' },
    footer: { js: '})' },
    plugins: [withoutChildProcess, withoutColorGuess],
    minifyWhitespace: true,
    legalComments: 'none',
    metafile: true,
  });
  escapeToAscii(BUNDLE);
  return metafile;
}

/** esbuild escapes other characters in strings, but leaves them in regular expressions. */
function escapeToAscii(file: string): void {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/[\u0080-\uffff]/g, escape));
}

async function saveBytecode(): Promise<void> {
  const loader = createRequire(import.meta.url)('../dist/load.cjs') as { load: typeof load };
  const { main, script } = loader.load();
  for (const [commandLine, input = ''] of WARM_UP_RUNS) {
    const exitCode = await main(commandLine.split(' '), silentStreams(input));
    if (exitCode !== 0) throw new Error(`"${commandLine}" ended with code ${exitCode}`);
  }
  writeFileSync(BYTECODE, script.createCachedData());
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
  writeFileSync('dist/BUNDLED-LICENCES.txt', notices.join('\n\n'));
}

// V8 checks only the length of the source, so bytecode must never outlive its bundle.
rmSync(BYTECODE, { force: true });
saveLicences(await bundle());
await saveBytecode();
