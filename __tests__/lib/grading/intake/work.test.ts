import { describe, expect, test } from '@jest/globals';
import { zipOf } from '../../../../scripts/downloads/pack.js';
import { scratchFolder } from '../../../support/binary.js';
import { CODE, filesOf, finderIn } from '../../../support/hand-in.js';

const { find, findZipped } = finderIn(scratchFolder());

describe.each([
  ['a folder', find],
  ['a zip', findZipped],
])('in %s', (_, look) => {
  test('.py.txt, .txt, no extension and a notebook are programs', async () => {
    const cells = [
      { cell_type: 'markdown', source: ['# Notes'] },
      { cell_type: 'code', source: ['%time\n', 'n = 1'] },
      { cell_type: 'code', source: 'print(n)' },
    ];
    const files = {
      'age.py.txt': CODE,
      'deal.txt': CODE,
      dmv: CODE,
      'prime.ipynb': JSON.stringify({ cells }),
      'rps.ipynb': '{',
    };
    expect(await look(files)).toMatchObject({
      handedOver: [['age.py'], ['deal.py'], ['dmv.py'], ['prime.py'], false],
      sources: [
        CODE,
        CODE,
        CODE,
        '# Notebook cell 2\npass  # %time\nn = 1\n\n# Notebook cell 3\nprint(n)\n',
        'it is not a notebook as Jupyter saves one',
      ],
    });
  });

  test.each([
    ['main.py', CODE, 'any'],
    ['homework.txt', CODE, 'any'],
    ['work.docx', 'PK', 'any'],
    ['work.rar', 'Rar!', 'any'],
    ['FinalProject6.docx', 'PK', 'prime'],
    ['FinalProject6.png', 'PNG', 'prime'],
    ['FinalProject6.txt', '7 is prime', 'prime'],
    ['venv/FinalProject6.py', CODE, 'prime'],
    ['dmv_old.py', CODE, 'dmv'],
    ['dmv.txt', CODE, 'dmv'],
    ['notes.txt', 'I ran out of time', undefined],
    ['dmv.docx', 'PK', undefined],
    ['dmv.txt', 'DL 8704266', undefined],
    ['screenshot.png', 'PNG', undefined],
    ['venv/pyvenv.cfg', '', undefined],
  ])('beside dmv.py, %s holding %j may be a program for %s', async (name, content, exercise) => {
    const { graded, unread, notGraded } = await look({
      'ana/dmv.py': CODE,
      [`ana/${name}`]: content,
    });
    expect({ graded, unread }).toEqual({
      graded: ['ana dmv'],
      unread: exercise ? [`ana ${exercise}`] : [],
    });
    expect(notGraded).toHaveLength(1);
  });

  test('a backup gives way to the program, and a folder can name its only program', async () => {
    const backup = await zipOf(filesOf(['dmv.py', 'age.py']));
    const files = { 'ana/dmv.py': CODE, 'ana/backup.zip': backup, 'ana/Project 6/main.py': CODE };
    expect(await look(files)).toMatchObject({
      graded: ['ana age', 'ana dmv', 'ana prime'],
      unread: ['ana dmv'],
    });
  });

  test.each([
    [
      'what it imports, and nothing else',
      {
        'prime.py': 'import math, first as f\r\nfrom tools.deep import x',
        'first.py': 'from second import *',
        'second.py': 'import first',
        'tools/deep.py': '',
        'other.py': '',
      },
      ['first.py', 'tools/deep.py', 'second.py'],
    ],
    [
      'a module just after a byte order mark',
      { 'prime.py': '\ufeffimport tool', 'tool.py': '' },
      ['tool.py'],
    ],
    [
      'a module with an accent, as macOS writes it',
      { 'prime.py': 'import caf\xe9', 'cafe\u0301.py': '' },
      ['caf\xe9.py'],
    ],
    [
      'a module called random',
      { 'prime.py': 'try: from random import f', 'random.py': '' },
      ['random.py'],
    ],
    [
      'a module that is named for its exercise',
      { 'prime.py': 'import is_prime', 'is_prime.py': '' },
      ['is_prime.py'],
    ],
    [
      'the data that it names',
      { 'prime.py': 'open("banner.txt")', 'banner.txt': '', 'diary.txt': '' },
      ['banner.txt'],
    ],
    [
      'data in the case that it uses',
      { 'prime.py': 'open("Banner.TXT")', 'banner.txt': '' },
      ['Banner.TXT'],
    ],
    [
      'data whose name it builds',
      { 'prime.py': 'open(f"art{n}.txt")', 'art1.txt': '' },
      ['art1.txt'],
    ],
    [
      'a folder of data',
      {
        'prime.py': 'open(join("art", name))',
        'art/a.txt': '',
        'art/big.txt': 'x'.repeat(2 ** 21),
      },
      ['art/a.txt'],
    ],
  ])('a program brings %s', async (_, files, brought) => {
    expect((await look(files)).handedOver).toEqual([['prime.py', ...brought]]);
  });
});

test('a file that is given alone brings its neighbours, and they are not listed', async () => {
  const files = {
    'prime.py': 'import tool',
    'tool.py': 'open("a.txt")',
    'a.txt': '',
    'dmv.py': '',
    'tax.pdf': '',
  };
  expect(await find(files, { paths: ['prime.py'] })).toMatchObject({
    handedOver: [['prime.py', 'tool.py', 'a.txt']],
    notGraded: [],
  });
});

test('a menu that imports a program does not hide it', async () => {
  expect((await find({ 'main.py': 'import prime', 'prime.py': CODE })).graded).toEqual(['. prime']);
});

test('another language keeps its names and its modules', async () => {
  const files = { 'prime.js': "require('./tool')", 'tool.js': '', 'prime.txt': '' };
  expect((await find(files, { anyLanguage: true })).handedOver).toEqual([['prime.js', 'tool.js']]);
});
