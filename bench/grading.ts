/** Grading a class: against a shell loop that only runs Python, and on one Python against the other. */
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { peakWithChildren } from './grading/memory.js';
import {
  isInstalled,
  type Job,
  PYFINAL,
  realPython,
  SCRATCH,
  type Suite,
  timeInTurn,
  type Timing,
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

function row({ seconds }: Timing, peer: number, target = '-'): object {
  return {
    seconds: seconds.toFixed(2),
    'peer seconds': peer.toFixed(2),
    ratio: (seconds / peer).toFixed(2),
    'at most': target,
  };
}

function checkAgreement(timings: Timing[]): void {
  const verdicts = timings.map(({ output }) => resultsOf(output).map(({ verdict }) => verdict));
  if (new Set(verdicts.map(String)).size > 1) throw new Error('the Python changed a verdict');
}

export const run: Suite = async ({ full }) => {
  if (!isInstalled('python3') || !isInstalled('bwrap')) {
    return console.log('Skipped: python3 or bubblewrap is missing.');
  }
  const python = realPython();
  const folder = makeClass(STUDENTS);
  const onBoth = (path: string): Job[] =>
    [python, 'embedded'].map((one) => grading(path, one, 'on'));
  const oneFile = onBoth(join(MODELS[0], 'FinalProject6.py'));
  // The embedded Python's first use makes its snapshot.
  timeInTurn(oneFile, 1);
  const [file, embeddedFile] = timeInTurn(oneFile, 5);
  const classes = timeInTurn([grading(folder, python, 'off'), ...onBoth(folder)], full ? 3 : 1);
  const [bare, sandboxed, embedded] = classes;
  checkAgreement(classes);

  const results = resultsOf(bare.output);
  const runs = results.reduce((sum, { cases }) => sum + cases.length, 0);
  console.log(`${STUDENTS} students, ${results.length} programs, ${runs} cases, with ${python}`);
  const table: Record<string, object> = {
    'class, embedded / sandbox on': row(embedded, sandboxed.seconds, '3'),
    'one file, embedded / sandbox on': row(embeddedFile, file.seconds, '5'),
  };
  if (full) {
    const [loop] = timeInTurn([shellLoop(results, python)], 1);
    table['sandbox off / shell loop'] = row(bare, loop.seconds, '0.75');
    table['sandbox on / shell loop'] = row(sandboxed, loop.seconds);
    // A shared machine's speed drifts, so the class is timed again on both sides of the long run.
    const sizes = [folder, makeClass(10 * STUDENTS), folder];
    const [before, large, after] = timeInTurn(
      sizes.map((one) => grading(one, python, 'off')),
      1,
    );
    table['ten classes / one class'] = row(large, (before.seconds + after.seconds) / 2, '11');
  } else {
    console.log('The shell loop and ten times the class are skipped: they need --full.');
  }
  console.table(table);
  const { command } = grading(folder, 'embedded', 'on');
  const memory = await peakWithChildren({ command: [...command, '--jobs', '1'] });
  console.log(`One embedded job with the grader itself: ${memory} MiB at its peak (at most 400).`);
};
