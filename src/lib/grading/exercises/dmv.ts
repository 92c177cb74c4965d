import { type CalendarDate, shortDate } from '../../calendar.js';
import { DEFAULT_EXPIRY_YEAR, expiryDate, splitName } from '../../exercises/dmv.js';
import { ABSENT, doubt, type Finding, RIGHT, wrong } from '../answers/finding.js';
import { quiz } from '../marking/quiz.js';
import type { Rubric } from '../marking/rubric.js';
import type { Shape } from '../talking/shapes.js';
import { drawWord } from './words.js';

interface Driver {
  name: string;
  born: CalendarDate;
}

const LICENCE_NUMBER = [
  /\b(?:DL|number|no)\b[^\w\n]*(\d[\d ]*)$/im,
  /(?<![\d/-])(\d{5,})(?![\d/-])/,
];
const DATE = /(?<!\d)(\d\d?) ?[/.-] ?(\d\d?) ?[/.-] ?(\d{4}|\d\d?)(?!\d)/g;
/** One number in ten has a leading zero to lose, so it takes many licences to see it. */
const LICENCES = 40;

function driver(name: string, year: number, month: number, day: number): Driver {
  return { name, born: { year, month, day } };
}

const licences = quiz<Driver>({
  topic: /licen[cs]e|new|apply/i,
  isData: (question) => /name/i.test(question),
  easy: [driver('Alpha Beta Gamma', 1984, 11, 23), driver('Delta Sigma Omega', 1967, 12, 14)],
  traps: [
    driver('kappa THETA lambda', 1971, 5, 15),
    driver('zETA iota ePSILON', 2001, 1, 1),
    driver('rho tau rho', 1990, 10, 9),
  ],
  drawn: LICENCES,
  needsChance: true,
  draw: (random) => {
    const name = [1, 2, 3].map(() => drawWord(random)).join(' ');
    return driver(name, random.between(1950, 1999), random.between(1, 12), random.between(1, 28));
  },
  shapes,
  labels: /./,
  answer: ({ name, born }) => {
    const { lastName, firstNames } = splitName(name);
    const expires = shortDate(expiryDate(born, DEFAULT_EXPIRY_YEAR));
    return `DL (seven random digits)\nLN ${lastName}\nFN ${firstNames}\nDOB ${shortDate(born)}\nEXP ${expires}`;
  },
  read,
});

export const rubric: Rubric = {
  async examine(session) {
    await licences.examine(session);
    if (new Set(session.marks.map(({ got: came }) => numberIn(came))).size > 1) return;
    session.revise(
      wrong(
        'draw the digits with the random module, and give it no fixed seed',
        'gives every licence the same number',
      ),
    );
  },
};

function shapes(): Shape<Driver>[] {
  const names = [(name: string) => [name], (name: string) => name.split(' ')];
  const inFull = (born: CalendarDate): string => shortDate(born).slice(0, -2) + born.year;
  const dates = [shortDate, inFull].flatMap((format) => [
    (born: CalendarDate) => [format(born)],
    (born: CalendarDate) => format(born).split('/'),
  ]);
  return dates.flatMap((date) =>
    names.map((parts) => ({ lines: ({ name, born }: Driver) => [...parts(name), ...date(born)] })),
  );
}

function numberIn(text: string): string | undefined {
  return LICENCE_NUMBER.map((form) => form.exec(text)?.[1].replace(/ /g, '')).find(Boolean);
}

function read(text: string, { name, born }: Driver): Finding {
  const dates = [...text.matchAll(DATE)].map(([, month, day, year]) =>
    shortDate({ month: +month, day: +day, year: +year }),
  );
  const { lastName } = splitName(name);
  if (dates.length === 0 || !text.toLowerCase().includes(lastName.toLowerCase())) return ABSENT;
  const number = numberIn(text);
  if (number === undefined) return doubt('gives no licence number that the grader can read');
  if (number.length !== 7) {
    const cause =
      number.length < 7 ? 'a small random number needs its leading zeros: use zfill(7)' : undefined;
    return wrong(cause, `gives a licence number of ${number.length} digits`);
  }
  if (!dates.includes(shortDate(born))) return wrong(undefined, 'gives a wrong date of birth');
  if (!dates.includes(shortDate(expiryDate(born, DEFAULT_EXPIRY_YEAR)))) {
    return wrong(
      `a licence expires on the birthday in ${DEFAULT_EXPIRY_YEAR}`,
      'gives a wrong expiry date',
    );
  }
  return readName(text, name);
}

function readName(text: string, name: string): Finding {
  const { lastName, firstNames } = splitName(name);
  const parts = name.toLowerCase().split(' ');
  // A frame, a picture or another field may share the line.
  const field = (label: string): string | undefined =>
    new RegExp(String.raw`\b(?:${label})\b\W*(.*?)(?=\b(?:LN|FN|MN|name)\b|$)`, 'im')
      .exec(text)?.[1]
      .split(/\P{L}+/u)
      .filter((word) => parts.includes(word.toLowerCase()))
      .join(' ');
  const [last, first, middle] = [
    'LN|last name',
    'FN|first(?: and middle)? names?',
    'MN|middle name(?<!and middle name)',
  ].map(field);
  if (last === undefined || first === undefined) return doubt('does not label the names LN and FN');
  const [claim, expected] = [
    `${last}, ${first}${middle ? ` ${middle}` : ''}`,
    `${lastName}, ${firstNames}`,
  ];
  if (claim === expected) return RIGHT;
  const cause =
    claim.toLowerCase() === expected.toLowerCase()
      ? 'each name gets a capital, then lower case: use capitalize() on each, or title()'
      : 'LN is the last word, and FN is the first and middle names';
  return wrong(cause, 'gives a wrong name');
}
