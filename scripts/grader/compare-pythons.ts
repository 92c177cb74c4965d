/**
 * `npx tsx scripts/grader/compare-pythons.ts [FOLDER...]`: grades each labelled program on the
 * machine's Python and on the embedded one, and exits 1 if a verdict differs.
 */
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../drive/binary.js';
import { gradeLabelled } from './labelled.js';

const PROGRAMS = join(ROOT, '__tests__/programs');
const given = process.argv.slice(2);
const folders =
  given.length > 0 ? given : readdirSync(PROGRAMS).map((name) => join(PROGRAMS, name));

let count = 0;
let differences = 0;
for (const folder of folders) {
  const [machine, embedded] = ['python3', 'embedded'].map((python) =>
    gradeLabelled(folder, ['--python', python, '--sandbox', 'on']),
  );
  for (const ours of machine) {
    const theirs = embedded.find(({ name }) => name === ours.name);
    count++;
    if (ours.verdict === theirs?.verdict) continue;
    differences++;
    console.log(`${basename(folder)}/${ours.name}`);
    console.log(`  python3: ${ours.verdict}: ${ours.reason}`);
    console.log(`  embedded: ${theirs?.verdict}: ${theirs?.reason}`);
  }
}
console.log(`${count - differences} of ${count} programs get the same verdict from both Pythons.`);
process.exitCode = differences === 0 && count > 0 ? 0 : 1;
