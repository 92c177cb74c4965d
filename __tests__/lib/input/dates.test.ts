import { expect, test } from '@jest/globals';
import { parseDate } from '../../../src/lib/input/dates.js';

test.each([
  '05/15/71',
  '5/15/1971',
  '05-15-71',
  '1971-05-15',
  '1971/5/15',
  'May 15, 1971',
  'MAY 15th 1971',
  '15 May 1971',
  '15-May-71',
  '5.15.71',
  ' May\u00a015,\t1971 ',
  '1971-05-15 00:00:00',
  '5/15/1971 0:00',
])('%p is 15 May 1971', (text) => {
  expect(parseDate(text, 2021)).toEqual({ year: 1971, month: 5, day: 15 });
});

test.each([
  ['21', 2021, 2021],
  ['22', 2021, 1922],
  ['00', 2021, 2000],
  ['22', 2030, 2022],
  ['99', 2100, 2099],
])('the year %s, up to %i, is %i', (digits, latest, year) => {
  expect(parseDate(`Sept. 1, ${digits}`, latest)).toEqual({ year, month: 9, day: 1 });
});

test.each([
  ['15/05/71', 'month comes first'],
  ['02/30/71', 'no such day'],
  ['02/29/1900', 'no such day'],
  ['5/0/71', 'no such day'],
  ['04.05.71', 'day or the month first'],
  ['Mai 15, 1971', 'not a date'],
  ['5/15/971', 'not a date'],
  ['', 'not a date'],
])('%p is refused', (text, reason) => {
  expect(() => parseDate(text, 2021)).toThrow(reason);
});
