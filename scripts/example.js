/** Grades the made-up Canvas download into its gradebook, and says where the results are. */
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

const OUT = 'example-results';
const ARGUMENTS = [
  ...['grade', 'examples/canvas/submissions.zip', '--final'],
  ...['--gradebook', 'examples/canvas/export.csv', '--out', OUT],
];
// Some of the class fail and some wait for review, which the exit code says too.
const CODES_OF_VERDICTS = [0, 1, 3];

console.log(`node bin/pyfinal.cjs ${ARGUMENTS.join(' ')}\n`);
const { status, stdout } = spawnSync(process.execPath, ['bin/pyfinal.cjs', ...ARGUMENTS], {
  stdio: ['ignore', 'pipe', 'inherit'],
  encoding: 'utf8',
});
// A crash exits with 1 as well, but prints no report.
if (!CODES_OF_VERDICTS.includes(status) || !stdout) process.exit(status || 2);

console.log(stdout);
console.log(`The teacher's page: ${resolve(OUT, 'index.html')}`);
console.log(`The filled gradebook: ${resolve(OUT, 'gradebook.csv')}`);
console.log(`To review it from this folder: node bin/pyfinal.cjs review ${OUT}`);
