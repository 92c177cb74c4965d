import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { PseudoTerminal } from '../../scripts/drive/terminal.js';
import { BINARY, scratchFolder } from '../support/binary.js';
import { inFullRun } from '../support/full-run.js';
import { folderOf, grade, gradeByStudent, PYTHON, RIGHT_PRIME } from '../support/grading.js';
import { UNCLEAR_LETTERS, withPython, WRONG_PRIME } from '../support/grading.js';
import { run } from '../support/run.js';

const scratch = scratchFolder();
const at = folderOf(scratch, {
  'right/prime.py': RIGHT_PRIME,
  'wrong/prime.py': WRONG_PRIME,
  'unclear/letters.py': UNCLEAR_LETTERS,
  'unnamed/homework.py': RIGHT_PRIME,
  'unnamed/.hidden/x': '',
});
const file = (text) => join(folderOf(scratch, { 'verdicts.csv': text }), 'verdicts.csv');

describe('mistakes get one line and exit 2', () => {
  test.each([
    [[`${at}/missing`], /cannot read ".*missing": no such file/],
    [[folderOf(scratch, {})], /nothing to grade: .* it has no files/],
    [[`${at}/unnamed`], /homework.py.*use --exercise/],
    [[at, '--exercise', 'primes'], /"primes" is not an exercise: use pig-latin/],
    [[at, '--python', '/no/python'], /"\/no\/python" is not a Python that runs/],
    [[at, '--run', 'no-such-program {}'], /is not a program on the path/],
    [[at, '--run', 'node'], /write \{\} there/],
    [[at, '--run', 'node "{}'], /never closed/],
    [[at, '--timeout', '0'], /--timeout: "0" is not a time limit/],
    [[at, '--jobs', '0'], /--jobs: "0" is not a number of jobs/],
    [[at, '--json', '--format', 'csv'], /different reports/],
    [
      [at, '--verdicts', file('right,prime,pass\nwrong,prime,maybe')],
      /line 2: "maybe" is not a verdict/,
    ],
    [[at, '--verdicts', file('right,prime')], /is not a decision/],
    [
      [at, '--verdicts', file('right,prime,pass,2'), '--out', scratch],
      /line 1: "2" is not a number of points/,
    ],
    [[at, '--assignment', `${at}/none.yaml`], /cannot read ".*none.yaml"/],
    [[at, '--assignment', 'assignments/final.yaml', '--final'], /--assignment.*--final/],
    [[at, '--out', `${at}/results`], /--out: .* would pass for a student's work/],
    [[at, '--out', 'package.json'], /--out: cannot write "package.json"/],
    [[at, '--out', 'package.json/results'], /--out: cannot write "package.json.results"/],
    [[at, '--out', folderOf(scratch, { feedback: 'Notes' })], /--out: cannot write ".*feedback"/],
    [[at, '--gradebook', 'examples/canvas/export.csv'], /--gradebook needs --out/],
    [[at, '--column', 'Final'], /give that with --gradebook/],
  ])('%#: %j', async (args, message) => {
    const { stdout, stderr, code } = await run(['grade', ...args]);
    expect({ stdout, code }).toEqual({ stdout: '', code: 2 });
    expect(stderr).toMatch(/^pyfinal grade: .*\n$/);
    expect(stderr).toMatch(message);
  });
});

withPython('grading', () => {
  test('one wrong program gets a remark', () => {
    const { stdout, stderr, code } = grade(['wrong/prime.py'], { cwd: at });
    expect({ stderr, code }).toEqual({ stderr: '', code: 1 });
    expect(stdout.split('\n')).toEqual([
      'wrong/prime.py (prime): fail',
      '  The program gives a wrong answer.',
      '  input:        0',
      '  expected:     0 is not prime',
      '  got:          prime',
      expect.stringMatching(/^ {2}printed by: +line 2: print/),
      '  values there: n = 0',
      expect.stringMatching(/^ {2}likely cause: .*below 2/),
      '',
      expect.stringMatching(/^Ran on CPython 3\.[\d.]+$/),
      '',
    ]);
  });

  test.each([
    ['right', 0],
    ['right unclear', 3],
    ['unclear wrong', 1],
    ['right --final', 1],
    ['unnamed --exercise 6', 0],
  ])('%s exits %i', (args, code) => expect(grade(args.split(' '), { cwd: at }).code).toBe(code));

  test("under --final the students' results set the code", () => {
    expect(grade(['examples/class/student-03', '--final']).code).toBe(3);
    const decided = file('student-03,letters,pass\nstudent-03,13,pass');
    expect(grade(['examples/class/student-03', '--final', '--verdicts', decided]).code).toBe(0);
  });

  test('--verdicts takes a file as a spreadsheet saves it, and names a row that fits nothing', () => {
    const decided = file(
      '\ufeffStudent;Exercise;Verdict\r\nunclear;10;PASS\r\nright;prime;fail\r\nnobody;dmv;pass\r\n',
    );
    const { stdout, stderr } = grade(
      ['right', 'unclear', '--verdicts', decided, '--format', 'csv'],
      { cwd: at },
    );
    expect(stdout).toBe('student,prime,letters,passed\nright,fail,,0\nunclear,,pass,1\n');
    expect(stderr).toContain('"nobody" has no dmv');
  });

  test("a points column on the teacher's own scale, which the first release passed over, only gets a note", () => {
    const decided = file('student,exercise,verdict,points\nunclear,10,pass,85');
    expect(grade(['unclear', '--verdicts', decided], { cwd: at })).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('The row holds without its points'),
    });
  });

  test('a regrade agrees, and another seed draws other cases', () => {
    const cases = (...flags) => gradeByStudent([`${at}/right`, ...flags]).right.cases;
    const first = cases();
    expect(cases('--seed', '0')).toEqual(first);
    expect(cases('--seed', '1')).not.toEqual(first);
  });

  test('--strict wants the words of pyfinal and no others', () => {
    const bare =
      'n = int(input())\nprint(n, " is", "prime" if n > 1 and all(n % d for d in range(2, n)) else "not\\nprime")';
    const folder = folderOf(scratch, {
      'bare/prime.py': bare,
      'prompts/prime.py': bare.replace('input()', 'input("n? ")'),
    });
    const results = gradeByStudent([folder, '--strict']);
    expect(results.bare.verdict).toBe('pass');
    expect(results.prompts.reason).toContain('under --strict a prompt is output too');
  });

  test('a file that cannot be read does not stop the rest', () => {
    const folder = folderOf(scratch, {
      'a/prime.py': '',
      'b/prime.py': RIGHT_PRIME,
      'c/prime.py': Buffer.from([80, 75, 3, 4, 0, 200]),
    });
    truncateSync(join(folder, 'a/prime.py'), 2 ** 25);
    const { a, b, c } = gradeByStudent([folder]);
    expect([a.verdict, b.verdict, c.verdict]).toEqual(['review', 'pass', 'fail']);
    expect(a.reason).toBe('cannot be read: it is over 16 MiB');
    expect(grade([join(folder, 'a')])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('cannot read'),
    });
  });

  test('a hard-coded year is named even while it is right', () => {
    const code = `born = int(input())\nprint(${new Date().getFullYear()} - born, 2035 - born)`;
    const { one } = gradeByStudent([folderOf(scratch, { 'one/age.py': code })]);
    expect(one).toMatchObject({
      verdict: 'pass',
      reason: expect.stringContaining('wrong next year'),
    });
  });
});

