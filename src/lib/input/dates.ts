/** Dates as people write them in the United States. */
import { type CalendarDate, daysInMonth, isRealDate } from '../calendar.js';
import { badValue } from '../errors.js';
import { shorten } from '../text.js';

// prettier-ignore
const MONTHS = [
  'january', 'february', 'march', 'april', 'may', 'june',
  'july', 'august', 'september', 'october', 'november', 'december',
];

const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const MONTH_NAME = String.raw`(?<month>[a-z]{3,9})\.?`;
const YEAR = String.raw`(?<year>[1-9]\d{3}|\d\d)`;

const FORMATS = [
  String.raw`(?<month>\d\d?) ?[-/. ] ?${DAY} ?[-/. ] ?${YEAR}`,
  String.raw`(?<year>[1-9]\d{3})[-/.](?<month>\d\d?)[-/.]${DAY}`,
  String.raw`${MONTH_NAME}[-/ ]${DAY}(?:, ?|[-/ ])${YEAR}`,
  String.raw`${DAY}[-/ ](?:of )?${MONTH_NAME}(?:, ?|[-/ ])${YEAR}`,
].map((format) => new RegExp(`^${format}$`));

const LONGEST_DATE = 1000;

// A spreadsheet adds a time to a date that had none.
const MIDNIGHT = /[ t]0?0:00(:00(\.0+)?)?z?$/;

/** A two-digit year is the latest such year that is not after `latestYear`. */
export function parseDate(text: string, latestYear: number): CalendarDate {
  const plain = shorten(text.trim(), LONGEST_DATE)
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(MIDNIGHT, '');
  const parts = FORMATS.map((format) => format.exec(plain)?.groups).find(Boolean);
  const month = parts && monthNumber(parts.month);
  if (parts === undefined || month === undefined) {
    throw badValue(text, 'is not a date: use MM/DD/YY, such as 05/15/71');
  }
  const date = { year: fullYear(parts.year, latestYear), month, day: Number(parts.day) };

  if (month < 1 || month > 12) {
    throw badValue(text, `has no month ${month}: the month comes first, as in 05/15/71`);
  }
  if (!isRealDate(date)) {
    const days = daysInMonth(date.year, month);
    throw badValue(text, `is no such day: that month has the days 1 to ${days}`);
  }
  // Those who write a date with dots nearly all put the day first.
  if (/^\d\d?\./.test(plain) && date.day <= 12 && date.day !== month) {
    throw badValue(text, 'could have the day or the month first: use MM/DD/YY, such as 05/15/71');
  }
  return date;
}

function monthNumber(text: string): number | undefined {
  if (/^\d/.test(text)) return Number(text);
  return MONTHS.findIndex((name) => name.startsWith(text)) + 1 || undefined;
}

function fullYear(digits: string, latestYear: number): number {
  if (digits.length === 4) return Number(digits);
  return latestYear - ((latestYear - Number(digits)) % 100);
}
