/** How time and memory grow with the class, from Canvas's zip to the pages and the filled sheet. */
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { downloadOf, type Files, sheetOf, zipOf } from '../scripts/downloads/pack.js';
import { isInstalled, PYFINAL, SCRATCH, type Suite } from './measure.js';

const [FEW, MANY] = [30, 300];
const EXERCISES = ['pig-latin', 'feet-to-yards', 'reverse', 'prime', 'average', 'yatzee'];

/** Each program differs from every other, so that none can be graded from another's result. */
function filesOf(student: number): Files {
  return Object.fromEntries(
    EXERCISES.map((name) => {
      const solution = readFileSync(`exercises/${name}/solution.py`, 'utf8');
      return [`${name}.py`, `${solution}\nAUTHOR = ${student}\n`];
    }),
  );
}

async function measure(size: number): Promise<number[]> {
  const pupils = Array.from({ length: size }, (_, at) => {
    return { first: 'Student', last: `No${at}`, id: 4000 + at, files: filesOf(at) };
  });
  const [zip, sheet, out, report] = ['submissions.zip', 'export.csv', 'out', 'time'].map((name) =>
    join(SCRATCH, `${size}-${name}`),
  );
  writeFileSync(zip, await zipOf(downloadOf('canvas', pupils)));
  writeFileSync(sheet, sheetOf('canvas', pupils));

  const grade = [...PYFINAL, 'grade', zip, '--final', '--gradebook', sheet, '--out', out];
  const { stderr } = spawnSync('time', ['-q', '-f', '%e %U %S %M', '-o', report, ...grade], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const rows = readFileSync(join(out, 'gradebook.csv'), 'utf8').match(/Period 1,100,/g) ?? [];
  if (rows.length !== size)
    throw new Error(`${rows.length} of ${size} got full marks: ${String(stderr)}`);
  const [seconds, user, system, kibibytes] = readFileSync(report, 'utf8').split(' ').map(Number);
  return [seconds, user + system, kibibytes / 1024];
}

export const run: Suite = async () => {
  if (!isInstalled('time')) return console.log('Skipped: it needs GNU time.');
  const [few, many] = [await measure(FEW), await measure(MANY)];
  ['seconds', 'CPU seconds', 'MiB in the largest process'].forEach((unit, at) => {
    const figures = `${few[at].toFixed(1)} for ${FEW} students, ${many[at].toFixed(1)} for ${MANY}`;
    console.log(`${unit}: ${figures}, ${(many[at] / few[at]).toFixed(1)} times as much`);
  });
};
