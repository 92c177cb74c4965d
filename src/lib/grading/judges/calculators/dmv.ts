/** A licence has five fields, and a number that must differ from run to run. */
import { type CalendarDate, shortDate } from '../../../calendar.js';
import { expiryDate, splitName } from '../../../exercises/dmv.js';
import type { Sample } from '../../answers/reader.js';
import { type Reading, UNREADABLE, wrongClaim } from '../../answers/reading.js';
import { doubt, RIGHT, wrong } from '../../core/finding.js';
import type { Settings } from '../../exercise/settings.js';
import type { Hooks } from '../../engine/answer-key.js';
import type { Shape } from '../../dialogue/shapes.js';
import { plainLines } from '../../dialogue/text.js';
import { drawWord } from './words.js';

const LICENCE_NUMBER = [
  /\b(?:DL|number|no)\b[^\w\n]*(\d[\d ]*)$/im,
  /(?<![\d/-])(\d{5,})(?![\d/-])/,
];
const DATE = /(?<!\d)(\d\d?) ?[/.-] ?(\d\d?) ?[/.-] ?(\d{4}|\d\d?)(?!\d)/g;
/** One number in ten has a leading zero to lose, so it takes many licences to see it. */
const LICENCES = 40;
const DIGITS = 7;
const BIRTH_LABEL = /\b(DOB|birth)\b[^\p{L}\n]{1,30}/iu;
const EXPIRY_LABEL = /\bexp\p{L}{0,7}\b[^\p{L}\n]{1,30}/iu;

export function dmv({ expires }: Settings): Hooks {
  const dateOf = (typed: string): CalendarDate => {
    const [month, day, year] = typed.split('/').map(Number);
    return { month, day, year: expires - ((expires - year) % 100) };
  };
  const inFull = (typed: string): string => typed.slice(0, -2) + dateOf(typed).year;
  const names = [(name: string) => [name], (name: string) => name.split(' ')];
  const dates = [String, inFull].flatMap((format) => [
    (born: string) => [format(born)],
    (born: string) => format(born).split('/'),
  ]);
  return {
    topic: /licen[cs]e|new|apply/i,
    isData: (question) => /name/i.test(question),
    shapes: dates.flatMap((date) =>
      names.map((parts): Shape => ({ lines: ([name, born]) => [...parts(name), ...date(born)] })),
    ),
    needsChance: true,
    drawn: LICENCES,

    draw(random) {
      const name = [1, 2, 3].map(() => drawWord(random)).join(' ');
      const [year, month, day] = [
        random.between(1950, 1999),
        random.between(1, 12),
        random.between(1, 28),
      ];
      return [name, shortDate({ year, month, day })];
    },

    read: (sample) => read(sample, expiryDate(dateOf(sample.input[1]), expires)),

    finish(samples) {
      const numbers = samples.map(({ text }) => numberIn(text) ?? '');
      const [number, count] = [numbers[0], numbers.length];
      const fixed = [...number].filter((digit, at) => numbers.every((one) => one[at] === digit));
      if (fixed.length === DIGITS)
        return [{ finding: wrong('licence-number-fixed', { number, count }) }];
      return fixed.length > 0
        ? [{ finding: doubt('licence-digits-fixed', { fixed: fixed.length, count }) }]
        : [];
    },
  };
}

function numberIn(text: string): string | undefined {
  return LICENCE_NUMBER.map((form) => form.exec(text)?.[1].replace(/ /g, '')).find(Boolean);
}

function read({ input: [name, born], text: printed }: Sample, expiry: CalendarDate): Reading {
  const text = plainLines(printed).join('\n');
  const dates = datesIn(text);
  const { lastName } = splitName(name);
  if (dates.length === 0 || !text.toLowerCase().includes(lastName.toLowerCase())) return UNREADABLE;
  const number = numberIn(text);
  if (number === undefined) return doubt('unreadable-part', { name: 'licence number' });
  if (number.length !== DIGITS) {
    const reading = wrongClaim(number, 'licence-number-length', { digits: number.length });
    return { ...reading, expected: `a number of ${DIGITS} digits` };
  }
  const fields = [
    { field: 'date of birth', name: 'DOB', date: born, line: BIRTH_LABEL },
    { field: 'expiry date', name: 'EXP', date: shortDate(expiry), line: EXPIRY_LABEL },
  ];
  for (const { field, name, date, line } of fields) {
    const labelled = datesIn(line.exec(text)?.[0] ?? '');
    if ((labelled.length > 0 ? labelled.slice(0, 1) : dates).includes(date)) continue;
    return {
      ...wrongClaim(labelled.at(0) ?? dates.join(), 'wrong-field', { field, name }),
      expected: date,
    };
  }
  return readName(text, name);
}

function datesIn(text: string): string[] {
  return [...text.matchAll(DATE)].map(([, month, day, year]) =>
    shortDate({ month: +month, day: +day, year: +year }),
  );
}

function readName(text: string, name: string): Reading {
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
  if (last === undefined || first === undefined) return doubt('names-unlabelled');
  const [claim, expected] = [
    `${last}, ${first}${middle ? ` ${middle}` : ''}`,
    `${lastName}, ${firstNames}`,
  ];
  if (claim === expected) return RIGHT;
  const isAboutCase = claim.toLowerCase() === expected.toLowerCase();
  return {
    ...wrongClaim(claim, 'wrong-field', { field: 'name' }),
    cause: isAboutCase ? { code: 'name-capitals' } : undefined,
    expected: `LN ${lastName}\nFN ${firstNames}`,
  };
}
