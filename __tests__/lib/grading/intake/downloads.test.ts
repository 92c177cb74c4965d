import { describe, expect, test } from '@jest/globals';
import { downloadOf, SITES, zipOf } from '../../../../scripts/downloads/pack.js';
import { scratchFolder } from '../../../support/binary.js';
import { CODE, filesOf, finderIn } from '../../../support/hand-in.js';

const { find, findZipped } = finderIn(scratchFolder());
const people = ({ handIn }) =>
  handIn.students.map(({ key, name, id, late }) => [key, name, id, late]);
const under = (folder, files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]),
  );

const PUPILS = [
  {
    first: 'Ana',
    last: 'Núñez',
    id: 4100,
    files: { 'FinalProject6.py': 'import tool', 'tool.py': '# 4100' },
  },
  {
    first: 'Ana',
    last: 'Núñez',
    id: 4101,
    late: true,
    files: { 'FinalProject6-1.py': 'import tool' },
  },
];
const EXPECTED = {
  canvas: [
    ['núñezana_4100', 'núñezana', '4100', false],
    ['núñezana_4101', 'núñezana', '4101', true],
  ],
  moodle: ['4100', '4101'].map((id) => [
    `Ana Núñez_${id}_assignsubmission_file`,
    'Ana Núñez',
    id,
    false,
  ]),
  blackboard: ['a4100', 'a4101'].map((id) => [id, 'Ana Núñez', id, false]),
  brightspace: ['4100', '4101'].map((id) => [`${id}-442356 - Ana Núñez`, 'Ana Núñez', id, false]),
};

