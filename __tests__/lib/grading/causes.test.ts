/** A cause is given only if mending it works. Each row puts one slip into a right program. */
import { describe, expect, test } from '@jest/globals';
import { feedbackOf } from '../../../src/lib/grading/reports/feedback.js';
import { graderFor } from '../../support/engine.js';

const { grade } = graderFor();

const RIGHT = {
  prime: `import math

def is_prime(n):
    found = True
    for d in range(2, int(math.sqrt(n)) + 1):
        if n % d == 0:
            found = False
    return found

number = int(input("Number: "))
if number < 2:
    print("not prime")
elif is_prime(number):
    print(str(number) + " is prime")
else:
    print(f"{number} is not prime")
`,
  letters: `text = input("Text: ")
text = text.lower()
count = 0
for letter in text:
    if letter in "abcdefghijklmnopqrstuvwxyz":
        count += 1
print(f"{count} letters")
`,
  reverse: `def flip(text):
    result = ""
    for index in range(len(text), 0, -1):
        result = result + text[index - 1]
    return result

def main():
    print(flip(input("Text: ")))

main()
`,
  factorial: `n = int(input("Number: "))
product = 1
for k in range(2, n + 1):
    product *= k
if n == 0 or n == 1:
    print(1)
elif n > 1:
    print(product)
`,
};

function withSlip(exercise, right, slip) {
  expect(RIGHT[exercise]).toContain(right);
  return grade(exercise, RIGHT[exercise].replace(right, slip));
}

test.each(Object.entries(RIGHT))('the %s without a slip passes', async (exercise, source) => {
  expect((await grade(exercise, source)).verdict).toBe('pass');
});

test.each([
  ['else-if', 'prime', 'elif', 'else if'],
  ['else-with-test', 'prime', 'elif', 'else'],
  ['equals-for-test', 'prime', '== 0', '= 0'],
  ['comparison-reversed', 'prime', '< 2', '=< 1'],
  ['missing-colon', 'prime', 'else:', 'else'],
  ['semicolon-for-colon', 'prime', '< 2:', '< 2;'],
  ['capital-keyword', 'prime', 'if number', 'If number'],
  ['print-brackets', 'prime', 'print("not prime")', 'print "not prime"'],
  ['curly-quotes', 'prime', '"not prime"', '“not prime”'],
  ['and-or-as-signs', 'factorial', ' or ', ' || '],
  ['plus-plus', 'letters', 'count += 1', 'count++'],
  ['capital-constant', 'prime', 'True', 'true'],
  ['missing-import', 'prime', 'import math\n', ''],
  ['missing-import', 'prime', 'math.sqrt', 'sqrt'],
  ['misspelt', 'prime', 'import math', 'import maths'],
  ['misspelt', 'prime', 'if number', 'if nubmer'],
  ['misspelt', 'letters', '.lower', '.lowr'],
  ['defined-too-late', 'reverse', 'def main', 'main()\ndef main'],
  ['text-plus-number', 'prime', 'str(number)', 'number'],
  ['input-is-text', 'prime', 'int(input("Number: "))', 'input("Number: ")'],
  ['float-division', 'prime', 'int(math.sqrt(n))', 'n / 2'],
  ['hidden-builtin', 'prime', 'if number < 2', 'str = "?"\nif number < 2'],
  ['index-too-large', 'reverse', 'index - 1', 'index'],
  ['missing-brackets', 'letters', 'lower()', 'lower'],
  ['missing-brackets', 'reverse', '\nmain()', '\nmain'],
  ['bare-or', 'factorial', 'n == 1', '1'],
  ['missing-f', 'letters', 'f"', '"'],
  ['missing-return', 'prime', '    return found\n', ''],
  ['missing-return', 'reverse', 'return result', 'result'],
  ['test-for-assignment', 'prime', 'found = False', 'found == False'],
  ['plus-equals', 'letters', '+= 1', '=+ 1'],
  ['product-from-zero', 'factorial', 'product = 1', 'product = 0'],
  ['print-commas', 'prime', 'str(number) + " is prime"', '"Yes:" number "is prime"'],
  ['no-start', 'letters', 'count = 0\n', ''],
  ['no-start', 'reverse', '    result = ""\n', ''],
  ['float-for-int', 'factorial', 'int(', 'float('],
  ['square-call', 'letters', 'print(f"{count} letters")', 'print[count]'],
  ['missing-brackets', 'reverse', 'input("Text: ")', 'input'],
  ['stuck-loop', 'factorial', 'product = 1', 'product = 1\nwhile product < n:\n    print(n)'],
  ['missing-print', 'factorial', 'print(product)', 'product'],
  ['inside-the-loop', 'reverse', '    return', '        return'],
])('%s: in %s, %j as %j', async (code, exercise, right, slip) => {
  const { verdict, finding } = await withSlip(exercise, right, slip);
  expect([verdict, finding.cause?.code]).toEqual(['fail', code]);
});

