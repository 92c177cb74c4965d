/** From a site's download to the row of its sheet, in several languages. */
import { describe, expect, test } from '@jest/globals';
import { withRoster } from '../../../src/lib/grading/gradebook/sheets/roster.js';
import { rowsOf } from '../../../src/lib/grading/gradebook/sheets/rows.js';
import { parseSheet } from '../../../src/lib/grading/gradebook/sheets/sheet.js';
import { scratchFolder } from '../../support/binary.js';
import { CODE, finderIn } from '../../support/hand-in.js';

const { find } = finderIn(scratchFolder());

/** `rows` has each student's key with the ids of their rows, or the names where the sheet has no ids. */
async function match(files, lines: string[] | Buffer, options = {}) {
  const sheet = parseSheet(Array.isArray(lines) ? Buffer.from(lines.join('\n')) : lines);
  const handIn = withRoster((await find(files, options)).handIn, sheet, {} as never);
  const rows = [...rowsOf(handIn.students, sheet)].map(([key, own]) => [
    key.replace('_assignsubmission_file', ''),
    own.map(({ id, name }) => id ?? name).join(' '),
  ]);
  return { ...handIn, sheet, rows: Object.fromEntries(rows) };
}

describe('Canvas', () => {
  const sheet = (heading = 'Exam (501)') => [
    `Student,ID,SIS User ID,Section,${heading},Current Score (2026),Final Score (2026)`,
    '    Points Possible,,,,10.00,(solo lectura),(solo lectura)',
    '"Lee, Ann",41001,7001,A,,1,1',
    '"Ray, Bo",41002,41001,A,,1,1',
    '"Orr, Cy",7001,7003,A,,1,1',
    '"Wu, Di 2",1,7004,A,,1,1',
    '"Xu, Eve",21,7005,A,,1,1',
  ];

  test("a quiz's files go by the student's id, and not the question's", async () => {
    const found = await match(
      [
        'lee_ann41001_question_7001_880001_prime.py',
        'lee_ann41001_question_7002_880002_reverse.py',
        'wu_di_21_question_7001_880003_prime.py',
      ],
      sheet(),
    );
    expect(found.rows).toEqual({ lee_ann41001: '41001', wu_di_21: '1' });
    expect(found.submissions.map(({ feedbackFile }) => feedbackFile)).toEqual(
      Array(3).fill(undefined),
    );
  });

  test.each(['team_1', 'team_1_LATE', '1', '1_red', 'team2'])(
    "the number in a group's name, %s, is no id",
    async (name) => {
      const { rows } = await match([`${name}_41002_880001_prime.py`], sheet());
      expect(Object.values(rows)).toEqual(['41002']);
    },
  );

  test.each([
    '6_prime.py',
    '20260601_prime.py',
    'Bo_7001_assignsubmission_file_prime.py',
    'x_attempt_2026-06-01-09-30-00_prime.py',
  ])("a student's own name for a file, %s, changes no id", async (name) => {
    const { rows } = await match(
      [`leeann_41001_880001_${name}`, 'raybo_41002_880002_prime.py'],
      sheet(),
    );
    expect(rows).toEqual({ leeann_41001: '41001', raybo_41002: '41002' });
  });

  test('where ids are short, a long number that a student put first is no id', async () => {
    const files = ['xueve_21_7001_20261234_prime.py', 'wudi_1_7002_prime.py'];
    expect((await match(files, sheet())).rows).toEqual({ xueve_21: '21', wudi_1: '1' });
  });

  test("a file with another site's label gets no row by its number", async () => {
    const files = [
      'leeann_41001_880001_prime.py',
      'raybo_41002_880002_prime.py',
      'Al_7001_assignsubmission_file_prime.py',
    ];
    expect(Object.values((await match(files, sheet())).rows)).toEqual(['41001', '41002']);
  });

  test('numbered folders go by the one kind of id that fits the class', async () => {
    const { rows } = await match(
      ['7001/prime.py', '7003/prime.py', '7004/prime.py', '21/prime.py'],
      sheet(),
    );
    expect(rows).toEqual({ 7001: '41001', 7003: '7001', 7004: '1' });
  });

  test('totals are no assignments, and a heading that the import ignores gets a note', async () => {
    const notes = async (heading) =>
      (await match(['leeann_41001_880001_prime.py'], sheet(heading))).notes.slice(1);
    expect(await notes('Exam (501)')).toEqual([]);
    expect(await notes('Python Final Grade (501)')).toEqual([
      expect.stringMatching(/ignored by Canvas's import.*"Final Grade": rename/),
    ]);
  });

  test('Windows-1252 is not Latin-1', async () => {
    const bytes = Buffer.from('Student,ID,Section,Exam (1)\n"O\x92Neil, \x8eofia",7,A,', 'latin1');
    const found = await match(["Žofia O'Neil/prime.py"], bytes);
    expect([found.students[0].name, Object.values(found.rows)]).toEqual(['Žofia O’Neil', ['7']]);
    expect(Buffer.from(found.sheet.csv.text, found.sheet.encoding)).toEqual(bytes);
  });
});

describe.each([
  [
    'English',
    'Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (submission),Online text,Last modified (grade),Feedback comments',
    [
      'Participant ',
      '100.00',
      'Yes',
      'No',
      'Submitted for grading',
      '2 hours 5 mins late',
      '"Monday, 1 June 2026, 9:30 AM"',
    ],
  ],
  [
    'German',
    'ID,Vollständiger Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Texteingabe online,Zuletzt geändert (Bewertung),Feedback als Kommentar',
    [
      'Teilnehmer/in',
      '100',
      'Ja',
      'Nein',
      'Zur Bewertung abgegeben',
      '2 Stunden zu spät',
      '"Montag, 1. Juni 2026, 09:30"',
    ],
  ],
  [
    'French',
    'Identifiant,Nom complet,Adresse de courriel,Statut,Groupe,Note,Note maximale,La note peut être modifiée,Dernière modification (travail remis),Texte en ligne,Dernière modification (note),Feedback par commentaires',
    [
      'Participant',
      '"100,00"',
      'Oui',
      'Non',
      'Remis pour évaluation',
      'En retard de 2 heures',
      '"lundi 1 juin 2026, 09:30"',
    ],
  ],
  [
    'Chinese',
    '标识符,姓名,电子邮件,状态,小组,成绩,最高成绩,成绩可以更改,最后修改（作业）,在线文本,最后修改（成绩）,反馈评语',
    ['参与者', '100.00', '是', '否', '已提交', '迟交2 小时', '2026年06月1日 星期一 09:30'],
  ],
])('Moodle in %s', (_, header, [word, maximum, yes, no, submitted, late, date]) => {
  const row = (id, name, { team = '', status = submitted, canChange = yes, grade = '' } = {}) =>
    `${word}${id},${name},u${id}@example.org,${status},${team},${grade},${maximum},${canChange},${date},5,-,`;
  const download = (...names) => names.map((name) => `${name}_assignsubmission_file/prime.py`);

  test('the columns, who was late, and whose grade is locked', async () => {
    const found = await match(download('Ann Lee_7101', 'Bo Ray_7102', 'Cy Orr_7103'), [
      header,
      row(7101, 'Ann Lee', { status: `${submitted} - ${late}` }),
      row(7102, 'Bo Ray', { canChange: no, grade: '55' }),
      row(7103, 'Cy Orr', { status: `${submitted} - Extension 12 June 2026` }),
    ]);
    expect(found.sheet).toMatchObject({ maximum: 100, places: { marks: 5, comments: 11 } });
    expect(Object.values(found.rows)).toEqual(['7101', '7102', '7103']);
    expect(found.students.map((student) => student.late)).toEqual([true, false, false]);
    expect(found.notes).toEqual([
      expect.stringMatching(new RegExp(`import skips.* is "${no}" for: "Bo Ray"$`)),
    ]);
  });

  test('a title and a total are no students, and a student is no header', () => {
    const rows = [row(7101, 'Ann Lee'), row(7102, 'Bo Ray')];
    const read = (lines) => parseSheet(Buffer.from(lines.join('\n')));
    const padding = ','.repeat(11);
    const { people } = read([`Marks${padding}`, header, ...rows, `Total${padding}`]);
    expect(people.map(({ id }) => id)).toEqual(['7101', '7102']);
    expect(() => read(rows)).toThrow('not a sheet');
  });

  test("a team's mark goes to its members, and never to whoever has its number", async () => {
    const found = await match(
      download('Lab 1 Red_31', 'R amp; D_7101', 'Renamed_7105', 'Lab - 2 Blue_9', 'A1_8'),
      [
        header,
        row(7101, 'Ann Lee', { team: 'Lab 1: Red' }),
        row(7102, 'Bo Ray', { team: 'Lab 1: Red' }),
        row(7103, 'Cy Orr', { team: 'R & D' }),
        row(7104, 'Di Wu', { team: 'Lab - 2 Blue' }),
        row(7105, 'Eve Xu', { team: 'A:1' }),
        row(7106, 'Fay Yu', { team: 'A/1' }),
      ],
    );
    expect(found.rows).toEqual({
      'Lab 1 Red_31': '7101 7102',
      'R amp; D_7101': '7103',
      'Lab - 2 Blue_9': '7104',
    });
    expect(found.students.filter((student) => student.late)).toEqual([]);
  });

  test.each([
    ['blind marking', download(`${word.replace(/[ /]/, '')}_7101`)],
    ["a school's own pattern", download('alee Lee Ann_7101')],
    ['a folder named by address', ['u7101/prime.py', 'nobody/prime.py']],
    ["a teacher's folder", ['Ann Lee/prime.py', '7102/prime.py']],
  ])('%s', async (_, files) => {
    const { rows } = await match(files, [header, row(7101, 'Ann Lee'), row(7102, 'Bo Ray')]);
    expect(Object.values(rows)).toEqual(['7101']);
  });
});

describe.each([
  [
    'intento',
    'Nombre: ',
    '"Apellidos","Nombre","Nombre de usuario","ID de estudiante"',
    'Puntos totales: ',
    'hasta ',
    'Puntuación',
  ],
  [
    'tentative',
    'Nom : ',
    '"Nom","Prénom","Nom d’utilisateur","Code étudiant"',
    'Total de points : ',
    'jusqu’à ',
    'Note',
  ],
  [
    'Versuch',
    'Name: ',
    '"Nachname","Vorname","Benutzername","Teilnehmer-ID"',
    'Gesamtpunktzahl: ',
    'bis zu ',
    'Punkte',
  ],
  ['尝试', '名称：', '"姓氏","名字","用户名","学生 ID"', '总分数：', '最多 ', '分数'],
])('Blackboard, where an attempt is %s', (word, name, people, total, upTo, score) => {
  const start = (user, day = 1) => `Exam_${user}_${word}_2026-06-0${day}-09-30-00`;
  const sheet = (display = score) => [
    `${people},"Total [${total}${upTo}20 ${score}] |1","Exam [${total}20 ${display}] |2","a","b","c","d"`,
    '"Lee","Ann","a_lee","bray","","","","","",""',
    '"Ray","Bo","bray","a_lee","","","","","",""',
  ];

  test('the last attempt reaches its row', async () => {
    const folder = 'gradebook_CS1_Exam_2026-06-03-10-00-00';
    const found = await match(
      {
        [`${folder}/${start('a_lee')}_prime.py`]: 'first',
        [`${folder}/${start('a_lee', 2)}_prime.py`]: CODE,
        [`${folder}/${start('a_lee', 2)}.txt`]: `${name}Ann Lee (a_lee)`,
      },
      sheet(),
    );
    expect(Object.values(found.rows)).toEqual(['a_lee']);
    expect(found.submissions.map(({ program }) => String(program[0].bytes))).toEqual([CODE]);
    expect(found.sheet).toMatchObject({ maximum: 20, places: { marks: 5, comments: 8 } });
    expect(found.notes.at(-1)).toContain(`check that "${score}" means points`);
  });

  test('a column of percentages is refused', () => {
    expect(() => parseSheet(Buffer.from(sheet('Porcentaje').join('\n')))).toThrow(
      'does not hold points',
    );
  });
});

test('a backup with the time in its name is no download from Blackboard', async () => {
  const files = [
    'ann/my_prime_copy_2026-06-01-09-30-00_v2.py',
    'ann/my_run_log_2026-06-01-09-30-00.txt',
    'bo/prime.py',
  ];
  expect((await find(files)).handIn).toMatchObject({
    site: undefined,
    students: [{ id: null }, { id: null }],
  });
});

describe('Brightspace', () => {
  test("the download's number is never taken for the school's", async () => {
    const files = ['7-9 - Ann Lee - Jun 1, 2026 930 AM - prime.py'];
    const named = [
      'OrgDefinedId,Last Name,First Name,Exam Points Grade',
      '#7,Lee,Ann,',
      '#8,Lee,Ann,',
    ];
    expect((await match(files, named)).rows).toEqual({});
    expect((await match(files, ['OrgDefinedId,Exam Points Grade', '#7,'])).rows).toEqual({});
  });

  test.each([
    ['30 mars 2026 0900', '2 avril 2026 0900'],
    ['5 nov 2026 1149 a. m.', '5 nov 2026 105 p. m.'],
  ])('an attempt of %s does not replace one of %s', async (...times) => {
    const { graded } = await find(times.map((time) => `7-9 - Ann Lee - ${time} - prime.py`));
    expect(graded).toHaveLength(2);
  });
});
