/** No way of naming or nesting files makes a student fail, vanish or merge without a word. */
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { downloadOf, SITES, zipOf } from '../../../../scripts/downloads/pack.js';
import { InputError } from '../../../../src/lib/errors.js';
import { scratchFolder } from '../../../support/binary.js';
import { finderIn } from '../../../support/hand-in.js';
import { holds } from '../../../support/property.js';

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

/** Each piece of work is graded for its student, or leaves that student undecided on it. */
function expectAllAccountedFor(pupils, { students, traced }) {
  expect(students).toHaveLength(pupils.length);
  for (const [at, { works }] of pupils.entries()) {
    const id = String(4100 + at);
    const isTheirs = ({ key, unread }) =>
      traced.some((one) => one.student === key && one.id === id) ||
      unread.some(({ file }) => file.includes(id));
    const theirs = students.filter(isTheirs);
    expect(theirs).toHaveLength(1);
    const [{ key, unread }] = theirs;
    const graded = traced.filter(({ student }) => student === key);
    expect(graded.filter((one) => one.id !== id)).toEqual([]);
    expect(unread.filter(({ file }) => !file.includes(id))).toEqual([]);
    const isOpen = (name) => unread.some(({ exercise }) => (exercise?.name ?? name) === name);
    const lost = Object.keys(works).filter(
      (name) => !graded.some(({ meant }) => meant === name) && !isOpen(name),
    );
    expect(lost).toEqual([]);
  }
}

test('in a download, every student has exactly their own work', async () => {
  const property = fc.asyncProperty(aClass, oneOf(...SITES), async (given, site) => {
    expectAllAccountedFor(given.pupils, await grade(given, site));
  });
  await holds(property, RUNS);
}, 600_000);

test('in folders they do too, unless the grader refuses, or says what it merged or split', async () => {
  let exact = 0;
  const property = fc.asyncProperty(aClass, async (given) => {
    const found = await grade(given, undefined).catch((error) => {
      if (!(error instanceof InputError)) throw error;
    });
    const saysSo = (note) => / all count for |each folder in .* 410\d/.test(note);
    if (found === undefined || found.notes.some(saysSo)) return;
    expectAllAccountedFor(given.pupils, found);
    exact++;
  });
  await holds(property, RUNS);
  // A grader that always had doubts would be no use.
  expect(exact).toBeGreaterThan(RUNS / 4);
}, 600_000);
