/** A licence has five fields, and a number that must differ from run to run. */
import { type CalendarDate, shortDate } from '../../../calendar.js';
import { expiryDate, splitName } from '../../../exercises/dmv.js';
import { ABSENT, doubt, type Finding, RIGHT, wrong } from '../../answers/finding.js';
import type { Sample } from '../../answers/reader.js';
import type { Settings } from '../../exercise/settings.js';
import type { Code } from '../../engine/quiz.js';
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

export function dmv({ expires }: Settings): Code {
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

    rule([name, born]) {
      const { lastName, firstNames } = splitName(name);
      const expiry = shortDate(expiryDate(dateOf(born), expires));
      return `DL (seven random digits)\nLN ${lastName}\nFN ${firstNames}\nDOB ${born}\nEXP ${expiry}`;
    },

    read: (sample) => read(sample, expiryDate(dateOf(sample.question[1]), expires)),

    finish(session) {
      if (new Set(session.marks.map(({ got }) => numberIn(got))).size > 1) return;
      const cause = 'draw the digits with the random module, and give it no fixed seed';
      session.revise(wrong(cause, 'gives every licence the same number'));
    },
  };
}

function numberIn(text: string): string | undefined {
  return LICENCE_NUMBER.map((form) => form.exec(text)?.[1].replace(/ /g, '')).find(Boolean);
}

function read({ question: [name, born], text: printed }: Sample, expiry: CalendarDate): Finding {
  const text = plainLines(printed).join('\n');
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
  if (!dates.includes(born)) return wrong(undefined, 'gives a wrong date of birth');
  if (!dates.includes(shortDate(expiry))) {
    return wrong(
      `a licence expires on the birthday in ${expiry.year}`,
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
