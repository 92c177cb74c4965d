/** Grading a class, against a serial shell loop that only runs Python on the same inputs. */
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  isInstalled,
  type Job,
  PYFINAL,
  realPython,
  SCRATCH,
  type Suite,
  timeInTurn,
} from './measure.js';

const STUDENTS = 30;
/** Two of the example class, who have six programs each. */
const MODELS = ['student-01', 'student-03'].map((name) =>
  fileURLToPath(new URL(`../examples/class/${name}`, import.meta.url)),
);

interface Graded {
  file: string;
  verdict: string;
  cases: { input: string }[];
}

function makeClass(students: number): string {
  const folder = join(SCRATCH, `class-${students}`);
  for (let student = 0; student < students; student++) {
    cpSync(MODELS[student % MODELS.length], join(folder, `student-${student}`), {
      recursive: true,
    });
  }
  return folder;
}

function grading(folder: string, python: string, sandbox: string): Job {
  const flags = ['--json', '--python', python, '--sandbox', sandbox];
  return { command: [...PYFINAL, 'grade', folder, ...flags], exitCodes: [0, 3] };
}

function resultsOf(output: string): Graded[] {
  return output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as Graded);
}

/** One run for each case in the report. The grader's search for an input's shape is on top of those. */
function shellLoop(results: Graded[], python: string): Job {
  const folder = join(SCRATCH, 'inputs');
  mkdirSync(folder, { recursive: true });
  const runs = results.flatMap(({ file, cases }, program) =>
    cases.map(({ input }, index) => {
      const path = join(folder, `${program}-${index}`);
      writeFileSync(path, input);
      return `${file}|${path}\n`;
    }),
  );
  const list = join(folder, 'list');
  writeFileSync(list, runs.join(''));
  const script = 'while IFS="|" read -r file input; do "$0" "$file" < "$input" 2>&1; done; true';
  return { command: ['sh', '-c', script, python], input: list };
}

export const run: Suite = ({ full }) => {
  if (!isInstalled('python3')) return console.log('Skipped: python3 is missing.');
  const python = realPython();
  const folder = makeClass(STUDENTS);
  const modes = isInstalled('bwrap') ? ['off', 'on'] : ['off'];
  const rounds = full ? 3 : 1;
  const ours = timeInTurn(
    modes.map((mode) => grading(folder, python, mode)),
    rounds,
  );
  const results = resultsOf(ours[0].output);
  const verdicts = ours.map(({ output }) =>
    resultsOf(output)
      .map(({ verdict }) => verdict)
      .join(),
  );
  if (new Set(verdicts).size > 1) throw new Error('the sandbox changed a verdict');

  const runs = results.reduce((sum, { cases }) => sum + cases.length, 0);
  console.log(`${STUDENTS} students, ${results.length} programs, ${runs} cases, with ${python}`);
  const [loop] = timeInTurn([shellLoop(results, python)], 1);
  const row = (seconds: number, peer: number, target = '-'): object => ({
    seconds: seconds.toFixed(1),
    'peer seconds': peer.toFixed(1),
    ratio: (seconds / peer).toFixed(2),
    'at most': target,
  });
  const table: Record<string, object> = {
    'sandbox off / shell loop': row(ours[0].seconds, loop.seconds, '0.75'),
  };
  if (ours.length > 1) table['sandbox on / shell loop'] = row(ours[1].seconds, loop.seconds);
  else console.log('The sandbox is skipped: bubblewrap is missing.');
  if (full) {
    // A shared machine's speed drifts, so the class is timed again on both sides of the long run.
    const classes = [folder, makeClass(10 * STUDENTS), folder];
    const [before, large, after] = timeInTurn(
      classes.map((one) => grading(one, python, 'off')),
      1,
    ).map(({ seconds }) => seconds);
    table['ten classes / one class'] = row(large, (before + after) / 2, '11');
  } else {
    console.log('Ten times the class is skipped: it needs --full.');
  }
  console.table(table);
};
