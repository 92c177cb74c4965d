import { cpSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Batch } from '../../../../src/lib/grading/results/files.js';
import { ROOT, scratchFolder } from '../../../support/binary.js';
import { assignmentIn } from '../../../support/gradebook.js';
import { exportOf, resultsIn } from '../../../support/results.js';
import { unixTest } from '../../../support/needs.js';

const scratch = scratchFolder();
const CLASS = { ann: { pass: 'prime' }, bob: { fail: 'prime' }, cy: { review: 'prime' } };
const BLANK = exportOf({ ann: '', bob: '', cy: '' });
const MENDED = { ...CLASS, bob: { pass: 'prime', source: 'input("mended")' } };

describe("the teacher's files", () => {
  test.each(['index.html', 'verdicts.csv', 'gradebook.csv', 'feedback/ann.html'])(
    'their own %s is never replaced, and nothing is written beside it',
    async (name) => {
      const folder = resultsIn(scratch, { sheet: BLANK });
      mkdirSync(join(folder.path, 'feedback'));
      folder.write(name, 'mine');
      await expect(folder.grade(CLASS)).rejects.toThrow(`${name}" was not written by pyfinal`);
      expect(folder.snapshot()).toEqual({ [name]: 'mine' });
    },
  );

  unixTest('nor is a link, or a page of ours that they changed', async () => {
    const folder = resultsIn(scratch);
    symlinkSync('nowhere', join(folder.path, 'index.html'));
    await expect(folder.grade(CLASS)).rejects.toThrow('was not written by pyfinal');
    rmSync(join(folder.path, 'index.html'));
    await folder.grade(CLASS);
    folder.edit('feedback/bob.html', '</body>', 'See me</body>');
    const before = folder.snapshot();
    await expect(folder.grade(MENDED)).rejects.toThrow('bob.html" has been changed since');
    expect(folder.snapshot()).toEqual(before);
  });

  test('what no longer belongs is removed, unless it is theirs', async () => {
    const folder = resultsIn(scratch);
    await folder.grade({ ...CLASS, di: { pass: 'prime' } });
    folder.write('feedback/mine.html', 'mine');
    folder.edit('feedback/di.html', '</body>', 'See me</body>');
    await folder.grade({ ann: CLASS.ann, bob: CLASS.bob });
    const pages = readdirSync(join(folder.path, 'feedback')).sort();
    expect(pages).toEqual(['ann.html', 'bob.html', 'di.html', 'mine.html']);
  });

  const changed = (person) => ({ ...person, source: 'other()' });
  test.each([
    [{ ann: CLASS.ann, di: CLASS.ann, ed: CLASS.ann }, {}, 'another class (3 students'],
    [{ ann: changed(CLASS.ann), bob: changed(CLASS.bob) }, { paths: ['p2'] }, 'another class'],
    [{ bob: changed(CLASS.bob) }, {}, 'holds the work of 3 students, and this run has that of 1'],
    [{ ann: { pass: 'reverse' } }, {}, 'another assignment (prime)'],
  ])('%#: the folder of another class is refused', async (people, options, message) => {
    const folder = resultsIn(scratch);
    await folder.grade(CLASS);
    const before = folder.snapshot();
    await expect(folder.grade(people, options)).rejects.toThrow(message);
    expect(folder.snapshot()).toEqual(before);
  });

  test('if one file cannot be replaced, none is', () => {
    const folder = resultsIn(scratch);
    for (const name of ['a', 'gone', 'feedback']) folder.write(name, 'old');
    const batch = new Batch(folder.path);
    for (const name of ['a', 'b', 'feedback/c']) batch.add(name, ['new']);
    expect(() => batch.commit(['gone'], () => {})).toThrow(/cannot write ".*feedback.c"/);
    batch.discard();
    expect(folder.snapshot()).toEqual({ a: 'old', feedback: 'old', gone: 'old' });
  });
});

