/**
 * A class on the embedded Python, from Canvas's zip to the pages and the filled sheet: against a
 * tenth of that class or, with `--against PATH`, against another build. `--students N` sets its size.
 */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { downloadOf, type Files, type Pupil, sheetOf, zipOf } from '../scripts/downloads/pack.js';
import { isInstalled, PYFINAL, SCRATCH, type Suite } from './measure.js';

const STUDENTS = 300;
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

export function pupilsOf(size: number): Pupil[] {
  return Array.from({ length: size }, (_, at) => {
    return { first: 'Student', last: `No${at}`, id: 4000 + at, files: filesOf(at) };
  });
}

async function measure(pyfinal: string[], size: number): Promise<number[]> {
  const pupils = pupilsOf(size);
  const folder = mkdtempSync(join(SCRATCH, 'class-'));
  const [zip, sheet, out, report] = ['submissions.zip', 'export.csv', 'out', 'time'].map((name) =>
    join(folder, name),
  );
  writeFileSync(zip, await zipOf(downloadOf('canvas', pupils)));
  writeFileSync(sheet, sheetOf('canvas', pupils));

  const flags = ['--python', 'embedded', '--final', '--gradebook', sheet, '--out', out];
  const grade = [...pyfinal, 'grade', zip, ...flags];
  const { stderr } = spawnSync('time', ['-q', '-f', '%e %U %S %M', '-o', report, ...grade], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const rows = readFileSync(join(out, 'gradebook.csv'), 'utf8').match(/Period 1,100,/g) ?? [];
  if (rows.length !== size)
    throw new Error(`${rows.length} of ${size} got full marks: ${String(stderr)}`);
  const [seconds, user, system, kibibytes] = readFileSync(report, 'utf8').split(' ').map(Number);
  return [seconds, user + system, kibibytes / 1024];
}

function compare(ours: number[], peer: number[], name: string): void {
  ['seconds', 'CPU seconds', 'MiB in the largest process'].forEach((unit, at) => {
    const figures = `${ours[at].toFixed(1)}, against ${peer[at].toFixed(1)} for ${name}`;
    console.log(`${unit}: ${figures}: ${(ours[at] / peer[at]).toFixed(2)} times as much`);
  });
}

export const run: Suite = async ({ against, students }) => {
  if (!isInstalled('time')) return console.log('Skipped: it needs GNU time.');
  const size = Number(students ?? STUDENTS);
  const peer = against === undefined ? PYFINAL : [process.execPath, resolve(against)];
  const peerSize = against === undefined ? Math.ceil(size / 10) : size;
  // A build's first grading makes its snapshot.
  for (const pyfinal of new Set([PYFINAL, peer])) await measure(pyfinal, 1);
  console.log(`${size} students, ${size * EXERCISES.length} programs`);
  const [ours, theirs] = [await measure(PYFINAL, size), await measure(peer, peerSize)];
  compare(ours, theirs, against ?? `${peerSize} students`);
};
