import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import yauzl from 'yauzl';
import { downloadOf, sheetOf, zipOf } from '../../../scripts/downloads/pack.js';
import { entriesFor } from '../../../src/lib/grading/reports/feedback-zip.js';
import { notesOn, outFiles } from '../../../src/lib/grading/reports/out-files.js';
import { resultKeys } from '../../../src/lib/grading/results/result-keys.js';
import { scratchFolder } from '../../support/binary.js';
import { bookOf, gradingOf } from '../../support/gradebook.js';
import {
  folderOf,
  grade,
  RIGHT_PRIME,
  UNCLEAR_LETTERS,
  withPython,
  WRONG_PRIME,
} from '../../support/grading.js';
import { jsonLines } from '../../support/run.js';

const scratch = scratchFolder();
const PUPILS = [
  {
    first: 'Student',
    last: 'One',
    id: 11,
    files: { 'prime.py': RIGHT_PRIME, 'letters.py': UNCLEAR_LETTERS },
  },
  { first: 'Student', last: 'Two', id: 12, late: true, files: { 'prime.py': WRONG_PRIME } },
  { first: 'Student', last: 'Three', id: 13, files: { 'prime.docx': 'PK' } },
];

async function deskFor(site) {
  const cwd = folderOf(scratch, {
    'download.zip': await zipOf(downloadOf(site, PUPILS)),
    'export.csv': sheetOf(site, PUPILS),
    'unit.yaml':
      'partial: 0.5\nparts: [exercises: { prime: { points: 4 }, letters: { points: 6 } }]',
  });
  const flags = '--assignment unit.yaml --gradebook export.csv --out results --json';
  const column = site === 'moodle' ? [] : ['--column', 'Final'];
  return {
    cwd,
    run: (...more) => grade(['download.zip', ...flags.split(' '), ...column, ...more], { cwd }),
    sheet: () => readFileSync(join(cwd, 'results/gradebook.csv'), 'utf8'),
    feedback: () => unzipped(join(cwd, 'results/feedback.zip')),
  };
}

async function unzipped(file) {
  const zip = await promisify(yauzl.fromBuffer)(readFileSync(file));
  const entries = [];
  await new Promise((done) => zip.on('entry', (entry) => entries.push(entry)).on('end', done));
  const read = promisify(zip.openReadStream.bind(zip));
  const texts = entries.map(async (one) => [one.fileName, String(await buffer(await read(one)))]);
  return Object.fromEntries(await Promise.all(texts));
}

