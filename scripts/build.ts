/**
 * Builds the binary. A start pays for each file that it opens and each byte that it parses, so an
 * exercise gets one file that holds the program with no other command. bin/pyfinal.cjs picks one.
 */
import { build, type BuildOptions, type Metafile } from 'esbuild';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMANDS, GROUPS, otherNames } from '../src/commands/index.js';

const FOLDER = 'dist/binary';
const EXERCISE_GROUPS = GROUPS.slice(0, 2);

const OPTIONS = {
  outdir: FOLDER,
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Node starts CommonJS sooner than a module.
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.dirname': '__dirname' },
  minify: true,
  legalComments: 'none',
  metafile: true,
} satisfies BuildOptions;

function bundleWhole(): Promise<{ metafile: Metafile }> {
  return build({ ...OPTIONS, entryPoints: { whole: 'src/cli.ts' } });
}

/** The program for a command line that names `word`, or one of `others` that mean the same. */
async function bundleFor(word: string, others: string[]): Promise<void> {
  const unused = COMMANDS.filter(({ name }) => name !== word);
  await build({
    ...OPTIONS,
    entryPoints: { [`for-${word}`]: 'src/cli.ts' },
    external: unused.map(({ name }) => `./src/commands/${name}.ts`),
    // Commander imports it for subcommands that are separate programs, and it is slow to load.
    alias: { 'node:child_process': './scripts/empty.cjs' },
  });
  for (const other of others) {
    writeFileSync(`${FOLDER}/for-${other}.cjs`, `module.exports = require('./for-${word}.cjs');\n`);
  }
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
saveLicences((await bundleWhole()).metafile);
await bundleFor('--version', ['-V', '--help', '-h']);
for (const listing of COMMANDS) {
  if (EXERCISE_GROUPS.includes(listing.group)) await bundleFor(listing.name, otherNames(listing));
}
