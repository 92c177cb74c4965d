/** No way of naming or nesting files makes a student fail, vanish or merge without a word. */
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { downloadOf, SITES, zipOf } from '../../../../scripts/downloads/pack.js';
import { scratchFolder } from '../../../support/binary.js';
import { finderIn } from '../../../support/hand-in.js';
import { holds, runsOf } from '../../../support/property.js';

const { find, findZipped } = finderIn(scratchFolder());
const oneOf = fc.constantFrom;

const RUNS = 150;
const NUMBERS = { prime: 6, reverse: 4, average: 9 };
const PEOPLE = [
  'Ana Alvarez',
  'Ana Alvarez',
  "Bo O'Neil",
  'Zoë Li-Wu',
  '明 李',
  'Sam Deal',
  'Max Prime',
  'Q Test',
];
const STEMS = [
  'FinalProject#',
  'FinalProject#-1',
  'Copy of Project #_v2',
  '@',
  'my_@ (1)',
  '@_old',
  'main#',
  'lab',
  '.@',
  'hw_1_2026_@',
];

const work = fc.record({
  stem: oneOf(...STEMS),
  ending: oneOf('.py', '.py', '.py', '.PY', '.py.txt', '.txt', '', '.docx', '.rar', '.pyy'),
  folder: oneOf('', '', '', 'final/', 'src/app/', 'maths/', 'Project #/', '@/', 'period 2/'),
});
const pupil = fc.record({
  name: oneOf(...PEOPLE),
  works: fc.dictionary(oneOf(...Object.keys(NUMBERS)), work, { minKeys: 1, noNullPrototype: true }),
  isZipped: fc.boolean(),
  period: oneOf(0, 1),
});
const aClass = fc.record({
  pupils: fc.array(pupil, { minLength: 2, maxLength: 5 }),
  wrapper: oneOf('', '', 'export/', 'Final Exam/class/'),
  periods: oneOf(['', ''], ['', ''], ['period1/', 'period2/'], ['red/', 'blue/'], ['', 'extra/']),
  isZipped: fc.boolean(),
});

/** Each program says whose it is and what for, so that it can be traced. */
async function filesOfPupil({ works, isZipped }, id, mayNest) {
  const files = Object.entries(works).map(([exercise, { stem, ending, folder }], at) => {
    const path = `${mayNest || isZipped ? folder : ''}${stem === 'lab' ? `lab${at}` : stem}${ending}`;
    return [
      path.replaceAll('#', NUMBERS[exercise]).replaceAll('@', exercise),
      `print("${id} ${exercise}")`,
    ];
  });
  return isZipped
    ? { 'work.zip': await zipOf(Object.fromEntries(files)) }
    : Object.fromEntries(files);
}

async function grade({ pupils, wrapper, periods, isZipped }, site) {
  const files = {};
  for (const [at, one] of pupils.entries()) {
    const [first, last] = one.name.split(' ');
    const id = 4100 + at;
    const own = await filesOfPupil(one, id, site === undefined || site === 'moodle');
    const packed = site
      ? Object.entries(downloadOf(site, [{ first, last, id, files: own }]))
      : Object.entries(own).map(([path, content]) => [`${one.name} ${id}/${path}`, content]);
    for (const [path, content] of packed) files[wrapper + periods[one.period] + path] = content;
  }
  const { handIn, sources } = await (isZipped ? findZipped : find)(files);
  const traced = handIn.submissions.map(({ student, exercise }, at) => {
    const [id, meant] = sources[at].split('"')[1].split(' ');
    expect(exercise.name).toBe(meant);
    return { student, id, meant };
  });
  return { ...handIn, traced };
}

/** What became of each pupil. Each piece of work must be graded for them, or leave them undecided on it. */
function fatesOf(pupils, { students, traced }) {
  return pupils.map(({ works }, at) => {
    const id = String(4100 + at);
    const gradedFor = ({ key }) => traced.filter(({ student }) => student === key);
    const marksOf = (student) => [
      ...gradedFor(student).map((one) => one.id),
      ...student.unread.map(({ file }) => file),
    ];
    const theirs = students.filter((student) => marksOf(student).some((mark) => mark.includes(id)));
    const [student] = theirs;
    const fate = (name) => ({ id, key: student?.key, name });
    if (theirs.length !== 1) return fate(student ? 'split' : 'vanished');
    if (marksOf(student).some((mark) => !mark.includes(id))) return fate('merged');
    const isKept = (name) =>
      gradedFor(student).some(({ meant }) => meant === name) ||
      student.unread.some(({ exercise }) => (exercise?.name ?? name) === name);
    return fate(Object.keys(works).every(isKept) ? 'whole' : 'short of work');
  });
}

test('in a download, every student has exactly their own work', async () => {
  const property = fc.asyncProperty(aClass, oneOf(...SITES), async (given, site) => {
    const found = await grade(given, site);
    expect(found.students).toHaveLength(given.pupils.length);
    expect(fatesOf(given.pupils, found).filter(({ name }) => name !== 'whole')).toEqual([]);
  });
  await holds(property, RUNS);
}, 600_000);

test('in folders they do too, unless a note names whom the grader merged or split', async () => {
  let exact = 0;
  const property = fc.asyncProperty(aClass, async (given) => {
    const found = await grade(given, undefined);
    const odd = fatesOf(given.pupils, found).filter(({ name }) => name !== 'whole');
    const isNoted = (...parts) =>
      found.notes.some((note) => parts.every((part) => note.includes(part)));
    const hasMerge = isNoted('all count for');
    const isSaid = ({ id, key, name }) =>
      ({
        split: isNoted('each folder in', id),
        merged: isNoted(`all count for "${key}"`),
        // Their only work may be a document, for an exercise that the other has a program for.
        vanished: hasMerge && found.notGraded.some(({ file }) => file.includes(id)),
      })[name];
    expect(odd.filter((fate) => !isSaid(fate))).toEqual([]);
    if (odd.length === 0) exact++;
  });
  await holds(property, RUNS);
  // A grader that merged everyone, with a note, would be no use.
  expect(exact).toBeGreaterThan(runsOf(RUNS) * 0.7);
}, 600_000);
