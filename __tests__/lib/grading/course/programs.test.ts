import { describe, expect, test } from '@jest/globals';
import { exerciseOf, outcomeOf } from '../../../support/course.js';
import { graderFor } from '../../../support/engine.js';

const { grade } = graderFor({ timeoutSeconds: 2 });

function table(name, exercise, rows) {
  describe(name, () => {
    test.each(rows)('%s', async (_, program, outcome) => {
      expect(outcomeOf(await grade(exercise, program))).toEqual(outcome);
    });
  });
}

const TREE =
  'for i in range(n): print(("*" * (2 * i + 1)).center(2 * n - 1))\nprint("|".rjust(n))\n';
table('a drawing', 'examples/exercises/tree', [
  [
    'with greetings and a check',
    `print("Hello!")\nprint("How tall?")\nn = int(input())\nwhile n < 1: n = int(input("Again: "))\n${TREE}print("Merry Christmas")`,
    'pass',
  ],
  ['not centred', `n = int(input())\n${TREE.replace('center', 'ljust')}`, 'fail: wrong-indent'],
  ['with no trunk', `n = int(input())\n${TREE.split('\n')[0]}`, 'fail: missing-line'],
  ['wrong for one row', `n = max(int(input()), 2)\n${TREE}`, 'asks: 1'],
]);

const TOTAL =
  't = 0\nwhile n := int(input("Next: ")):\n    t += n\n    print("So far:", t)\nprint("Total:", t)\n';
table(
  'running totals',
  exerciseOf('answer: lines\ninputs: [[5, 3, 0], [10, 0], [2, 2, 7, 0]]', TOTAL),
  [
    [
      'in other words',
      TOTAL.replace('So far:', 'Running sum =').replace('Total:', 'It came to'),
      'pass',
    ],
    ['one behind', TOTAL.replace('far:", t', 'far:", t - n'), 'fail: wrong-line'],
    ['as floats', TOTAL.replace('t = 0', 't = 0.0'), 'asks: decimals'],
  ],
);

table('no input', 'examples/exercises/countdown', [
  [
    'with a heading and a pause',
    'print("Ready")\nn = 10\nwhile n: print(n); n -= 1\nprint("Lift off!")\ninput()',
    'pass',
  ],
  ['with other words', 'for n in range(10): print(10 - n)\nprint("Go")', 'asks: words'],
  ['with no loop', 'print(*range(10, 0, -1), "Lift off!", sep="\\n")', 'fail: lacks-required'],
]);

const COPY =
  'import sys\nlines = open(sys.argv[1]).read().splitlines()\nout = open(sys.argv[2], "w")\nfor i, l in enumerate(lines): print(f"{i + 1}: {l}", file=out)\nprint("Done")\n';
table('arguments and files', 'examples/exercises/number-lines', [
  ['never closed', COPY, 'pass'],
  ['to another file', COPY.replace('sys.argv[2]', '"x.txt"'), 'fail: missing-file'],
  [
    'wrong for a repeated line',
    COPY.replace('{i + 1}', '{lines.index(l) + 1}'),
    expect.stringMatching(/^asks: \{ args/),
  ],
]);

const LOOK_UP =
  'rows = dict(l.strip().split(",") for l in open("capitals.csv"))\nc = input("? ")\nprint("It is", rows.get(c, "unknown"))\n';
table('a data file', 'examples/exercises/capitals', [
  ['right', LOOK_UP, 'pass'],
  [
    'wrong for a name of two words',
    LOOK_UP.replace('("? ")', '("? ").capitalize()'),
    'asks: "New Zealand"',
  ],
]);

const throwing = (die) =>
  `import random\nprint("Sum", sum(${die} for _ in range(int(input("Dice: ")))))`;
table('chance', 'examples/exercises/dice', [
  ['by choice', throwing('random.choice(range(1, 7))'), 'pass'],
  ['counted from the other end', throwing('6 - random.randrange(6)'), 'pass'],
  ['with no six', throwing('random.randrange(1, 6)'), 'fail: wrong-range'],
  ['from 0 to 5', throwing('random.randrange(6)'), 'fail: wrong-answer'],
  ['by random()', throwing('int(6 * random.random()) + 1'), 'asks: draws'],
]);

const TIP =
  'm = float(input("Meal: "))\np = float(input("Percent: "))\nprint(f"Leave ${m * p / 100:.2f}")\n';
const TIPS = 'answer: number\ninputs: [[50, 15], [100, 18], [57.50, 20], [23, 10]]';
const WHOLE = TIP.replace(':.2f', ':.0f');
table('fixed decimals', exerciseOf(TIPS, TIP), [
  ['with the sum in another order', TIP.replace('m * p / 100', 'p / 100 * m'), 'pass'],
  ['with none', WHOLE, 'asks: decimals'],
]);
table('decimals that count', exerciseOf(`${TIPS}\ngrow: no\nreplies: { decimals: counts }`, TIP), [
  ['', WHOLE, 'fail: rounded'],
]);
table(
  'decimals that do not',
  exerciseOf(`${TIPS}\ngrow: no\nreplies: { decimals: does not count }`, TIP),
  [['', WHOLE, 'pass']],
);

const ROOT = 'x = float(input("x: "))\nprint("No real root" if x < 0 else f"Root: {x ** 0.5}")\n';
table('words in place of a number', exerciseOf('answer: number\ninputs: [-4, 16, 2]', ROOT), [
  ['in its own words', ROOT.replace('No real root', 'It has none'), 'pass'],
  ['with a number', 'print(abs(float(input())) ** 0.5)', 'fail: unwanted-answer'],
  ['on the boundary', ROOT.replace('x < 0', 'x <= 0'), 'asks: 0'],
]);

const COINS =
  'due = 30\nwhile due > 0:\n    print("Due:", due)\n    due -= int(input("Coin: "))\nprint("Change:", -due)\n';
table(
  'lines on the way',
  exerciseOf('answer: number\ngrow: no\ninputs: [[20, 20], [5, 10, 20]]', COINS),
  [
    [
      'in the prompt',
      COINS.replace('print("Due:", due)', 'pass').replace('"Coin: "', 'f"{due} to pay: "'),
      'pass',
    ],
    ['wrong', COINS.replace('"Due:", due', '"Due:", 30 - due'), 'asks: other-lines'],
  ],
);

const BOX =
  'n = input("Name: ")\ne = "+-" + "-" * len(n) + "-+"\nprint(e, f"| {n} |", e, sep="\\n")\n';
table('a box as text', exerciseOf('answer: text\ngrow: no\ninputs: [Ann, Robert]', BOX), [
  ['with the wrong name', BOX.replace('{n}', 'Bob'), 'asks: other-lines'],
  ['pushed to the right', BOX.replace('e = "', 'e = " '), 'asks: spacing'],
]);

const SEASON =
  'm = input("Month: ")\nprint({"may": "spring", "july": "summer", "march": "spring"}.get(m, "No idea"))\n';
table('a message', exerciseOf('answer: text\ninputs: [may, july, soon]', SEASON), [
  ['in its own words', SEASON.replace('No idea', 'That one beats me'), 'asks: words'],
  ['in the place of another', SEASON.replace('No idea', 'summer'), 'fail: wrong-answer'],
  [
    'missing for a constant of the solution',
    SEASON.replace(', "march": "spring"', ''),
    'asks: march',
  ],
]);
