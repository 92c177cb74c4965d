/** Each kind of answer, made from what a solution printed, against what a student's program printed. */
import { expect, test } from '@jest/globals';
import { KIND_OF } from '../../../src/lib/grading/answers/kinds.js';
import { PLAN } from '../../../src/lib/grading/exercise/plan.js';

/** The worst that the reader finds. A faint claim counts, as it does once one answer is right. */
function findingOf({ kind, title, cases, solution }, student) {
  const print = (program, question) =>
    String(program(...question.map((one) => (isNaN(one) ? one : +one))));
  const examples = cases
    .map((one) => [one].flat().map(String))
    .map((input) => ({ input, text: print(solution, input) }));
  const reader = KIND_OF[kind](PLAN.parse({ title }), examples);
  const samples = examples.map((expected) => ({
    input: expected.input,
    expected,
    text: print(student, expected.input),
  }));
  const verdicts = samples.map((sample) => reader.read(sample, samples.slice(0, 2)).verdict);
  return verdicts.includes('fail')
    ? 'wrong'
    : verdicts.every((one) => one === 'pass')
      ? 'right'
      : 'unsure';
}

const upTo = (n) => Array.from({ length: n }, (_, index) => index + 1);
const fizz = (n, both = 'FizzBuzz') => (n % 15 ? (n % 3 ? (n % 5 ? n : 'Buzz') : 'Fizz') : both);
const grade = (n) => 'FDCBA'[Math.min(Math.max(Math.floor(n / 10) - 5, 0), 4)];
const initials = (text) => text.replace(/(\w)\w* ?/g, '$1').toUpperCase();

const larger = {
  kind: 'number',
  title: 'The larger',
  cases: [
    [3, 8],
    [15, 4],
    [-2, -7],
  ],
  solution: (a, b) => `The larger is ${Math.max(a, b)}`,
};
const halfway = {
  kind: 'number',
  title: 'Halfway',
  cases: [
    [3, 9],
    [10, 15],
    [4, 7],
  ],
  solution: (a, b) => (a + b) / 2,
};
const circle = {
  kind: 'number',
  title: 'Area of a circle',
  cases: [3, 10, 25],
  solution: (r) => `Area: ${(Math.PI * r * r).toFixed(2)}`,
};
const parity = {
  kind: 'yes-no',
  title: 'Even or odd',
  cases: [4, 7, 10, 33],
  solution: (n) => `${n} is ${n % 2 ? 'odd' : 'even'}.`,
};
const adult = {
  kind: 'yes-no',
  title: 'Adult?',
  cases: [30, 12, 18],
  solution: (n) => (n < 18 ? 'False' : 'True'),
};
const grades = {
  kind: 'text',
  title: 'Letter grade',
  cases: [95, 74, 83, 66, 41],
  solution: (n) => `The grade is ${grade(n)}`,
};
const acronym = {
  kind: 'text',
  title: 'Initials',
  cases: ['solar system', 'as soon as possible', 'light emitting diode'],
  solution: (text) => `Initials: ${initials(text)}`,
};
const stars = {
  kind: 'text',
  title: 'Triangle',
  cases: [3, 4, 1],
  solution: (n) => ['Here:', ...upTo(n).map((row) => '*'.repeat(row))].join('\n'),
};
const fizzBuzz = {
  kind: 'list',
  title: 'FizzBuzz',
  cases: [5, 10, 16],
  solution: (n) => ['Ready:', ...upTo(n).map((one) => fizz(one))].join('\n'),
};
const below = {
  kind: 'list',
  title: 'Numbers below',
  cases: [6, 9, 1],
  solution: (n) => `Below ${n}: [${upTo(n - 1).join(', ')}]`,
};
const rectangle = {
  kind: 'labelled',
  title: 'Rectangle',
  cases: [
    [5, 3],
    [10, 7],
  ],
  solution: (a, b) => `The area is ${a * b}\nThe perimeter is ${2 * (a + b)}`,
};

const ticket = {
  kind: 'text',
  title: 'Ticket',
  cases: [8, 30, 70],
  solution: (n) => `You need ${n < 13 ? 'a child' : n < 65 ? 'an adult' : 'a senior'} ticket`,
};
const clock = {
  kind: 'labelled',
  title: 'Clock',
  cases: [500, 7384, 0],
  solution: (n) => `minutes: ${Math.floor(n / 60)}\nseconds: ${n % 60}`,
};

