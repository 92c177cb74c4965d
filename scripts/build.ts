/**
 * Builds the binary. A start pays for each file that it opens and each byte that it parses, so an
 * exercise gets one file that holds the program with no other command. bin/pyfinal.cjs picks one.
 */
import { build, type BuildOptions, type Metafile } from 'esbuild';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMANDS, GROUPS, otherNames } from '../src/commands/index.js';
import { licencesOf } from './licences/packages.js';

const FOLDER = 'dist/binary';
const EMBEDDED_PYTHON = 'src/lib/grading/runners/embedded/process/main.ts';
const EXERCISE_GROUPS = GROUPS.slice(0, 2);

/** What the prompts use of their packages. None of our classes is in here, so none exists twice. */
const PROMPT_PACKAGES = {
  '@inquirer/core': '*',
  '@inquirer/prompts': '{ input, select }',
  'fast-wrap-ansi': '*',
};
const PROMPTS_FILE = './prompts.cjs';

const OPTIONS = {
  outdir: FOLDER,
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  // Node starts CommonJS sooner than a module.
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.dirname': '__dirname', 'import.meta.url': 'undefined' },
  minify: true,
  legalComments: 'none',
  metafile: true,
} satisfies BuildOptions;

function bundleWhole(): Promise<{ metafile: Metafile }> {
  return build({ ...OPTIONS, entryPoints: { whole: 'src/cli.ts' } });
}

async function bundlePromptPackages(): Promise<void> {
  const contents = Object.entries(PROMPT_PACKAGES)
    .map(([name, exported]) => `export ${exported} from '${name}';`)
    .join('');
  const outfile = join(FOLDER, PROMPTS_FILE);
  await build({ ...OPTIONS, stdin: { contents, resolveDir: '.' }, outdir: undefined, outfile });
}

/** The program for a command line that names `word`, or one of `others` that mean the same. */
async function bundleFor(word: string, others: string[]): Promise<void> {
  const otherCommands = COMMANDS.filter(({ name }) => name !== word);
  const neverLoaded = ['program/menu', ...otherCommands.map(({ name }) => `commands/${name}`)];
  await build({
    ...OPTIONS,
    entryPoints: { [`for-${word}`]: 'src/cli.ts' },
    external: [PROMPTS_FILE, ...neverLoaded.map((module) => `./src/${module}.ts`)],
    alias: {
      ...Object.fromEntries(Object.keys(PROMPT_PACKAGES).map((name) => [name, PROMPTS_FILE])),
      // Commander imports it for subcommands that are separate programs, and it is slow to load.
      'node:child_process': './scripts/empty.cjs',
    },
  });
  for (const other of others) {
    writeFileSync(`${FOLDER}/for-${other}.cjs`, `module.exports = require('./for-${word}.cjs');\n`);
  }
}

rmSync(FOLDER, { recursive: true, force: true });
const whole = await bundleWhole();
await bundlePromptPackages();
const python = await build({ ...OPTIONS, entryPoints: { 'embedded-python': EMBEDDED_PYTHON } });
writeFileSync(`${FOLDER}/LICENCES.txt`, licencesOf(whole.metafile, python.metafile));
await bundleFor('--version', ['-V', '--help', '-h']);
for (const listing of COMMANDS) {
  if (EXERCISE_GROUPS.includes(listing.group)) await bundleFor(listing.name, otherNames(listing));
}
