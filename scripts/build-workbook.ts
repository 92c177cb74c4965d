/** Builds the script, the worker, the style sheet and the licences that `task --page` puts together. */
import { build } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { licencesOf } from './licences/packages.js';

const WORKBOOK = 'src/lib/grading/workbook';
const FOLDER = 'dist/pages/workbook';

const { metafile } = await build({
  entryPoints: {
    page: `${WORKBOOK}/browser/main.tsx`,
    worker: `${WORKBOOK}/worker/main.ts`,
    style: `${WORKBOOK}/styles/workbook.css`,
  },
  outdir: FOLDER,
  bundle: true,
  minify: true,
  legalComments: 'none',
  metafile: true,
  target: ['chrome110', 'firefox121', 'safari17'],
  // Pyodide's script uses these only on Node, or to find files that the worker hands to it.
  external: ['node:*', 'ws'],
  define: { 'import.meta.url': '""' },
});

const python = readFileSync('scripts/licences/python.txt', 'utf8');
writeFileSync(`${FOLDER}/licences.txt`, `${licencesOf(metafile)}\n\n${python}`);
