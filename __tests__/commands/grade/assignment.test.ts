import { expect, test } from '@jest/globals';
import { scratchFolder } from '../../support/binary.js';
import { folderOf, grade, RIGHT_PRIME, withPython, WRONG_PRIME } from '../../support/grading.js';

const LEAP = `year = int(input("Year: "))
is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
print("leap year" if is_leap else "not a leap year")
`;
const PLAN =
  'title: Leap year\nanswer: yes-no\ninputs: [2024, 2023, 1996, 1999]\nedges: [1900, 2000]';
const fibonacci = (terms) =>
  `a, b = 1, 1\nfor _ in range(${terms}):\n  print(a)\n  a, b = b, a + b`;

const cwd = folderOf(scratchFolder(), {
  'set/leap-year/exercise.yaml': PLAN,
  'set/leap-year/solution.py': LEAP,
  'set/broken/exercise.yaml': PLAN,
  'set/broken/solution.py': 'input()\n1 / 0',
  'set/unit.yaml': `title: Unit 3
partial: 0.5
parts:
  - exercises:
      leap-year: { points: 5, folder: leap-year }
  - choose: 1
    exercises:
      fibonacci: { points: 20, terms: 20 }
      prime: { points: 10 }
`,
  'set/broken.yaml': 'parts: [exercises: { prime: {}, broken: { folder: broken } }]',
  'set/one.yaml': 'parts: [exercises: { prime: { points: 3 } }]',
  'class/ann/leap_year.py': LEAP,
  'class/ann/fibonacci.py': fibonacci(20),
  'class/ann/prime.py': RIGHT_PRIME,
  'class/bob/LeapYear.py': LEAP.replace(/ and \(.*/, ''),
  'class/bob/fibonacci.py': fibonacci(15),
  'class/bob/prime.py': WRONG_PRIME,
  'class/cy/converter.py': LEAP,
  'class/cy/prime.py': RIGHT_PRIME,
  'dee/main.py': RIGHT_PRIME,
});
const run = (commandLine) => grade(commandLine.split(' '), { cwd });

withPython('--assignment', () => {
  test('settings, a folder, the best of a choice, partial credit and unread work', () => {
    expect(run('class --assignment set/unit.yaml --format csv')).toMatchObject({
      code: 1,
      stdout: `student,leap-year,fibonacci,prime,passed,final,points
ann,pass,pass,pass,3,pass,25
bob,fail,fail,fail,0,fail,7.5
cy,,,pass,1,undecided,
`,
    });
  });

  test('the text says where a student stands, and why', () => {
    const { stdout, code } = run('class/cy --assignment set/unit.yaml');
    expect(stdout).toContain(
      '== Unit 3\n\ncy: undecided, passed 0 of part 1 (needs 1) and 1 of part 2 (needs 1); 10 of 25 points so far; some work was not read\n',
    );
    expect(code).toBe(3);
  });

  test('with one exercise, any name will do', () => {
    expect(run('dee --assignment set/one.yaml --format csv').stdout).toContain('dee,pass,1,pass,3');
  });

  test('a folder that cannot grade is refused, even if nobody handed it in', () => {
    expect(run('class --assignment set/broken.yaml')).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(/solution.py.*ZeroDivisionError/),
    });
  });

  test("--exercise takes a folder's path", () => {
    expect(run('class/cy/converter.py --exercise set/leap-year').code).toBe(0);
  });
});
