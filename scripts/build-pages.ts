/** Builds the script and the style sheets that `grade --out` puts into its pages. */
import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { licencesOf } from './licences/packages.js';

const PAGES = 'src/lib/grading/reports/pages';

const { metafile } = await build({
  entryPoints: [
    `${PAGES}/browser/main.tsx`,
    `${PAGES}/styles/teacher.css`,
    `${PAGES}/styles/student.css`,
  ],
  entryNames: '[name]',
  outdir: 'dist/pages',
  bundle: true,
  minify: true,
  metafile: true,
  // These also have the array methods that the script uses. Nested CSS is flattened for them.
  target: ['chrome110', 'firefox115', 'safari16'],
});
writeFileSync('dist/pages/LICENCES.txt', licencesOf(metafile));
