import { badValue } from './errors.js';
import { isNumber, parseNumber } from './numbers.js';

export interface CalendarDate {
  year: number;
  /** 1 is January. */
  month: number;
  day: number;
}

export function parseYear(value: string | number): number {
  const text = String(value).trim();
  const digits = isNumber(text) ? parseNumber(text).toFixed() : '';
  if (!/^\d{4}$/.test(digits)) throw badValue(text, 'is not a year: use four digits, such as 1990');
  return Number(digits);
}

export function daysInMonth(year: number, month: number): number {
  // Date counts months from 0, so this is day 0 of the next month: the last of this one.
  return new Date(Date.UTC(year, month, 0)).getUTCDate();
}

/** 1971-05-15 */
export function isoDate({ year, month, day }: CalendarDate): string {
  return `${year}-${twoDigits(month)}-${twoDigits(day)}`;
}

/** 05/15/71 */
export function shortDate({ year, month, day }: CalendarDate): string {
  return [month, day, year % 100].map(twoDigits).join('/');
}

function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}

export function isRealDate({ year, month, day }: CalendarDate): boolean {
  if (![year, month, day].every(Number.isInteger)) return false;
  return month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
}