test('a file that hides a standard module is named, be it the program or its neighbour', async () => {
  for (const files of [{ 'math.py': RIGHT.prime }, { 'main.py': RIGHT.prime, 'math.py': '' }]) {
    const renamed = Object.entries(files).map(([name, text]) => [
      name.replace('math', 'random'),
      text.replace('import math', 'import math, random\nrandom.seed()'),
    ]);
    const { verdict, finding } = await grade('prime', Object.fromEntries(renamed));
    expect([verdict, finding.cause]).toEqual([
      'fail',
      { code: 'hides-module', detail: { file: 'random.py' } },
    ]);
  }
});

test('a slip is named though the program also has an edge wrong', async () => {
  const source = 'import math\nn = abs(int(input("n: ")))\nprint("It is {math.factorial(n)}")\n';
  expect((await grade('factorial', source)).finding.cause?.code).toBe('missing-f');
});

test.each([
  ['that changes its variable', 'while n > 0:\n    n += 1\n    print(n)'],
  ['that changes its list', 'left = [n]\nwhile left:\n    left.append(n)\n    print(n)'],
])('an endless loop %s is not said to change nothing', async (_, loop) => {
  const { finding } = await withSlip('factorial', 'product = 1', loop);
  expect([finding.code, finding.cause]).toEqual(['flood', undefined]);
});

test.each([
  ['input-is-text', 'guess', 'g = input("Guess: ")\nwhile g > 0:\n    g = input("Guess: ")\n'],
  [
    'pieces-are-text',
    'average',
    'a = input("Numbers: ").split()\nprint("mean", sum(a) / len(a))\n',
  ],
  ['float-division', 'average', 'a = input("Numbers: ").split()\nprint("median", a[len(a) / 2])\n'],
  ['missing-brackets', 'age', 'from datetime import date\nprint(date.today.year - int(input()))\n'],
  [undefined, 'reverse', 'word = input("Word: ")\nprint(word - 1)\n'],
])('the cause of a crash in an unfinished program is %s', async (code, exercise, source) => {
  const { finding } = await grade(exercise, source);
  expect([finding.code, finding.cause?.code]).toEqual(['crash', code]);
});

test.each([
  ['\u00a0% d', 'a character that cannot be seen'],
  [' ÷ d', 'allows ÷ only inside quotes'],
])('the stray character in %j is explained', async (slip, meaning) => {
  expect(feedbackOf(await withSlip('prime', ' % d', slip)).join()).toContain(meaning);
});

test('a wrong expiry date is not blamed on the line of the date of birth', async () => {
  const source = `first, middle, last = input("Full name: ").title().split()
born = input("Date of birth: ")
print("DL 1234567\\nLN", last, "\\nFN", first, middle, "\\nDOB", born)
print("EXP", born[:5] + "2021")
`;
  const { finding, evidence } = await grade('dmv', source);
  expect(finding.detail?.field).toBe('expiry date');
  expect(evidence?.got).toContain('EXP');
});

test('a crash before any input is shown with no expected answer', async () => {
  const lines = feedbackOf(await withSlip('prime', '== 0', '= 0'));
  expect(lines[0]).toMatch(/instead of '='\?$/);
  expect(lines[1]).toMatch(/^crashed at: +line 6/);
});

test('an object that is printed in place of the answer is shown', async () => {
  const { evidence } = await grade('reverse', 'print(reversed(input("Text: ")))\n');
  expect(evidence?.got).toMatch(/^<reversed object/);
});

describe('no cause is given', () => {
  test.each([
    [
      'for an odd line that is not the fault',
      'prime',
      'n % d == 0:',
      'n % d == 3:\n            n == 1',
    ],
    ['for a name that is like no other', 'prime', 'if number', 'if guess'],
  ])('%s', async (_, exercise, right, slip) => {
    const { verdict, finding } = await withSlip(exercise, right, slip);
    expect([verdict, finding.cause]).toEqual(['fail', undefined]);
  });
});

test("a student's own missing module is not taken for a misspelt one", async () => {
  const source = 'from maths import is_prime\nprint(is_prime(int(input())))\n';
  expect((await grade('prime', source)).finding.code).toBe('needs-module');
});

test('a crash is shown with its input, its line, a caret, the values and its meaning', async () => {
  expect(feedbackOf(await withSlip('prime', 'range(2,', 'range(0,'))).toEqual([
    'The program crashes with ZeroDivisionError: division by zero.',
    'input:        13',
    'expected:     13 is prime',
    'crashed at:   line 6: if n % d == 0:',
    '                         ^^^^^',
    'values there: n = 13',
    '              found = True',
    '              d = 0',
    'that means:   A number is divided by 0. That has no answer, with /, // or %.',
  ]);
});

test('a wrong answer is shown with the line that printed it', async () => {
  const { where, evidence } = await withSlip('prime', ' + 1)', ')');
  expect(evidence).toMatchObject({ typed: [{ line: '4' }], got: '4 is prime' });
  expect(where).toMatchObject({
    kind: 'printed',
    location: { line: 14 },
    variables: [{ name: 'number', value: '4' }],
  });
});
