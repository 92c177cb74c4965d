import { symlinkSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { expect, test } from '@jest/globals';
import { EXERCISES, findExercise } from '../../../src/lib/grading/exercises/index.js';
import { findSubmissions } from '../../../src/lib/grading/submissions/find.js';
import { readProgram } from '../../../src/lib/grading/submissions/program.js';
import { scratchFolder } from '../../support/binary.js';
import { folderOf } from '../../support/grading.js';

const scratch = scratchFolder();
const empty = (...names) => folderOf(scratch, Object.fromEntries(names.map((name) => [name, ''])));

async function find(folder, wanted = {}, paths = ['.']) {
  const found = await findSubmissions(
    paths.map((path) => join(folder, path)),
    { exercises: EXERCISES, anyLanguage: false, ...wanted },
  );
  const name = (student) => (student === basename(folder) ? '.' : student);
  return {
    students: found.students.map(({ key }) => name(key)),
    graded: found.submissions.map(({ student, exercise }) => `${name(student)} ${exercise.name}`),
    notGraded: found.notGraded.map(({ file }) => relative(folder, file)).sort(),
  };
}

test('a class has a student for each folder, even one with nothing to grade', async () => {
  const folder = empty(
    's10/final/FinalProject6.py',
    's2/FinalProject10.py',
    's2/FinalProject2 (1).py',
    's3/essay.docx',
    '.git/HEAD',
  );
  expect(await find(folder)).toEqual({
    students: ['s2', 's3', 's10'],
    graded: ['s2 pig-latin', 's2 letters', 's10 prime'],
    notGraded: ['.git', 's3/essay.docx'],
  });
});

test("a student's folder may have folders of its own", async () => {
  expect((await find(empty('dmv.py', 'age.py', 'old/age.py'))).students).toEqual(['.']);
  expect((await find(empty('FinalProject6/prime.py', 'dmv/dmv.py'))).students).toEqual(['.']);
});

test('students of one name are told apart, and a path given twice counts once', async () => {
  const folder = empty('am/s1/dmv.py', 'pm/s1/dmv.py');
  expect((await find(folder, {}, ['am', 'pm', 'am'])).graded).toEqual(['am/s1 dmv', 'pm/s1 dmv']);
});

test('with --exercise, one folder of files is a class, and an imported module is no program', async () => {
  const folder = folderOf(scratch, { 'a.py': 'import tools', 'b.py': '', 'tools.py': '' });
  expect(await find(folder, { only: findExercise('prime') })).toMatchObject({
    graded: ['a prime', 'b prime'],
    notGraded: ['tools.py'],
  });
});

test("a link to a classmate's work is neither graded nor imported", async () => {
  const folder = folderOf(scratch, { 's1/prime.py': '', 's2/dmv.py': 'import prime' });
  symlinkSync('../s1/prime.py', join(folder, 's2/prime.py'));
  expect(await find(folder)).toMatchObject({
    graded: ['s1 prime', 's2 dmv'],
    notGraded: ['s2/prime.py'],
  });
  expect(readProgram(join(folder, 's2/dmv.py'))).toHaveLength(1);
});

test('a program brings what it imports, and nothing else', async () => {
  const folder = folderOf(scratch, {
    'prime.py': 'import math, first as f\r\nfrom tools.deep import x',
    'first.py': 'from second import *',
    'second.py': 'import first',
    'tools/deep.py': '',
    'other.py': '',
  });
  const names = readProgram(join(folder, 'prime.py')).map(({ name }) => name);
  expect(names).toEqual(['prime.py', 'first.py', 'tools/deep.py', 'second.py']);
});
