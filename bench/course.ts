/**
 * A teacher's own exercises, grown cases included. `--data DIR` has Refactory's programs in
 * DIR/search; without it the class is made up. `--students N` sets its size, and `--only` takes
 * calls, memory and input.
 */
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { peakWithChildren } from './grading/memory.js';
import { isInstalled, type Job, PYFINAL, SCRATCH, type Suite, timeInTurn } from './measure.js';

const STUDENTS = 1343;
/** The class that reads input is a tenth as large, since each of its programs costs more. */
const SHARE = 10;
const PYTEST = '/usr/bin/pytest';
const SEARCH = `def search(x, seq):
    place = 0
    while place < len(seq) and seq[place] < x:
        place += 1
    return place
`;
const EXAMPLES = {
  'search(30, (-4, 2, 6, 9, 15))': 5,
  'search(8, [2, 6, 9])': 2,
  'search(6, (2, 6, 9))': 1,
  'search(4, [2, 6, 9, 11])': 1,
  'search(-3, (2, 6, 9))': 0,
};

function folderOf(name: string, files: Record<string, string>): string {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(SCRATCH, name, file)), { recursive: true });
    writeFileSync(join(SCRATCH, name, file), text);
  }
  return join(SCRATCH, name);
}

/** Evenly spread over the sources, and no two alike. */
function classOf(name: string, sources: string[], size: number): string {
  const programs = Array.from({ length: size }, (_, at) => {
    const source = sources[Math.floor((at * sources.length) / size)];
    return [`s${at}/student.py`, `${source}\nAUTHOR = ${at}\n`] as const;
  });
  return folderOf(`${name}-${size}`, Object.fromEntries(programs));
}

function grading(students: string, exercise: string): Job {
  const flags = ['--exercise', exercise, '--python', 'embedded', '--json'];
  return { command: [...PYFINAL, 'grade', students, ...flags], exitCodes: [0, 1, 3] };
}

function tally(output: string): string {
  const count = (verdict: string): number =>
    output.split(`"verdict":"${verdict}","points"`).length - 1;
  return ['pass', 'fail', 'review'].map((verdict) => `${count(verdict)} ${verdict}`).join(', ');
}

function againstPytest(students: string, exercise: string): void {
  if (!isInstalled('timeout') || !isInstalled('pytest'))
    return console.log('calls: skipped without pytest');
  const tests = Object.entries(EXAMPLES).map(
    ([call, value], at) => `def test_${at}():\n    assert ${call} == ${value}\n`,
  );
  const file = join(
    folderOf('tests', { 'test_search.py': `from student import search\n${tests.join('')}` }),
    'test_search.py',
  );
  const once = `PYTHONDONTWRITEBYTECODE=1 PYTHONPATH="$s" timeout 5 ${PYTEST} -q -p no:cacheprovider "$2"`;
  const loop = {
    command: ['sh', '-c', `for s in "$1"/*; do ${once}; done; true`, 'sh', students, file],
  };
  const [ours, theirs] = timeInTurn([grading(students, exercise), loop], 1);
  const passed = theirs.output.match(/^5 passed/gm)?.length ?? 0;
  console.log(
    `calls: ${ours.seconds.toFixed(1)} s (${tally(ours.output)}), against ${theirs.seconds.toFixed(1)} s for pytest (${passed} pass)`,
  );
  console.log(
    `  ${(ours.seconds / theirs.seconds).toFixed(2)} times as long; the aim is 0.25 at most`,
  );
}

function againstOwnCases(name: string, size: number): void {
  const grown = join('examples/exercises', name);
  const plain = join(SCRATCH, `plain-${name}`);
  cpSync(grown, plain, { recursive: true });
  writeFileSync(join(plain, 'exercise.yaml'), 'grow: no\n', { flag: 'a' });
  const students = classOf(
    name,
    [`${readFileSync(join(grown, 'solution.py'), 'utf8')}print("Bye")`],
    size,
  );
  const [ours, theirs] = timeInTurn([grading(students, grown), grading(students, plain)], 1);
  const ratio = (ours.seconds / theirs.seconds).toFixed(2);
  console.log(
    `input, ${name}: ${ours.seconds.toFixed(1)} s (${tally(ours.output)}), against ${theirs.seconds.toFixed(1)} s on its own cases`,
  );
  console.log(`  ${ratio} times as long; the aim is 3 at most`);
}

export const run: Suite = async ({ data, students, only = 'calls,memory,input' }) => {
  const size = Number(students ?? STUDENTS);
  const folder = data && join(data, 'search');
  const sources = folder
    ? readdirSync(folder)
        .sort()
        .map((name) => readFileSync(join(folder, name), 'utf8'))
    : [SEARCH];
  const plan = `title: Search\ncalls:\n${Object.keys(EXAMPLES)
    .map((call) => `  - ${call}\n`)
    .join('')}`;
  const exercise = folderOf('search', { 'exercise.yaml': plan, 'solution.py': SEARCH });
  const [large, small] = [size, Math.ceil(size / SHARE)].map((count) =>
    classOf('search', sources, count),
  );
  // A build's first grading makes its snapshot.
  timeInTurn([grading(classOf('warm', [SEARCH], 1), exercise)], 1);
  console.log(`${size} programs, ${data ? 'from Refactory' : 'made up'}`);

  if (only.includes('calls')) againstPytest(large, exercise);
  if (only.includes('memory')) {
    const [most, least] = [
      await peakWithChildren(grading(large, exercise)),
      await peakWithChildren(grading(small, exercise)),
    ];
    console.log(
      `memory: ${most} MiB, against ${least} MiB for a tenth of the class: ${(most / least).toFixed(2)} times as much`,
    );
  }
  for (const name of only.includes('input') ? ['leap-year', 'letter-grade', 'tree'] : [])
    againstOwnCases(name, Math.ceil(size / SHARE));
};
