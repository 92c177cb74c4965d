import { beforeAll, expect, test } from '@jest/globals';
import Papa from 'papaparse';
import { SaxesParser } from 'saxes';
import { scratchFolder } from '../../support/binary.js';
import {
  folderOf,
  grade,
  RIGHT_PRIME,
  UNCLEAR_LETTERS,
  withPython,
} from '../../support/grading.js';
import { jsonLines } from '../../support/run.js';

const scratch = scratchFolder();
const FORMULA = '=SUM(1,2)';
const MARKUP = '<b a="1">&\x1b[31m';
// eslint-disable-next-line no-control-regex
const CONTROL = /[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]/;

withPython('the reports, with names and output that must stay text', () => {
  let folder;
  beforeAll(() => {
    folder = folderOf(scratch, {
      [`${FORMULA}/prime.py`]: RIGHT_PRIME,
      [`${MARKUP}/prime.py`]:
        'input()\nprint("prime ]]></failure>\\x00\\x1b]0;x\\x07\\x1b[2J\\x9b\\u202e\\uffff")',
      'true/letters.py': UNCLEAR_LETTERS,
      'true/\x1b[1m.txt': '',
    });
  });
  const report = (format, ...more) => grade([folder, '--format', format, ...more]);

  test('text', () => {
    const { stdout, code } = report('text');
    expect(stdout).not.toMatch(CONTROL);
    expect(stdout).toContain('\\u001b[1m.txt: it is not a .py file');
    expect(code).toBe(1);
  });

  test('JSON has a line for each program, and other files go to standard error', () => {
    const { stdout, stderr } = report('json', '--seed', '9');
    const results = jsonLines(stdout);
    expect(stdout + stderr).not.toMatch(CONTROL);
    expect(stderr).toMatch(/not graded: .*\.txt/);
    expect(results.map(({ student }) => student)).toEqual([MARKUP, FORMULA, 'true']);
    expect(results[1]).toEqual({
      student: FORMULA,
      name: FORMULA,
      id: null,
      alike: [],
      late: false,
      points: 1,
      max_points: 1,
      checked: expect.arrayContaining([expect.stringContaining('not prime')]),
      remarks: [],
      question: null,
      digest: expect.stringMatching(/^sha-[\da-f]{12}$/),
      python: expect.stringMatching(/^CPython 3\./),
      file: `${folder}/${FORMULA}/prime.py`,
      exercise: 'prime',
      verdict: 'pass',
      reason: expect.stringMatching(/^is right on \d+ cases$/),
      cases: expect.arrayContaining([
        {
          input: '121\n',
          expected: '121 is not prime',
          output: 'Number: not prime\n',
          verdict: 'pass',
        },
      ]),
      seed: 9,
      version: expect.stringMatching(/^\d+\.\d+\.\d+/),
    });
  });

  test('CSV has a row for each student, and no formula', () => {
    expect(Papa.parse(report('csv', '--final').stdout.trimEnd()).data).toEqual([
      ['student', 'prime', 'letters', 'passed', 'final'],
      ['<b a="1">&\\u001b[31m', 'fail', '', '0', 'fail'],
      [`'${FORMULA}`, 'pass', '', '1', 'fail'],
      ['true', '', 'review', '0', 'fail'],
    ]);
  });

  test('JUnit parses with a strict, independent parser', () => {
    const tags = [];
    const parser = new SaxesParser();
    parser.on('opentag', (tag) => tags.push(tag));
    parser.write(report('junit').stdout).close();
    expect(tags.map(({ name }) => name).join(' ')).toBe(
      'testsuites testsuite testcase failure testsuite testcase testsuite testcase skipped',
    );
    expect({ ...tags[0].attributes }).toMatchObject({ tests: '3', failures: '1', skipped: '1' });
    expect(tags[2].attributes.classname).toBe('<b a="1">&\\u001b[31m');
    expect(tags[3].attributes.message).toContain(']]></failure>');
  });

  test('Gradescope gives a review no score and no status', () => {
    const { score, tests } = JSON.parse(report('gradescope').stdout);
    expect(score).toBe(1);
    expect(tests).toEqual([
      {
        name: `${MARKUP}: prime`,
        score: 0,
        max_score: 1,
        status: 'failed',
        output: expect.stringContaining('expected:'),
      },
      {
        name: `${FORMULA}: prime`,
        score: 1,
        max_score: 1,
        status: 'passed',
        output: expect.stringMatching(/^The program is right on \d+ cases.\nchecked: +\w/),
      },
      { name: 'true: letters', max_score: 1, output: expect.stringContaining('counts spaces') },
    ]);
  });
});