test('--run takes another language, and gives no word to a shell', () => {
  const code = `printf 'Enter number 1: '; read n
    echo "$n feet is $((n * 1000 / 3 / 1000)).$(printf %03d $((n * 1000 / 3 % 1000))) yards"`;
  const folder = folderOf(scratch, {
    'a b;$(exit)/converter.sh': code,
    'wrong/converter.sh': 'read n; echo $((n * 3))',
  });
  const results = gradeByStudent([folder, '--run', 'sh {} "$(exit 1)" ; false']);
  expect(results['a b;$(exit)'].verdict).toBe('pass');
  expect(results.wrong.reason).toContain('multiplies by 3');
});

test("pyfinal's own commands pass, in games too", () => {
  const names = ['username', ...inFullRun('guess', 'rps', '8ball', 'age')];
  const code = (name) => `exec "${process.execPath}" "${BINARY}" ${name}`;
  const folder = folderOf(
    scratch,
    Object.fromEntries(names.map((name) => [`by-${name}/${name}.sh`, code(name)])),
  );
  const results = Object.values(gradeByStudent([folder, '--run', 'sh {}', '--timeout', '20']));
  expect(results.map(({ verdict }) => verdict)).toEqual(names.map(() => 'pass'));
});

test('rps: three draws in a row are chance, where the draws cannot be steered', () => {
  const counter = JSON.stringify(`${folderOf(scratch, { count: '0' })}/count`);
  const code = `echo "rock, paper or scissors?"
read mine || exit
n=$(($(cat ${counter}) + 1)); echo $n > ${counter}
theirs=$(echo rock paper scissors | cut -d ' ' -f $((n / 3 % 3 + 1)))
[ $n -ge 10 ] && [ $n -le 15 ] && theirs=$mine
case $mine-$theirs in
  $mine-$mine) echo "$mine vs $theirs, draw" ;;
  rock-scissors|paper-rock|scissors-paper) echo "$mine vs $theirs, you win" ;;
  *) echo "$mine vs $theirs, you lose" ;;
esac`;
  const folder = folderOf(scratch, { 'ann/rps.sh': code });
  const results = Object.values(gradeByStudent([folder, '--run', 'sh {}', '--sandbox', 'off']));
  expect(results.map(({ verdict }) => verdict)).toEqual(['pass']);
});

withPython('on a terminal', () => {
  test('a progress bar shows meanwhile, and is gone afterwards', async () => {
    const slow = 'import time\nend = time.time() + 30\nwhile time.time() < end: pass';
    const folder = folderOf(scratch, { 'a/prime.py': slow, 'b/prime.py': slow });
    const terminal = new PseudoTerminal(
      `pyfinal grade ${folder} --python ${PYTHON} --sandbox off --jobs 1 --timeout 1`,
    );
    expect(await terminal.finished()).toBe(1);
    expect(terminal.raw).toContain('Graded 1 of 2');
    expect(terminal.screen()).toMatch(/^student +prime +passed\n/);
  });

  test('a narrow one gets numbers for headings, and lines that break between words', async () => {
    const terminal = new PseudoTerminal(
      `pyfinal grade examples/class --python ${PYTHON} --sandbox off`,
      { columns: 72 },
    );
    expect(await terminal.finished()).toBe(1);
    expect(terminal.screen()).toMatch(/^student +2 +3 +4 +6 +9 +10 +13 +passed\n/);
    expect(terminal.screen()).toContain('2=pig-latin 3=feet-to-yards');
    expect(terminal.screen()).toMatch(/likely cause: with an even .* the\n {16}two middle numbers/);
  });
});
