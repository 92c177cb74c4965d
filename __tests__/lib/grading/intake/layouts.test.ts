import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { scratchFolder } from '../../../support/binary.js';
import { zipOf } from '../../../../scripts/downloads/pack.js';
import { folderOf } from '../../../support/grading.js';
import { CODE, filesOf, finderIn, findIn } from '../../../support/hand-in.js';
import { unixTest } from '../../../support/needs.js';

const scratch = scratchFolder();
const { find, findZipped } = finderIn(scratch);

test('a class has a student for each folder, even one with nothing to grade', async () => {
  const files = [
    's10/final/FinalProject6.py',
    's2/FinalProject10.py',
    's2/FinalProject2 (1).py',
    's3/essay.docx',
    's4/',
    '.git/HEAD',
  ];
  expect(await find(files)).toMatchObject({
    students: ['s2', 's3', 's4', 's10'],
    graded: ['s2 pig-latin', 's2 letters', 's10 prime'],
    notGraded: ['.git', 's3/essay.docx'],
    notes: [],
  });
});

test.each([
  [['dmv.py', 'age.py', 'old/age.py']],
  [['FinalProject6/prime.py', 'dmv/dmv.py']],
  [['Project 6/main.py', 'Project 4/reverse.py']],
])("%j is one student's folder", async (files) => {
  expect((await find(files)).students).toEqual(['.']);
});

test('students may have the names of exercises', async () => {
  expect((await find(['deal/prime.py', 'deal/age.py', 'bo/dmv.py'])).students).toEqual([
    'bo',
    'deal',
  ]);
});

test('students of one name are told apart, and a path given twice counts once', async () => {
  const { graded } = await find(['am/s1/dmv.py', 'pm/s1/dmv.py'], {
    paths: ['am', 'pm', 'am', 'am/s1/dmv.py'],
  });
  expect(graded).toEqual(['am/s1 dmv', 'pm/s1 dmv']);
});

describe.each([
  ['a folder', find],
  ['a zip', findZipped],
])('in %s', (_, look) => {
  test.each([
    [
      ['export/Final Exam/ana/prime.py', 'export/Final Exam/bo/dmv.py'],
      ['ana', 'bo'],
    ],
    [
      ['period1/ana/prime.py', 'period1/bo/dmv.py', 'Period 2/cy/age.py'],
      ['ana', 'bo', 'cy'],
    ],
    [
      ['red/ana/prime.py', 'red/bo/prime.py', 'blue/ana/dmv.py'],
      ['blue/ana', 'bo', 'red/ana'],
    ],
    [
      ['ana/prime.py', 'bo/prime.py', 'late/cy/prime.py'],
      ['ana', 'bo', 'cy'],
    ],
    [
      ['prime/ana/prime.py', 'prime/bo/prime.py'],
      ['ana', 'bo'],
    ],
  ])('wrappers and periods are looked through, with a note: %j', async (files, students) => {
    const found = await look(files);
    expect(found.students).toEqual(students);
    expect(found.notes[0]).toMatch(/each folder in .* is taken for a student/);
  });

  test('a period may number or letter its students', async () => {
    const files = [
      'period1/1/prime.py',
      'period1/2/dmv.py',
      'period2/a/age.py',
      'period2/b/rps.py',
    ];
    expect((await look(files)).students).toEqual(['1', '2', 'a', 'b']);
  });

  test("a student's own folders make no students", async () => {
    const files = [
      'ana/old/prime.py',
      'ana/new/prime.py',
      'bo/part1/dmv.py',
      'bo/part2/age.py',
      'cy/Desktop/age.py',
    ];
    const { students, notes } = await look(files);
    expect(students).toEqual(['ana', 'bo', 'cy']);
    expect(notes).toEqual([
      expect.stringMatching(/"new\/prime.py" and "old\/prime.py" all count for "ana"/),
    ]);
  });

  test('folders that may be several students are merged only with a note', async () => {
    const { students, notes } = await look([
      'ana/prime.py',
      'bo/prime.py',
      'rest/cy/dmv.py',
      'rest/di/age.py',
    ]);
    expect(students).toEqual(['ana', 'bo', 'rest']);
    expect(notes).toEqual([expect.stringMatching(/"cy" and "di" all count for "rest"/)]);
  });

  test('a zip for each student is a class, and a bad one stops nobody else', async () => {
    const own = await zipOf(
      filesOf(['Final/FinalProject6.py', '__MACOSX/Final/._FinalProject6.py']),
    );
    expect(
      await look({ 'ana.zip': own, 'bo.zip': own, 'cy.zip': 'PK', 'di.rar': 'Rar!' }),
    ).toMatchObject({
      students: ['ana', 'bo', 'cy', 'di'],
      graded: ['ana prime', 'bo prime'],
      unread: ['cy any', 'di any'],
    });
  });

  test("Google Classroom's folder is refused", async () => {
    const copies = (name) => ['', '(1)', '(2)'].map((mark) => `Final Exam/${name}${mark}.py`);
    await expect(look([...copies('FinalProject6'), ...copies('FinalProject2')])).rejects.toThrow(
      /3 files for .*Google Classroom.*nothing says whose/,
    );
    const drive = copies('prime').map((path) => `Final Exam-20260601T120000Z-001/${path}`);
    await expect(look(drive)).rejects.toThrow(/nothing says whose/);
    await expect(look(drive, { only: 'prime' })).rejects.toThrow(/nothing says whose/);
  });

  test('but names in the file names tell students apart', async () => {
    const files = [
      'Ana Alvarez - FinalProject6.py',
      'AnaAlvarez_dmv.py',
      'FinalProject6 - Bo Li(1).py',
      'Cy_prime.docx',
    ];
    expect(await look(files.map((name) => `Final Exam/${name}`))).toMatchObject({
      graded: ['Ana Alvarez prime', 'Ana Alvarez dmv', 'Bo Li prime'],
      unread: ['Cy prime'],
      notes: [expect.stringContaining("told apart by their files' names")],
    });
  });

  test("six copies of one program are one student's, with a note", async () => {
    const { students, notes } = await look([1, 2, 3, 4, 5, 6].map((copy) => `prime (${copy}).py`));
    expect(students).toHaveLength(1);
    expect(notes).toEqual([expect.stringContaining('and 2 more all count for')]);
  });

  test('with --exercise, one folder of files is a class, and an imported module is no program', async () => {
    const files = { 'a.py': 'import tools # b.py', 'b.py': '', 'c.txt': CODE, 'tools.py': '' };
    expect(await look(files, { only: 'prime' })).toMatchObject({
      graded: ['a prime', 'b prime', 'c prime'],
      whys: ['it is a module that a.py imports'],
      handedOver: [['a.py', 'tools.py'], ['b.py'], ['c.py']],
      notes: [],
    });
  });

  test("with --exercise, one student's several exercises are not several students", async () => {
    const { students, handedOver } = await look(['FinalProject2.py', 'FinalProject6.py'], {
      only: 'prime',
    });
    expect([students.length, handedOver]).toEqual([1, [['FinalProject6.py']]]);
  });

  test('what macOS and Windows leave behind is passed over in silence', async () => {
    const litter = [
      '.DS_Store',
      'ana/.DS_Store',
      'ana/._prime.py',
      '__MACOSX/ana/prime.py',
      'ana/Thumbs.db',
    ];
    expect(await look(['ana/prime.py', ...litter])).toMatchObject({
      students: ['ana'],
      notGraded: [],
      unread: [],
    });
  });
});