withPython('from a download to the sheet', () => {
  test("Moodle: marks wait for their reviews, and the first release's verdicts still apply", async () => {
    const { cwd, run, sheet, feedback } = await deskFor('moodle');
    const blank = sheetOf('moodle', PUPILS);
    expect(run().stderr).toMatch(/no mark in gradebook.csv yet.*"Student One", "Student Three"/);
    expect(sheet()).toBe(blank.replace('Two",Submitted,', '$&20'));

    const verdicts = [
      'Student One_11_assignsubmission_file,FinalProject10,pass',
      'Student Three,prime,pass,3,Hand in a .py file',
    ];
    writeFileSync(join(cwd, 'verdicts.csv'), verdicts.join('\n'));
    expect(run('--verdicts', 'verdicts.csv').code).toBe(1);
    expect(sheet().split('\n').slice(1, 4)).toEqual([
      '"Participant 11","Student One",Submitted,100,100.00,Yes,-,',
      '"Participant 12","Student Two",Submitted,20,100.00,Yes,-,',
      '"Participant 13","Student Three",Submitted,30,100.00,Yes,-,prime: Hand in a .py file',
    ]);
    expect(await feedback()).toEqual({
      'Student One_11_assignsubmission_file/feedback.html':
        expect.stringContaining('10 of 10 points'),
      'Student Two_12_assignsubmission_file/feedback.html':
        expect.stringContaining('2 of 10 points'),
      'Student Three_13_assignsubmission_file/feedback.html': expect.stringContaining('a .py file'),
    });
  });

  test('Canvas: each program goes back under its own name, with comments after it', async () => {
    const { run, feedback } = await deskFor('canvas');
    const { stdout, stderr } = run();
    expect(jsonLines(stdout).at(-1)).toMatchObject({
      name: expect.stringContaining('Two'),
      id: '12',
      late: true,
      points: 2,
    });
    expect(stderr).toMatch(/send them their page: "[^"]*Three[^"]*"\n/);
    const files = await feedback();
    expect(Object.keys(files).sort()).toEqual(
      Object.keys(downloadOf('canvas', PUPILS.slice(0, 2))).sort(),
    );
    const [program, comments] = files['twostudent_LATE_12_880003_prime.py'].split('\n\n');
    expect(`${program}\n`).toBe(WRONG_PRIME);
    expect(comments).toMatch(/^\n(# .*\n)+$/);
    expect(comments).toMatch(/fail, 2 of 4.*likely cause/s);
  });

  test('a later run keeps the results of what has not changed, and the sheet', () => {
    const cwd = folderOf(scratch, {
      'class/ann/prime.py': RIGHT_PRIME,
      'class/bob/prime.py': WRONG_PRIME,
      'export.csv': 'Student,ID,Section,Quiz (7)\nPoints Possible,,,10\nann,1,A,\nbob,2,A,\n',
    });
    const run = (...flags) => grade(['class', '--out', 'results', '--json', ...flags], { cwd });
    const first = run('--gradebook', 'export.csv');
    expect(first.stderr).toMatch(/run: pyfinal review results\n$/);
    const again = run();
    expect(again.stdout).toBe(first.stdout);
    expect(again.stderr).toContain('kept the results of 2 programs from the last run, and ran 0');

    writeFileSync(join(cwd, 'class/bob/prime.py'), `${RIGHT_PRIME}# mended`);
    expect(run().stderr).toContain('kept the results of 1 program from the last run, and ran 1');
    expect(readFileSync(join(cwd, 'results/gradebook.csv'), 'utf8')).toContain('bob,2,A,10');
    expect(run('--seed', '1').stderr).not.toContain('kept the results');
    expect(run('--seed', '1', '--rerun').stderr).not.toContain('kept the results');
  });

  test('a student who checks one file is told where their page is', () => {
    const cwd = folderOf(scratch, { 'prime.py': RIGHT_PRIME });
    const { stderr } = grade(['prime.py', '--out', 'mine'], { cwd });
    const page = /The page with the feedback is (.*)/.exec(stderr)[1];
    expect(readFileSync(join(cwd, page), 'utf8')).toContain('is right on');
  });
});

test("a comment on unread work goes into Canvas's zip, or a note says that it cannot", () => {
  const people = { ann: { pass: 'prime', unread: '?' }, bob: { unread: '?' } };
  const verdicts = 'ann,unread,ignore,,No Word files\nbob,unread,ignore,,Hand in a .py file';
  const book = bookOf(people, { site: 'canvas', verdicts });
  book.rows[0].scores[0].programs[0].feedbackFile = 'ann_1_2_prime.py';
  const [[, program]] = entriesFor(book, book.rows[0], '');
  expect(String(program)).toMatch(/# About the files that .*\n# comment: +No Word files/);
  expect(notesOn(book)).toEqual([expect.stringMatching(/send them their page: "bob"$/)]);
});

test('a saved result is good only for the same program, exercise and settings', () => {
  const [submission] = gradingOf({ ann: { pass: 'prime' } }).grading.handIn.submissions;
  const { exercise, program } = submission;
  const files = { ...exercise.files, 'data/a.txt': { file: 'a.txt', text: '' } };
  const keyOf = (change, seed = 0) => resultKeys([{ ...submission, ...change }], { seed })[0];
  const keys = [
    keyOf({}),
    keyOf({}, 1),
    keyOf({ program: [{ ...program[0], bytes: Buffer.from('other()') }] }),
    keyOf({ program: [{ ...program[0], name: 'random.py' }] }),
    keyOf({ exercise: { ...exercise, files } }),
    keyOf({ exercise: { ...exercise, settings: { ...exercise.settings, highest: 7 } } }),
  ];
  expect(new Set(keys).size).toBe(keys.length);
  expect(keyOf({ file: 'another download/prime.py' })).toBe(keys[0]);
});

test('any student gets a page of their own, under a name that any system takes', async () => {
  const keys = ['ann', 'Ann', 'a/b', 'a:b', '..', 'NUL', 'Zoë Roe', 'x'.repeat(300)];
  const source = `x = ${'('.repeat(20_000)}1${')'.repeat(20_000)}`;
  const people = Object.fromEntries(
    keys.map((key) => [key, { pass: '6', ...(key === 'ann' && { source }) }]),
  );
  const names = [];
  for await (const { name } of outFiles(bookOf(people)))
    names.push(name.replace(/-[\da-f]{8}\./, '-HASH.'));
  expect(names).toEqual([
    ...['ann', 'Ann', 'a-b', 'a-b', 'student', 'NUL'].map((name) => `feedback/${name}-HASH.html`),
    'feedback/Zoë-Roe.html',
    `feedback/${'x'.repeat(60)}.html`,
    'index.html',
  ]);
});
