/** One student's files never change what another is graded on, or out of. */
import { describe, expect, test } from '@jest/globals';
import { downloadOf, sheetOf, zipOf } from '../../../../scripts/downloads/pack.js';
import { checkClassSet } from '../../../../src/lib/grading/gradebook/class-set.js';
import { withRoster } from '../../../../src/lib/grading/gradebook/sheets/roster.js';
import { parseSheet } from '../../../../src/lib/grading/gradebook/sheets/sheet.js';
import { scratchFolder } from '../../../support/binary.js';
import { bookOf } from '../../../support/gradebook.js';
import { CODE, exercise, finderIn } from '../../../support/hand-in.js';

const { find, findZipped } = finderIn(scratchFolder());
const only = { only: 'prime' };

describe.each([
  ['a flat folder', find],
  ['a flat zip', findZipped],
  [
    "a shell's list of files",
    (files, options) =>
      find(files, { ...options, paths: Object.keys(files).filter((name) => name.endsWith('.py')) }),
  ],
])('in %s', (_, look) => {
  test("a classmate's statistics.py hides no standard module", async () => {
    const uses = `import statistics\n${CODE}`;
    expect((await look({ 'Ann.py': uses, 'statistics.py': CODE }, only)).handedOver).toEqual([
      ['Ann.py'],
      ['statistics.py'],
    ]);
    expect(
      await look({ 'Ann.py': uses, 'lab3.py': uses, 'statistics.py': CODE }, only),
    ).toMatchObject({
      students: ['Ann', 'lab3', 'statistics'],
      handedOver: [['Ann.py'], ['lab3.py'], ['statistics.py']],
    });
  });

  test.each([
    ['.py', only],
    ['_prime.py', {}],
  ])('whoever imports Ben%s does not get it, and Ben stays', async (ending, options) => {
    const files = { [`Ann${ending}`]: `import Ben${ending.slice(0, -3)}`, [`Ben${ending}`]: CODE };
    expect(await look(files, options)).toMatchObject({
      graded: ['Ann prime', 'Ben prime'],
      handedOver: [[`Ann${ending}`], [`Ben${ending}`]],
      notes: expect.arrayContaining([expect.stringMatching(/^"Ann.*" runs without "Ben/)]),
    });
  });

  test.each([only, {}])(
    "nobody gets the teacher's sheet or model answer, with %j",
    async (options) => {
      const files = {
        'Ann_prime.py': 'import solution\nopen("marks.csv")\nopen("solution.py")',
        'Ben_prime.py': CODE,
        'solution.py': CODE,
        'marks.csv': 'Ben,10',
      };
      expect((await look(files, options)).handedOver.slice(0, 2)).toEqual([
        ['Ann_prime.py'],
        ['Ben_prime.py'],
      ]);
    },
  );

  test('a helper goes with its one importer, and with neither of two', async () => {
    const files = {
      'ann.py': 'import helper, ann_util',
      'ann_util.py': '',
      'bo.py': CODE,
      'helper.py': '',
    };
    expect((await look(files, only)).handedOver).toEqual([
      ['ann.py', 'ann_util.py', 'helper.py'],
      ['bo.py'],
    ]);
    expect((await look({ ...files, 'bo.py': 'import helper' }, only)).handedOver).toEqual([
      ['ann.py', 'ann_util.py'],
      ['bo.py'],
      ['helper.py'],
    ]);
  });

  test("one student's odd name does not merge the class", async () => {
    const files = Object.fromEntries(
      ['Ann_prime', 'Bo_prime', 'Cy_prime', 'Di_lab', 'prime'].map((name) => [`${name}.py`, CODE]),
    );
    expect(await look(files)).toMatchObject({
      graded: ['Ann prime', 'Bo prime', 'Cy prime'],
      unread: ['Di any'],
      notes: expect.arrayContaining([expect.stringMatching(/prime.py" counts for nobody/)]),
    });
  });

  test("main.py and its module are still one student's", async () => {
    const found = await look({ 'main.py': `import mymath\n${CODE}`, 'mymath.py': '' }, only);
    expect(found.handedOver).toEqual([['main.py', 'mymath.py']]);
  });
});

test("among a class's files, a student's zip or folder keeps its modules and data", async () => {
  const own = { 'main.py': 'import maths\nopen("a.txt")', 'maths.py': '', 'a.txt': '' };
  const files = {
    ...Object.fromEntries(['ann', 'bo', 'eve', 'fay', 'gus'].map((name) => [`${name}.py`, CODE])),
    ...Object.fromEntries(Object.entries(own).map(([name, text]) => [`di/${name}`, text])),
    'cy.zip': await zipOf(own),
  };
  const { students, handedOver } = await find(files, only);
  expect(students).toEqual(['ann', 'bo', 'cy', 'di', 'eve', 'fay', 'gus']);
  expect(handedOver.slice(2, 4)).toEqual(Array(2).fill(['main.py', 'maths.py', 'a.txt']));
});

test('two folders stay two students when their files have one label', async () => {
  const { graded } = await find(['ann/lab_3_101_prime.py', 'bo/lab_3_101_prime.py']);
  expect(graded).toEqual(['ann prime', 'bo prime']);
});

describe("a student's other files", () => {
  const FUNCTION = 'def is_prime(n):\n    return n == 2\n';
  const WHOLE = `${FUNCTION}if __name__ == "__main__":\n    print(is_prime(input()))\n`;

  describe.each([{}, only])('with %j', (options) => {
    test.each([
      ['test_prime.py', 'from prime import is_prime\ndef test_two():\n    assert is_prime(2)'],
      ['checks.py', 'import unittest, prime'],
      ['prime2.py', 'import prime\nprint(prime.is_prime(7))'],
    ])('%s only tests prime.py', async (name, text) => {
      expect(await find({ 'ann/prime.py': WHOLE, [`ann/${name}`]: text }, options)).toMatchObject({
        handedOver: [['prime.py']],
        whys: ['it tests prime.py'],
        unread: [],
      });
    });

    test.each(['main.py', 'prime_test.py'])(
      '%s is the program if it asks, and prime.py only has functions',
      async (name) => {
        const files = { 'ann/prime.py': FUNCTION, [`ann/${name}`]: `import prime\n${CODE}` };
        expect(await find(files, options)).toMatchObject({
          graded: ['ann prime'],
          handedOver: [[name, 'prime.py']],
          unread: [],
        });
      },
    );

    test('a draft that imports the program does not take its place', async () => {
      const files = { 'ann/prime.py': WHOLE, 'ann/prime_old.py': `import prime\n${CODE}` };
      expect((await find(files, options)).handedOver).toEqual([['prime.py']]);
    });
  });

  test('functions that serve another exercise are not failed as their own', async () => {
    const files = { 'prime.py': `import factorial\n${CODE}`, 'factorial.py': FUNCTION };
    expect(await find(files)).toMatchObject({ graded: ['. prime'], unread: ['. factorial'] });
    expect(await find({ ...files, 'my_factorial.py': CODE })).toMatchObject({
      handedOver: [['my_factorial.py'], ['prime.py', 'factorial.py']],
      unread: [],
    });
  });
});

describe('with no assignment', () => {
  test('a stray exercise is in nobody’s total', () => {
    const { rows } = bookOf({
      a: { pass: 'prime' },
      b: { pass: 'prime' },
      c: { pass: 'prime reverse' },
    });
    expect(rows.map(({ points, maxPoints }) => [points, maxPoints])).toEqual(Array(3).fill([1, 1]));
  });

  test('an exercise that the teacher marked by hand for the class counts', () => {
    const people = { a: { pass: 'prime' }, b: { pass: 'prime' }, c: { pass: 'prime' } };
    const outOf = (verdicts) => bookOf(people, { verdicts }).rows[2].maxPoints;
    expect([outOf('a,dmv,pass,1'), outOf('a,dmv,pass,1\nb,dmv,pass,1\nc,dmv,fail,0')]).toEqual([
      1, 2,
    ]);
  });

  /** Everybody did prime, and `count` of them reverse too. */
  function fateOf(size, count) {
    const some = (name, length) =>
      Array.from({ length }, (_, at) => ({ student: `s${at}`, exercise: exercise(name) }));
    try {
      return checkClassSet([...some('prime', size), ...some('reverse', count)] as never).length > 0
        ? 'stray'
        : 'set';
    } catch {
      return 'refused';
    }
  }

  test('no one student can change what a filled sheet is out of', () => {
    expect([1, 3, 4, 15, 16].map((count) => fateOf(30, count))).toEqual([
      'stray',
      'stray',
      'refused',
      'refused',
      'set',
    ]);
    for (let size = 2; size <= 12; size++) {
      const fates = Array.from({ length: size }, (_, at) => fateOf(size, at + 1));
      expect(fates.join(' ')).toMatch(/^(stray )*(refused )+(set ?)+$/);
    }
  });

  test('the refusal names the choices, and an assignment lifts it', async () => {
    const pupils = ['prime.py', 'reverse.py'].map((name, at) => ({
      first: 'A',
      last: 'B',
      id: 4100 + at,
      files: { [name]: CODE },
    }));
    const { handIn } = await find(downloadOf('canvas', pupils));
    const sheet = parseSheet(Buffer.from(sheetOf('canvas', pupils)));
    expect(() => withRoster(handIn, sheet)).toThrow(
      /prime from 1, reverse from 1.*--exercise NAME, --assignment FILE or --final/,
    );
    expect(withRoster(handIn, sheet, {} as never).notes).toEqual([]);
  });
});