test.each(
  [
    [larger, 'right', (a, b) => `${Math.max(a, b)} is bigger than ${Math.min(a, b)}`],
    [
      larger,
      'right',
      (a, b) => `max(${a}, ${b}) = ${Math.max(a, b)}\nmin(${a}, ${b}) = ${Math.min(a, b)}`,
    ],
    [larger, 'wrong', (a, b) => `${Math.min(a, b)} is bigger than ${Math.max(a, b)}`],
    [larger, 'wrong', (a, b) => `Of ${a} and ${b} the larger is ${a}`],
    [halfway, 'right', (a, b) => `(${a} + ${b}) / 2 = ${((a + b) / 2).toFixed(2)}`],
    [halfway, 'wrong', (a, b) => Math.floor((a + b) / 2)],
    [circle, 'right', (r) => `Area ${Math.PI * r * r}, and ${2 * Math.PI * r} round`],
    [circle, 'unsure', (r) => `Area ${(3.14 * r * r).toFixed(2)}`],
    [circle, 'unsure', (r) => `Area ${2 * Math.PI * r}, and ${Math.PI * r * r} round`],
    [circle, 'wrong', (r) => `Area ${3 * r * r}`],
    [parity, 'right', (n) => (n % 2 ? 'ODD' : 'EVEN')],
    [parity, 'right', (n) => (n % 2 ? 'It is not even, it is odd' : 'That one is even')],
    [parity, 'unsure', (n) => (n % 2 ? 'False' : 'True')],
    [parity, 'wrong', (n) => (n % 2 ? 'even' : 'odd')],
    [adult, 'right', (n) => `You are ${n < 18 ? 'not ' : ''}an adult`],
    [adult, 'wrong', (n) => (n > 18 ? 'Yes' : 'No')],
    [grades, 'right', (n) => `A score of ${n} gets a ${grade(n)}.`],
    [grades, 'right', (n) => `Scale: A B C D F\nYours: ${grade(n)}`],
    [grades, 'wrong', (n) => `Grade: ${grade(n).replace('F', 'E')}`],
    [grades, 'wrong', (n) => [...'FDCBA'].slice(0, 'FDCBA'.indexOf(grade(n)) + 1).join('\n')],
    [
      ticket,
      'right',
      (n) =>
        `Child 5, adult 9, senior 6. Yours at ${n}: ${n < 13 ? 'child' : n < 65 ? 'adult' : 'senior'}`,
    ],
    [
      ticket,
      'wrong',
      (n) =>
        `${n < 13 ? 'You need a child ticket\n' : ''}You need ${n < 65 ? 'an adult' : 'a senior'} ticket`,
    ],
    [clock, 'right', (n) => `${n} seconds is ${Math.floor(n / 60)} minutes and ${n % 60} seconds`],
    [clock, 'wrong', (n) => `${n} seconds is ${n % 60} minutes and ${Math.floor(n / 60)} seconds`],
    [acronym, 'right', (text) => `"${text}" is short for '${initials(text)}'`],
    [acronym, 'right', (text) => [...initials(text)].join('.')],
    [acronym, 'unsure', (text) => initials(text).toLowerCase()],
    [acronym, 'wrong', (text) => `The initials are ${initials(text).at(-1)}`],
    [stars, 'right', (n) => ['=====', ...upTo(n).map((row) => '* '.repeat(row))].join('\n')],
    [
      stars,
      'wrong',
      (n) =>
        upTo(n + 1)
          .map((row) => '*'.repeat(row))
          .join('\n'),
    ],
    [
      fizzBuzz,
      'right',
      (n) =>
        `From 1 to ${n}\n${upTo(n)
          .map((one) => fizz(one))
          .join(', ')}`,
    ],
    [
      fizzBuzz,
      'wrong',
      (n) =>
        upTo(n)
          .map((one) => fizz(one, 'Fizz'))
          .join('\n'),
    ],
    [
      below,
      'right',
      (n) =>
        upTo(n - 1)
          .map((one) => `${one} is less than ${n}`)
          .join('\n'),
    ],
    [below, 'wrong', (n) => upTo(n).join(' ')],
    [
      rectangle,
      'right',
      (a, b) => `Perimeter = 2 x (${a} + ${b}) = ${2 * (a + b)}, area = ${a} x ${b} = ${a * b}`,
    ],
    [rectangle, 'right', (a, b) => `Surface ${a * b}\nBorder ${2 * (a + b)}`],
    [rectangle, 'wrong', (a, b) => `Area: ${2 * (a + b)}\nPerimeter: ${a * b}`],
    [rectangle, 'wrong', (a, b) => `Area: ${a * b}`],
  ].map(([exercise, finding, student]) => [exercise.title, finding, exercise, student]),
)('%s: %s (%#)', (_, finding, exercise, student) => {
  expect(findingOf(exercise, student)).toBe(finding);
});