describe('marks in the sheet', () => {
  test("one in the site's export stays and is listed, until a flag replaces it", async () => {
    const folder = resultsIn(scratch, { sheet: exportOf({ ann: '100.0', bob: '85', cy: '7' }) });
    expect(await folder.grade(CLASS)).toMatch(/--replace-marks: "bob" has "85" and would get 0$/);
    expect(folder.cells()).toEqual(['100.0', '85', '7']);
    expect(await folder.grade(CLASS, { replacesMarks: true })).not.toContain('--replace-marks');
    expect(folder.cells()).toEqual(['100', '0', '7']);
  });

  test('one that we wrote comes back in the next export, and is renewed', async () => {
    const folder = resultsIn(scratch);
    await folder.grade(CLASS, { sheet: BLANK });
    await folder.grade(MENDED, { sheet: exportOf({ ann: '90.00', bob: '0.00', cy: '' }) });
    expect(folder.cells()).toEqual(['90.00', '100', '']);
  });

  test('one typed into our gradebook.csv stays, until it is cleared or the site has a newer', async () => {
    const folder = resultsIn(scratch, { sheet: exportOf({ ann: '', bob: '', cy: '', di: '' }) });
    await folder.grade(CLASS);
    folder.write('gradebook.csv', exportOf({ ann: '0', bob: '85,Oral', cy: '', di: '50' }));
    const typed = folder.read('gradebook.csv');
    const notes = await folder.grade(MENDED, { verdicts: 'bob,prime,,,Good' });
    expect(notes).toContain('"bob" has "85" and would get 100');
    await folder.grade(MENDED);
    expect(folder.cells()).toEqual(['0', '85,"Oral\nGood"', '', '50']);
    expect(folder.read('your-edits/gradebook-1.csv')).toBe(typed);

    folder.edit('gradebook.csv', '100.00,0,', '100.00,,');
    await folder.grade(MENDED, { sheet: exportOf({ ann: '', bob: '90', cy: '', di: '' }) });
    expect(folder.cells()).toEqual(['100', '90,"Oral\nGood"', '', '50']);
  });

  test('one is read from our gradebook.csv as a spreadsheet saves it, or its row is named', async () => {
    const folder = resultsIn(scratch, { sheet: BLANK });
    await folder.grade(CLASS);
    const saved = `${folder.read('gradebook.csv')}Participant 9,di,100.00,7,\n`.replaceAll(
      ',',
      ';',
    );
    folder.write('gradebook.csv', saved.replace(';0;', ';85,5;').replace(';Grade', ';GRADE'));
    expect(await folder.grade(CLASS)).toMatch(/rows are left out: "Participant 9;di/);
    expect(folder.cells()).toEqual(['100', '85.5', '']);
  });

  test("the teacher's comment stays, and ours is renewed below it", async () => {
    const folder = resultsIn(scratch);
    const sheet = exportOf({ ann: ',Late', bob: '', cy: '' });
    await folder.grade(CLASS, { sheet, verdicts: 'ann,prime,,,Good\nbob,prime,,,Hm' });
    const verdicts = 'ann,prime,,,Fine\nbob,prime,,,No';
    await folder.grade(CLASS, { sheet: folder.read('gradebook.csv'), verdicts });
    expect(folder.cells()).toEqual(['100,"Late\nFine"', '0,No', '']);
  });
});

describe('decisions', () => {
  const assignment = assignmentIn(scratch, 'parts: [exercises: { prime: { points: 10 } }]');

  test('they last through runs with other rows, with none, and with verdicts.csv deleted', async () => {
    const folder = resultsIn(scratch, { assignment });
    await folder.grade(CLASS, { verdicts: 'cy,prime,pass,7,Nearly\nnobody,prime,pass' });
    await folder.grade(CLASS, { verdicts: 'bob,prime,pass' });
    rmSync(join(folder.path, 'verdicts.csv'));
    await folder.grade({ ann: CLASS.ann, bob: CLASS.bob });
    await folder.grade(CLASS);
    expect(folder.decisions()).toEqual(['bob,prime,pass', 'cy,prime,pass,7,Nearly']);
    expect(await folder.grade(CLASS, { verdicts: 'cy,prime,fail' })).toBe(
      '--verdicts: "cy", prime: fail with a comment, in place of pass with 7 points and a comment',
    );
  });

  test('one holds only for the program that it was made for, and again if that comes back', async () => {
    const folder = resultsIn(scratch, { sheet: BLANK });
    await folder.grade(CLASS, { verdicts: 'cy,prime,pass' });
    const resubmitted = { ...CLASS, cy: { review: 'prime', source: 'other()' } };
    expect(await folder.grade(resubmitted)).toContain('"cy" has changed their prime');
    expect(folder.cells()[2]).toBe('');
    await folder.grade(CLASS);
    expect(folder.cells()[2]).toBe('100');
  });

  test("rows that are added to the folder's verdicts.csv, changed or deleted are read", async () => {
    const folder = resultsIn(scratch);
    await folder.grade(CLASS, { verdicts: 'cy,prime,pass\nbob,prime,pass' });
    folder.edit('verdicts.csv', /bob.*/, 'ann;prime;fail');
    folder.edit('verdicts.csv', 'cy,prime,pass', 'cy,prime,fail');
    expect(await folder.grade(CLASS)).toContain('"bob", prime: no decision, in place of pass');
    expect(folder.decisions()).toEqual(['ann,prime,fail', 'cy,prime,fail']);
    folder.edit('verdicts.csv', 'fail', 'maybe');
    await expect(folder.grade(CLASS)).rejects.toThrow('verdicts.csv", line 2: "maybe" is not');
  });

  test('an older copy of verdicts.csv, even with a row added, takes nothing back', async () => {
    const folder = resultsIn(scratch);
    await folder.grade(CLASS, { verdicts: 'cy,prime,pass' });
    const older = folder.read('verdicts.csv');
    await folder.grade(CLASS, { verdicts: 'cy,prime,fail\nbob,prime,pass' });
    folder.write('verdicts.csv', `${older}ann,prime,fail\n`);
    expect(await folder.grade(CLASS)).toContain('lacks the latest decisions');
    expect(folder.decisions()).toEqual(['ann,prime,fail', 'bob,prime,pass', 'cy,prime,fail']);
  });

  test('points are not carried to another scale in silence', async () => {
    const folder = resultsIn(scratch);
    await folder.grade(CLASS, { verdicts: 'cy,prime,pass,0.5' });
    expect(await folder.grade(CLASS, { assignment })).toContain('now worth 10, not 1');
    await folder.grade(CLASS, { assignment, verdicts: 'cy,prime,pass,7' });
    await expect(folder.grade(CLASS)).rejects.toThrow('7 points for prime, which is now worth 1');
  });

  test('they do not depend on the saved results, and a damaged or newer state is left alone', async () => {
    const folder = resultsIn(scratch);
    await folder.grade(CLASS, { verdicts: 'cy,prime,pass' });
    folder.write('.pyfinal/grading.jsonl', '{"version":0}');
    await folder.grade(CLASS);
    expect(folder.decisions()).toEqual(['cy,prime,pass']);
    folder.edit('.pyfinal/state.json', '"version":1', '"version":2');
    await expect(folder.grade(CLASS)).rejects.toThrow('written by a newer pyfinal');
    folder.write('.pyfinal/state.json', '{"vers');
    await expect(folder.grade(CLASS)).rejects.toThrow('is damaged: grade into a new folder');
  });
});

test('a folder of version 1.0 is ours, with its decisions and the marks typed into it', async () => {
  const folder = resultsIn(scratch, { sheet: BLANK });
  cpSync(join(ROOT, '__tests__/folders/1.0'), folder.path, { recursive: true });
  await expect(folder.grade({ di: CLASS.ann })).rejects.toThrow('another class');
  folder.edit('gradebook.csv', 'ann,100.00,100', 'ann,100.00,85');
  await folder.grade(MENDED);
  expect(folder.cells()).toEqual(['85', '100', '100,Fine']);
  expect(folder.decisions()).toEqual(['cy,prime,pass,,Fine']);
  expect(readdirSync(join(folder.path, 'feedback'))).toEqual(['ann.html', 'bob.html', 'cy.html']);
});

test('the first version of the state opens, with its decisions, replies and typed marks', async () => {
  const folder = resultsIn(scratch, { sheet: BLANK });
  cpSync(join(ROOT, '__tests__/folders/state-1'), folder.path, { recursive: true });
  await folder.grade({ ...CLASS, bob: { pass: 'prime', gives: { 0: 'yes' } } });
  expect(folder.cells()).toEqual(['85', '0', '50,Fine']);
});
