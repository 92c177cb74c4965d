import { describe, expect, test } from '@jest/globals';
import { downloadOf, sheetOf, SITES } from '../../../scripts/downloads/pack.js';
import { fillSheet } from '../../../src/lib/grading/gradebook/sheets/fill.js';
import { withRoster } from '../../../src/lib/grading/gradebook/sheets/roster.js';
import { parseSheet, readSheet } from '../../../src/lib/grading/gradebook/sheets/sheet.js';
import { scratchFolder } from '../../support/binary.js';
import { CODE, finderIn } from '../../support/hand-in.js';

const { find } = finderIn(scratchFolder());
const pupil = (first, last, id) => ({ first, last, id, files: { 'prime.py': CODE } });
const [ANA, BO, CY, DI] = [
  pupil('Ana', 'Núñez', 1100),
  pupil('Bo', 'Li', 1101),
  pupil('Cy', 'Wu', 1102),
  pupil('Di', 'Xu', 1103),
];
const sheet = (text, column?) => parseSheet(Buffer.from(text), column);
const student = (name, id = null) => ({
  key: name,
  name,
  id,
  late: false,
  formerKeys: [],
  unread: [],
});

/** The sheet's rows below its header, after everyone got one point of three. */
function filled(text, students, comment?) {
  const marks = new Map(students.map(({ key }) => [key, { points: 1, maxPoints: 3, comment }]));
  return String(fillSheet(sheet(text), students as never, marks as never).bytes)
    .split('\n')
    .slice(1);
}

const TWO = 'Student,ID,Section,Quiz 1 (50100),Final Exam (50101),Current Score\n';
const CHANGES = {
  canvas: ['a1100,Period 1,,', 'a1100,Period 1,66.67,'],
  moodle: [
    'Núñez",Submitted,,100.00,Yes,-,',
    'Núñez",Submitted,66.67,100.00,Yes,-,"Good, ""but""\nlate"',
  ],
  blackboard: [
    'a1100","8.00","Needs Grading","","",""',
    'a1100","8.00","66.67","","","Good, ""but""\nlate"',
  ],
  brightspace: ['Ana,8,,#', 'Ana,8,66.67,#'],
};

describe.each(SITES)('%s', (site) => {
  const text = sheetOf(site, [ANA, BO, CY]);
  const column = site === 'moodle' ? undefined : 'final exam';
  const handedIn = async () => (await find(downloadOf(site, [ANA, BO, DI]))).handIn;

  test.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-16', (text) => Buffer.from(text.replace(/^\ufeff?/, '\ufeff'), 'utf16le')],
    ['Windows-1252', (text) => Buffer.from(text.replace('\ufeff', ''), 'latin1')],
  ])('in %s, only the settled mark and its comment change', async (_, encode) => {
    const read = parseSheet(encode(text), column);
    const { students } = withRoster(await handedIn(), read);
    const marks = new Map(
      students.map(({ key, name }) => [
        key,
        name === 'Ana Núñez'
          ? { points: 4, maxPoints: 6, comment: 'Good, "but"\nlate' }
          : { points: name === 'Bo Li' ? null : 6, maxPoints: 6 },
      ]),
    );
    expect(text).toContain(CHANGES[site][0]);
    expect(fillSheet(read, students, marks).bytes).toEqual(encode(text.replace(...CHANGES[site])));
  });

  test('whoever is in only one of the two is listed', async () => {
    expect(withRoster(await handedIn(), sheet(text, column)).notes).toEqual([
      expect.stringMatching(/^in the download, but .*: "[^"]*1103[^"]*"$/),
      expect.stringMatching(/^in the sheet, but .*: "Cy Wu"$/),
    ]);
  });
});

test.each([
  [
    'name,mark\nAna,3',
    undefined,
    /looked for: Canvas's "Student", "ID" and "Section"; Moodle's .*Blackboard's .*Brightspace's/,
  ],
  ['', undefined, /looked for/],
  ['PK\x03\x04', undefined, /export the sheet as CSV/],
  ['Student,ID,Section,Final Score\n', undefined, /no column for an assignment/],
  [
    TWO,
    undefined,
    /several assignments: give --column with "Quiz 1 \(50100\)" or "Final Exam \(50101\)"$/,
  ],
  [TWO, 'Current Score', /no column called "Current Score"/],
  [TWO, '501', /several columns called "501"/],
  ['Username,Exam [Total Pts: 10 Letter] |7\n', undefined, /set its display to Score/],
  ['Identifier,Grade,Scale\nParticipant 1,,Good', undefined, /marked on a scale/],
  ['Student,ID,Section,Exam (1)\nPoints Possible,,,ten', undefined, /"ten", is not a number/],
])('%j with --column %s is refused', (text, column, message) => {
  expect(() => sheet(text, column)).toThrow(message);
});