test('the pages of an earlier grading are no student', async () => {
  const files = ['ana/prime.py', 'results/index.html', 'results/feedback/ana.html'];
  expect((await find(files)).students).toEqual(['ana']);
});

test('for one student, nothing is split or refused', async () => {
  const files = ['a/prime.py', 'b/prime.py', 'x_1_900_dmv.py'];
  expect(await find(files, { oneStudent: true })).toMatchObject({ students: ['.'], notes: [] });
  expect((await find([], { oneStudent: true })).students).toEqual(['.']);
});

unixTest("a link to a classmate's work is neither graded nor imported", async () => {
  const folder = folderOf(scratch, { 's1/prime.py': '', 's2/dmv.py': 'import prime' });
  symlinkSync('../s1/prime.py', join(folder, 's2/prime.py'));
  expect(await findIn(folder)).toMatchObject({
    graded: ['s1 prime', 's2 dmv'],
    notGraded: ['s2/prime.py'],
    handedOver: [['prime.py'], ['dmv.py']],
  });
});

// Only Linux lets a name be any bytes.
(process.platform === 'linux' ? test : test.skip)(
  'folders whose names are not UTF-8 are read, and kept apart',
  async () => {
    const folder = folderOf(scratch, {});
    for (const name of ['Jos\xe9', 'Jos\xe8']) {
      mkdirSync(Buffer.from(`${folder}/${name}`, 'latin1'));
      writeFileSync(Buffer.from(`${folder}/${name}/prime.py`, 'latin1'), name);
    }
    const { students, sources } = await findIn(folder);
    expect(students.sort()).toEqual(['Jos\ufffd', 'Jos\ufffd (2)']);
    expect(sources.sort()).toEqual(['Jos\xe8', 'Jos\xe9']);
  },
);

test('with --exercise, a zip among the files is a student too', async () => {
  const files = { 'ana.py': CODE, 'bo.py': CODE, 'cy.zip': await zipOf(filesOf(['main.py'])) };
  expect((await find(files, { only: 'prime' })).students).toEqual(['ana', 'bo', 'cy']);
});

test('a team or a numbered student is no period', async () => {
  const files = [
    'Group 1/main.py',
    'Group 1/solution.py',
    'p2/maths/prime.py',
    'period 3/ana.py',
    'period 3/bo.py',
  ];
  expect((await find(files, { only: 'prime' })).students).toEqual(['ana', 'bo', 'Group 1', 'p2']);
});

test.each([[['by-age/age.py', 'by-rps/rps.py']], [['new/age.py', 'old/age.py']]])(
  '%j are students, with a note',
  async (files) => {
    expect(await find(files)).toMatchObject({
      students: files.map((path) => path.split('/')[0]),
      notes: [expect.stringContaining('are taken for students')],
    });
  },
);
