import { type CalendarDate, isoDate, parseYear, shortDate } from '../lib/calendar.js';
import { atLine, badValue } from '../lib/errors.js';
import {
  DEFAULT_EXPIRY_YEAR,
  expiryDate,
  issueLicence,
  type Licence,
  splitName,
} from '../lib/exercises/dmv.js';
import { parseDate } from '../lib/input/dates.js';
import type { Line } from '../lib/input/lines.js';
import type { Io } from '../lib/terminal/io.js';
import { type CommandSpec, valueOption } from './shared/command.js';
import { emptyInput, filled } from './shared/items.js';

const RULE = '-'.repeat(37);

export const command: CommandSpec<{ expires: number }> = {
  description:
    "Prints a driver's licence from a full name and a date of birth. " +
    'Piped input has two lines for each licence.',
  operands: { '[name-and-date...]': 'a full name, then a date such as 05/15/71' },
  options: [
    valueOption('--expires <year>', 'the year it expires', parseYear).default(DEFAULT_EXPIRY_YEAR),
  ],
  examples: ['pyfinal dmv "anthony JAMES mullen" 05/15/71', 'pyfinal dmv --expires 2030'],

  async run(args, { expires }, io) {
    const random = io.random();
    const applications =
      args.length > 0 || io.isPiped
        ? inPairs(args.length > 0 ? fromArguments(args) : io.lines())
        : [await interview(expires, io)];
    for (const [name, date] of applications) {
      try {
        atLine(name.number, () => splitName(name.text));
        const born = atLine(date.number, () => parseBirth(date.text, expires));
        print(issueLicence(name.text, born, random, expires), io);
      } catch (error) {
        io.report(error);
      }
    }
  },
};

/** A name and a date typed without quotes come as several arguments. */
function fromArguments(args: string[]): Line[] {
  const isUnquoted = args.length > 2 && !args.slice(0, -1).some((arg) => /\d/.test(arg));
  const texts = isUnquoted ? [args.slice(0, -1).join(' '), args[args.length - 1]] : args;
  return texts.map((text) => ({ text }));
}

function* inPairs(lines: Iterable<Line>): Generator<[name: Line, date: Line]> {
  let name: Line | undefined;
  let isEmpty = true;
  for (const line of lines) {
    if (name !== undefined) yield [name, line];
    name = name === undefined ? line : undefined;
    isEmpty = false;
  }
  if (isEmpty) throw emptyInput();
  if (name === undefined) return;
  const error = badValue(name.text, 'stands alone: give a full name, then a date of birth');
  error.line = name.number;
  throw error;
}

async function interview(expires: number, io: Io): Promise<[name: Line, date: Line]> {
  const prompter = await io.prompter();
  io.err.line('Welcome to the DMV (estimated wait time is 3 hours)');
  io.flush();
  const ask = (prompt: string, check: (text: string) => unknown): Promise<Line> =>
    prompter.ask({
      prompt,
      parse: filled((text) => {
        check(text);
        return { text };
      }),
    });
  return [
    await ask('Please enter your first, middle, and last name:', splitName),
    await ask('Enter date of birth (MM/DD/YY):', (text) => parseBirth(text, expires)),
  ];
}

function parseBirth(text: string, expires: number): CalendarDate {
  const born = parseDate(text, expires);
  expiryDate(born, expires);
  return born;
}

function print(licence: Licence, io: Io): void {
  const { number, lastName, firstNames, born, expires } = licence;
  const card = [
    RULE,
    'Washington Driver License',
    `DL ${number}`,
    `LN ${lastName}`,
    `FN ${firstNames}`,
    `DOB ${shortDate(born)}`,
    `EXP ${shortDate(expires)}`,
    RULE,
  ];
  io.answer(card.join('\n'), { ...licence, born: isoDate(born), expires: isoDate(expires) });
}
