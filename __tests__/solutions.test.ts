/** Each exercise's solution.py is held to the TypeScript rule, and its task.md to the solution. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { rollDice } from '../src/lib/dice.js';
import { legalMoves, nextDisc, replay } from '../src/lib/exercises/connect4.js';
import { openingOrder } from '../src/lib/exercises/deal.js';
import { FORTUNES } from '../src/lib/exercises/eight-ball.js';
import { closingRemark } from '../src/lib/exercises/guess.js';
import { drawSecret, formatHint } from '../src/lib/exercises/mastermind.js';
import { THROWS } from '../src/lib/exercises/rps.js';
import { USERS } from '../src/lib/exercises/username.js';
import * as rules from '../src/lib/index.js';
import { pick } from '../src/lib/random.js';
import { PYTHON, withPython } from './support/grading.js';

const NAMES = readdirSync('exercises', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'project-1')
  .map(({ name }) => name);

const random = rules.seededRandom(1);
const range = (low, high) => Array.from({ length: high - low + 1 }, (_, index) => low + index);
const times = (count, make) => Array.from({ length: count }, make);
const list = () => times(random.between(1, 9), () => random.between(-3, 12));
const typed = (lines, expected, more = {}) => ({ typed: lines.map(String), expected, ...more });
const value = (expression, expected) => ({ expression, expected });
const WORDS = ['Python', 'apple', 'a', 'STRING', 'level', 'Éclair'];
const TEXTS = [...WORDS, '', 'Python 3.2', ' two  spaces ', "Don't panic!"];

function licence(name, [month, day, year], expires) {
  const born = { year: 1900 + Number(year), month: Number(month), day: Number(day) };
  const { lastName, firstNames, expires: last } = rules.issueLicence(name, born, random, expires);
  const date = `${month}/${day}/${year}`;
  const expiry = `${month}/${String(last.day).padStart(2, '0')}/${last.year}`;
  const lines = `\nDL \\d{7}\nLN ${lastName}\nFN ${firstNames}\nDOB ${date}\nEXP ${expiry}\n`;
  const more = { constants: { EXPIRES: expires }, seed: random.between(0, 9999) };
  return typed([name, date], expect.stringMatching(lines), more);
}

function connect4Game(size) {
  let moves = '';
  while (rules.connect4Result(moves, size) === 'unfinished')
    moves += pick(legalMoves(replay(moves, size)), random);
  const winner = nextDisc(replay(moves.slice(0, -1), size));
  const ending = rules.connect4Result(moves, size) === 'draw' ? 'draw.' : `${winner} wins!`;
  // The count of boards shows that the game did not end early.
  const boards = `^(?:[^1]*1[ \\d]*\n){${moves.length + 1}}[^\n]*${ending}$`;
  const constants = { COLUMNS: size.columns, ROWS: size.rows };
  return typed([...moves], expect.stringMatching(boards), { constants });
}

function dealCases() {
  const deals = times(300, () => rules.setUpDeal(random));
  const multiples = deals.flatMap(({ doors, quickCash }) => doors.map((sum) => sum / quickCash));
  const possible = rules.dedupe(multiples).sort((a, b) => a - b);
  return [
    value('sorted({n / 700 for _ in range(300) for n in fill_doors(700).values()})', possible),
    ...deals.slice(0, 30).map((deal, index) => {
      const [first, picked, last] = openingOrder(deal, 1 + (index % 3));
      return value(`other_doors(dict(enumerate([${deal.doors}], 1)), ${picked})`, [first, last]);
    }),
  ];
}

const CASES = {
  age: [1900, 1990, 2026].flatMap((born) =>
    [2035, 2040].map((YEAR) => {
      const { age, targetAge } = rules.calculateAges(born, 2026, YEAR);
      const lines = `You are ${age} now.\nYour age in ${YEAR}: ${targetAge}`;
      return typed([born], lines, { constants: { YEAR } });
    }),
  ),
  username: [
    value('USERS', USERS),
    ...[...range(0, 22).map((length) => 'z'.repeat(length)), 'Root', 'ADMIN', ...USERS].map(
      (name) => typed([name], `${name} is ${rules.checkUsername(name).replace('-', ' ')}.`),
    ),
  ],
  '8ball': [
    value(
      'ANSWERS',
      FORTUNES.map(({ answer }) => answer),
    ),
  ],
  dmv: ['ada MARY example', 'Ada McKay', 'a b c d'].flatMap((name) =>
    ['05/15/71', '02/29/96', '12/01/55'].flatMap((born) =>
      [2021, 2032].map((expires) => licence(name, born.split('/'), expires)),
    ),
  ),
  'pig-latin': [
    ...WORDS.map((word) => typed([word], rules.pigLatin(word))),
    ...['', 'r2d2', 'a b'].map((text) => typed([text], expect.stringContaining('not a word'))),
  ],
  'feet-to-yards': [0, 9, 10, 7.5, -4, 30_001].map((feet) =>
    value(`to_yards(${feet})`, expect.closeTo(Number(rules.feetToYards(feet)), 9)),
  ),
  reverse: TEXTS.map((text) => typed([text], rules.reverseText(text))),
  factorial: [
    ...range(0, 60).map((n) => typed([n], `The factorial is ${rules.factorial(n)}`)),
    typed([-3], 'A negative number has no factorial.'),
  ],
  prime: [...range(-3, 600), 2209, 1_000_003].map((n) =>
    typed([n], `${n} is ${rules.isPrime(n) ? 'prime' : 'not prime'}`),
  ),
  dedupe: times(50, list).map((items) => typed([items.join(' ')], rules.dedupe(items).join(' '))),
  fibonacci: [1, 2, 15, 100].map((TERMS) =>
    typed([], rules.fibonacci(TERMS).join(', '), { constants: { TERMS } }),
  ),
  average: times(100, list).map((numbers) => {
    const { mean, median, modes } = rules.average(numbers);
    const expected = [expect.closeTo(Number(mean), 9), Number(median), modes.map(Number)];
    return value(`[rule([${numbers}]) for rule in (mean, median, modes)]`, expected);
  }),
  letters: TEXTS.map((text) =>
    typed([text], `Number of letters: ${rules.countLetters(text).letters}`),
  ),
  mastermind: times(50, () => times(6, () => drawSecret(random))).map(([secret, ...guesses]) => {
    const hints = guesses.map((guess) => formatHint(rules.mastermindHint(secret, guess)));
    return typed([`${secret} 5`, guesses.join(' ')], hints.join(' '));
  }),
  yatzee: [times(3000, () => rollDice(5, random)), [times(5, () => 6)]].map((hands) =>
    typed(
      [hands.length, ...hands.map((dice) => dice.join(' '))],
      hands.map(rules.nameHand).join(' '),
    ),
  ),
  deal: dealCases(),
  guess: [
    ...range(1, 12).map((tries) => value(`closing_remark(${tries})`, closingRemark(tries))),
    ...[...range(1, 24), ...range(26, 50)].map((guess) => {
      const { temperature, direction } = rules.guessHint(25, guess);
      return value(`hint(25, ${guess})`, `${temperature} (${direction})`);
    }),
  ],
  connect4: [
    { columns: 9, rows: 8 },
    { columns: 7, rows: 6 },
    { columns: 4, rows: 4 },
  ].flatMap((size) => times(20, () => connect4Game(size))),
  rps: THROWS.flatMap((yours) =>
    THROWS.map((mine) =>
      value(`outcome("${yours}", "${mine}")`, expect.stringMatching(rules.rpsOutcome(yours, mine))),
    ),
  ),
};

function runSolutions(jobs) {
  const input = JSON.stringify(jobs);
  return JSON.parse(
    String(execFileSync(PYTHON, ['-X', 'utf8', '__tests__/support/solutions.py'], { input })),
  );
}

/** The indented blocks of a statement, with these settings filled in. */
function samplesOf(name, constants): string[] {
  const statement = readFileSync(`exercises/${name}/task.md`, 'utf8').replace(
    /\{\{(\w+)\}\}/g,
    (_, setting) => constants[setting.toUpperCase()],
  );
  return statement.match(/(?:^ {4}.*\n)+/gm).map((block) => block.replace(/^ {4}/gm, '').trimEnd());
}

withPython('the solutions', () => {
  test('are nineteen', () => expect(Object.keys(CASES).sort()).toEqual(NAMES.toSorted()));

  test.each(NAMES)('%s agrees with the rule', (name) => {
    const results = runSolutions(CASES[name].map((job) => ({ ...job, name })));
    expect(results).toEqual(CASES[name].map(({ expected }) => expected));
  });

  // The statements of age and connect4 say which settings their samples have.
  test.each([
    { EXPIRES: 2021, HIGHEST: 50, TERMS: 15 },
    { EXPIRES: 2030, HIGHEST: 100, TERMS: 20 },
  ])('print the sample runs of their statements, under %j', (settings) => {
    const constants = { ...settings, COLUMNS: 5, ROWS: 4 };
    const jobs = NAMES.flatMap((name) =>
      samplesOf(name, constants).map((sample) => ({ name, constants, sample: sample.split('\n') })),
    );
    runSolutions(jobs).forEach((screen, index) => {
      const sample = jobs[index].sample.join('\n');
      const shown = sample.endsWith('...') ? `${screen.slice(0, sample.length - 3)}...` : screen;
      expect(shown).toBe(sample);
    });
  });
});