test('a missing file, and a sheet from another site, are refused', async () => {
  expect(() => readSheet('no.csv')).toThrow('cannot read "no.csv": no such file');
  const { handIn } = await find(downloadOf('canvas', [ANA]));
  expect(() => withRoster(handIn, sheet(sheetOf('moodle', [ANA])))).toThrow(
    "the download is Canvas's and the sheet is Moodle's",
  );
});

test("Blackboard's totals are no assignment, and its thousands are no decimals", () => {
  const read = sheet(
    'Username\tTotal [Total Pts: up to 9 Score] |1\tExam [Total Pts: 2,000 Score] |2\n',
  );
  expect([read.places.marks, read.maximum]).toEqual([2, 2000]);
});

test("Moodle's worksheet in another language, with its decimal comma", () => {
  const header =
    'ID,Vollständiger Name,Bewertung,Bestwertung,Zuletzt geändert (Bewertung),Feedback als Kommentar\n';
  expect(filled(`${header}Teilnehmer/in7,Ana,,"10,00",-,`, [student('Ana', '7')], 'Gut')).toEqual([
    'Teilnehmer/in7,Ana,"3,33","10,00",-,Gut',
  ]);
});

test("a Moodle team's mark goes to its members, and not to whoever has the team's number", () => {
  const text =
    'Identifier,Group,Grade,Maximum Grade\nParticipant 1,Red,,3\nParticipant 2,Red,,3\nParticipant 3,Blue,,3';
  expect(filled(text, [student('Red', '3')])).toEqual([
    'Participant 1,Red,1,3',
    'Participant 2,Red,1,3',
    'Participant 3,Blue,,3',
  ]);
});

test('folders are matched by name or username, namesakes get no mark, and an excuse stands', () => {
  const rows = [
    '"Núñez, Ana",1,an,A,',
    '"Li, Bo",2,bli,A,',
    '"Wu, Cy",3,c1,A,',
    '"Wu, Cy",4,c2,A,',
    '"Xu, Di",5,d,A,EX',
  ];
  const text = ['Student,ID,SIS Login ID,Section,Exam (9)', ...rows].join('\n');
  const students = ['nunez_ana', 'BLI', 'Cy Wu', 'Di Xu'].map((name) => student(name));
  expect(filled(text, students)).toEqual([`${rows[0]}1`, `${rows[1]}1`, ...rows.slice(2)]);
  expect(withRoster({ students, submissions: [], notes: [] } as never, sheet(text)).notes).toEqual([
    expect.stringMatching(/^in the download.*"Cy Wu"$/),
    expect.stringMatching(/^in the sheet.*"Cy Wu", "Cy Wu"$/),
    expect.stringMatching(/^excused.*"Di Xu"$/),
    expect.stringContaining('marks are not scaled'),
  ]);
});

test.each([
  ['=1+1', "'=1+1"],
  ["n < 2 is <class 'int'>", "n < 2 is &lt;class 'int'>"],
])('the comment %s stays text', (comment, written) => {
  const text = 'Identifier,Grade,Maximum Grade,Feedback comments\nParticipant 1,,3,';
  expect(filled(text, [student('Ana', '1')], comment)).toEqual([`Participant 1,1,3,${written}`]);
});

test.each([
  ['Exam (1),Section,ID,Student\n20,,,Points Possible\n,A,7,"Li, Bo"', 0],
  ['USERNAME,TOTAL [TOTAL PTS: UP TO 9 SCORE] |1,EXAM [TOTAL PTS: 20 SCORE] |2', 2],
  ['Identifier;Grade;Maximum Grade\nParticipant 1;;\nParticipant 2;;20,00', 1],
])('%j, as a spreadsheet may leave it, is out of 20', (text, marks) => {
  expect(sheet(text)).toMatchObject({ maximum: 20, places: { marks } });
});
