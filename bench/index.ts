/** `npm run bench -- [SUITE...] [--data DIR] [--full] [--only ROW,...]`: see docs/speed.md. */
import { parseArgs } from 'node:util';
import type { Suite } from './measure.js';

const SUITES: Record<string, () => Promise<{ run: Suite }>> = {
  pipelines: () => import('./pipelines.js'),
  mastermind: () => import('./mastermind.js'),
  grading: () => import('./grading.js'),
  'class-size': () => import('./class-size.js'),
  regrade: () => import('./regrade.js'),
  workbook: () => import('./workbook.js'),
  mutants: () => import('./mutants.js'),
  course: () => import('./course.js'),
  copying: () => import('./copying.js'),
  connect4: () => import('./connect4.js'),
  rps: () => import('./rps.js'),
};

const { values, positionals } = parseArgs({
  options: {
    data: { type: 'string' },
    only: { type: 'string' },
    against: { type: 'string' },
    students: { type: 'string' },
    full: { type: 'boolean', default: false },
  },
  allowPositionals: true,
});

const unknown = positionals.find((name) => !(name in SUITES));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}": use ${Object.keys(SUITES).join(', ')}`);
  process.exit(2);
}

for (const name of positionals.length > 0 ? positionals : Object.keys(SUITES)) {
  console.log(`\n== ${name}`);
  const suite = await SUITES[name]();
  await suite.run(values);
}