describe.each(SITES)('%s', (site) => {
  const files = downloadOf(site, PUPILS);
  const periods = async () => ({
    'p1.zip': await zipOf(downloadOf(site, [PUPILS[0]])),
    ...under('p2', downloadOf(site, [PUPILS[1]])),
  });

  test.each([
    ['zipped', () => findZipped(files)],
    ['unpacked', () => find(files)],
    ['in wrappers', () => findZipped(under('exam/submissions', files))],
    ['by period', async () => find(await periods())],
    ['with --exercise', () => find(files, { only: 'prime' })],
    [
      'as a shell lists it',
      () =>
        find(files, { paths: [...new Set(Object.keys(files).map((path) => path.split('/')[0]))] }),
    ],
  ])("%s: namesakes are told apart, and neither gets the other's module", async (_, look) => {
    const found = await look();
    expect(people(found)).toEqual(EXPECTED[site]);
    expect(found).toMatchObject({
      handIn: { site },
      handedOver: [['FinalProject6.py', 'tool.py'], ['FinalProject6-1.py']],
      unread: [],
      notes: [],
    });
  });

  test("a student's own zip is looked through, whatever is in it", async () => {
    const own = await zipOf(filesOf(['bo/prime.py', 'cy/x_1_900_dmv.py']));
    const { students, graded } = await findZipped(
      downloadOf(site, [{ ...PUPILS[0], files: { 'work.zip': own } }]),
    );
    expect([students.length, graded.length]).toEqual([1, 2]);
  });

  test('a program without a label counts for nobody, with a note', async () => {
    expect(await find({ ...files, 'prime.py': CODE })).toMatchObject({
      students: EXPECTED[site].map(([key]) => key),
      notes: [expect.stringMatching(/prime.py" counts for nobody/)],
    });
  });
});

test("Canvas's typed text, links, anonymous marking and second uploads", async () => {
  const found = await findZipped({
    'ana_1_900_prime.py': 'import tool',
    'ana_1_901_tool-1.py': '',
    'bo_LATE_2_text.html': '<p>print(1)</p>',
    'cy_3_link.html': '',
    'LATE_anon_x7Kp2_902_dmv.py': CODE,
    'van_der_berg_late_4_903_12_34_age.py': CODE,
  });
  expect(people(found).map(([key, , id, late]) => [key, id, late])).toEqual([
    ['ana_1', '1', false],
    ['anon_x7Kp2', 'anon_x7Kp2', true],
    ['bo_2', '2', true],
    ['cy_3', '3', false],
    ['van_der_berg_4', '4', true],
  ]);
  expect(found.unread).toEqual(['bo_2 any', 'cy_3 any']);
  expect(found.handedOver[0]).toEqual(['prime.py', 'tool.py']);
  expect(found.handIn.submissions[0].feedbackFile).toBe('ana_1_900_prime.py');
});

test("a student's folder keeps its name, whatever its files are called", async () => {
  const files = [
    'ana/alvarezana_4100_880001_prime.py',
    'ana/dmv.py',
    'bo/hw_1_2026_prime.py',
    'bo/hw_2_2026_dmv.py',
  ];
  expect(await find(files)).toMatchObject({
    graded: ['ana prime', 'ana dmv', 'bo prime', 'bo dmv'],
  });
});

test("Moodle's typed text is no second student, and its older and flat names are read", async () => {
  const found = await find({
    'Ana A_7_assignsubmission_file_/prime.py': CODE,
    'Ana A_7_assignsubmission_onlinetext_/onlinetext.html': '<p>Here it is</p>',
    'Bo B_8_assignsubmission_file_dmv.py': CODE,
    'Cy C_9_assignsubmission_onlinetext/onlinetext.html': '<p>n = 1</p>',
  });
  expect(found.handIn.students).toMatchObject([
    {
      key: 'Ana A_7_assignsubmission_file_',
      formerKeys: ['Ana A_7_assignsubmission_onlinetext_'],
      unread: [],
    },
    { name: 'Bo B', id: '8', feedbackFolder: 'Bo B_8_assignsubmission_file' },
    { name: 'Cy C', unread: [{ why: 'it is text that was typed into the site' }] },
  ]);
});

test('one id under two names is two students, with a note', async () => {
  const { students, notes } = await find([
    'am/Ana_7_assignsubmission_file/age.py',
    'pm/Bo_7_assignsubmission_file/dmv.py',
  ]);
  expect([students.length, notes]).toEqual([
    2,
    ['"Ana" and "Bo" have one id, 7, and are kept apart'],
  ]);
});

test.each([
  ['Blackboard', 'Exam_ana_attempt_2026-05-31-23-59-59_', 'Exam_ana_attempt_2026-06-01-08-00-00_'],
  ['Brightspace', '7-9 - Ana A - Dec 5, 2026 1149 AM - ', '7-9 - Ana A - Dec 5, 2026 105 PM - '],
  [
    'Brightspace, after midnight',
    '7-9 - Ana A - Dec 5, 2026 1205 AM - ',
    '7-9 - Ana A - Dec 5, 2026 105 AM - ',
  ],
  [
    'Brightspace, in folders',
    '7-9 - Ana A - 30 September 2026 2301/',
    '7-9 - Ana A - 1 October 2026 0900/',
  ],
])('%s: the last attempt at each exercise counts', async (_, first, last) => {
  const found = await findZipped({
    [`${first}FinalProject6.py`]: 'first',
    [`${first}dmv.py`]: 'only',
    [`${first}tool.py`]: 'first',
    [`${last}prime.py`]: 'import tool',
    [`${last}tool.py`]: 'last',
  });
  expect(found.students).toHaveLength(1);
  expect(found.sources.sort()).toEqual(['import tool', 'only']);
  expect(
    found.handIn.submissions.flatMap(({ program }) =>
      program.slice(1).map(({ bytes }) => String(bytes)),
    ),
  ).toEqual(['last']);
  expect(found).toMatchObject({
    unread: [],
    notes: [expect.stringContaining('nothing in place of "dmv.py"')],
  });
});

test("Blackboard's receipts give names and claim mangled files, in any language", async () => {
  const at = (user) => `Lab_1_${user}_attempt_2026-06-01-08-00-00`;
  const found = await find({
    [`${at('a_li')}.txt`]:
      'Naam: Ana Li (a_li)\r\n\r\nBestanden:\r\n\tOrigineel: prime.py\r\n\tBestandsnaam: Lab3f9a.py\r\n',
    'Lab3f9a.py': CODE,
    [`${at('b_li')}_prime.py`]: CODE,
    [`${at('c_li')}.txt`]: 'Name: Cy Li (c_li)\nSubmission Field:\nn = 1',
  });
  expect(people(found).map(([key, name]) => [key, name])).toEqual([
    ['a_li', 'Ana Li'],
    ['b_li', 'b_li'],
    ['c_li', 'Cy Li'],
  ]);
  expect(found).toMatchObject({ graded: ['a_li prime', 'b_li prime'], unread: ['c_li any'] });
});

test.each(['cs_101_202610_final', '2026-2027 - Period 1 - Fall 2026'])(
  'a class called %s is no student',
  async (name) => {
    const files = ['ana/prime.py', 'bo/prime.py'];
    const inFolder = files.map((path) => `${name}/${path}`);
    expect((await find(inFolder)).students).toEqual(['ana', 'bo']);
    expect((await find(inFolder, { paths: [name] })).students).toEqual(['ana', 'bo']);
    expect((await findZipped(files, {}, `${name}.zip`)).students).toEqual(['ana', 'bo']);
  },
);

test("a student's zip stays theirs when a shell lists it with the rest", async () => {
  const files = {
    'ana_1_900_dmv.py': CODE,
    'ana_1_901_work.zip': await zipOf(filesOf(['age.py'])),
  };
  expect((await find(files, { paths: Object.keys(files) })).graded).toEqual([
    'ana_1 dmv',
    'ana_1 age',
  ]);
});
