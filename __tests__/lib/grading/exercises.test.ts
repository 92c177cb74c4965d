/** The ways of reading an answer, on a stand-in that prints a right or a wrong one in some wording. */
import { afterAll, expect, test } from '@jest/globals';
import { emptyRun } from '../../../src/lib/grading/core/run.js';
import { builtInExercises } from '../../../src/lib/grading/disk/exercises.js';
import { findExercise } from '../../../src/lib/grading/exercise/names.js';
import { gradeProgram } from '../../../src/lib/grading/engine/grade.js';
import { Models } from '../../../src/lib/grading/engine/models.js';
import { prepareJudge } from '../../../src/lib/grading/judges/prepare.js';
import { embeddedBackend } from '../../../src/lib/grading/runners/embedded/backend.js';

const python = embeddedBackend({ timeoutSeconds: 5, jobs: 1 });
const models = new Models(python);
afterAll(() => python.close());

async function verdictOf(exercise, print, draws = []) {
  const runner = {
    converses: true,
    close() {},
    async run(speaker, { source }) {
      if (source) return emptyRun();
      const ask = { said: '', prompt: 'Input: ' };
      const reply = speaker(ask);
      return { ...emptyRun(), turns: [{ ...ask, ...reply }], closing: print(reply.line), draws };
    },
  };
  const program = [{ name: 'program.py', bytes: Buffer.alloc(0) }];
  const terms = { backend: { open: () => runner }, seed: 0, timeoutSeconds: 5 };
  const { judge } = await prepareJudge(findExercise(exercise, builtInExercises()), models);
  return (await gradeProgram(program, judge, terms)).verdict;
}

const isPrime = (n) => n > 1 && [...Array(n).keys()].slice(2).every((d) => n % d);
const prime = (yes, no) => (n) => (isPrime(+n) ? yes : no).replace('#', n);
const factorial = (n) => (n < 2 ? 1n : BigInt(n) * factorial(n - 1));
const valid = (print) => (n) => (n < 0 ? 'Must be at least 0' : print(+n));
const unique = (line) => [...new Set(line.split(' '))];

test.each([
  ['prime', 'pass', prime('# has no factors and is prime', "# isn't a prime")],
  ['prime', 'pass', prime('Is # prime? Yes', 'Is # prime? No')],
  ['prime', 'pass', prime('prime: True', 'prime: False')],
  [
    'prime',
    'pass',
    prime('# is not composite, so prime', '# is non-prime. The next prime is larger.'),
  ],
  ['prime', 'pass', prime('# is prime, no doubt about it', '# is not prime')],
  ['prime', 'pass', prime('# is prime: no divisors', 'Prime: no it is not')],
  ['prime', 'review', prime('# is prime', '# is far from prime')],
  ['prime', 'fail', prime('not prime', 'prime')],
  ['prime', 'fail', prime('prime', 'prime')],
  ['prime', 'pass', prime('# es primo', '# es compuesto')],
  ['prime', 'pass', prime('# jest pierwsza', '# nie jest pierwsza')],
  ['prime', 'pass', prime('# è primo', '# non è primo')],
  ['prime', 'review', prime('# on alkuluku', '# on jaollinen')],
  ['prime', 'fail', prime('', '')],
  ['factorial', 'fail', () => 'None'],
  ['factorial', 'pass', valid((n) => `Factorial of the number: ${factorial(n)}`)],
  ['factorial', 'pass', valid((n) => `${n}! =\n${factorial(n)}\nBye for 2020`)],
  ['factorial', 'fail', valid((n) => `${n}! = ${Number(factorial(n))}`)],
  ['factorial', 'fail', valid(() => '120')],
  ['factorial', 'fail', (n) => `The factorial of ${n} is ${n < 0 ? n : factorial(+n)}`],
  ['feet-to-yards', 'pass', (n) => `Inches: ${n * 12} Yards: ${n / 3} Miles: ${n / 5280}`],
  ['feet-to-yards', 'pass', (n) => `${n} ft in yards is ${(n / 3).toFixed(1)}`],
  ['feet-to-yards', 'pass', (n) => `Yards: ${Math.floor(n / 3)}, remaining feet: ${n % 3}`],
  ['feet-to-yards', 'pass', (n) => `${n * 0.333333} yards`],
  ['feet-to-yards', 'review', (n) => `${(n * 0.3333).toFixed(2)} yards`],
  ['feet-to-yards', 'pass', (n) => `${Math.floor(n / 3)} ${Math.floor(n % 3)}/3 yards`],
  ['feet-to-yards', 'pass', (n) => `${Math.floor(n / 3)} yarde e ${n % 3} piedi`],
  ['feet-to-yards', 'fail', (n) => `${n} yards is ${n * 3} feet`],
  ['feet-to-yards', 'fail', (n) => `${Math.floor(n / 3)}.0 yards`],
  ['feet-to-yards', 'fail', (n) => `${Math.round(n / 3)} yards`],
  ['reverse', 'pass', (text) => [...text].reverse().join('\n')],
  ['reverse', 'review', (text) => [...text.toLowerCase()].reverse().join('')],
  ['reverse', 'fail', (text) => `Reversed: ${text}`],
  ['dedupe', 'pass', (line) => `{${unique(line).reverse().join(', ')}}`],
  ['dedupe', 'pass', (line) => [...line.split(' '), ...unique(line)].join('\n')],
  ['dedupe', 'fail', (line) => line],
  ['dedupe', 'fail', (line) => unique(line).slice(0, 3).join(' ')],
  ['dedupe', 'review', (line) => [...new Set(line)].join('')],
  ['letters', 'fail', (text) => `${text}\n${[...Array(100).keys()].join(' ')}`],
  ['average', 'fail', () => `mean ${[...Array(100).keys()].join(' ')}\nmedian 0\nmode 0`],
  ['letters', 'review', (text) => `Vowels: ${text.match(/[aeiou]/gi).length}`],
  ['pig-latin', 'fail', (word) => (/^\d*$/.test(word) ? 'No' : `${word.slice(1)}${word[0]}ay`)],
])('%s: %s (%#)', async (exercise, verdict, print) => {
  expect(await verdictOf(exercise, print)).toBe(verdict);
});

test('a wrong answer from a program with random values of its own is for a person', async () => {
  expect(await verdictOf('factorial', (n) => `${n * 11}`, [{ size: 6, value: 1 }])).toBe('review');
});

test.each([
  ['FinalProject6', 'prime'],
  ['finalproject 6', 'prime'],
  ['FinalProject(6)', 'prime'],
  ['Final_Project_14', 'yatzee'],
  ['pig_latin', 'pig-latin'],
  ['Yahtzee', 'yatzee'],
  ['8ball', '8ball'],
  ['FinalProject15', undefined],
  ['primes_helper', undefined],
])('%s names %s', (text, name) => expect(findExercise(text, builtInExercises())?.name).toBe(name));
