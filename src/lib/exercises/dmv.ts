import { type CalendarDate, daysInMonth, isoDate, isRealDate, parseYear } from '../calendar.js';
import { badValue } from '../errors.js';
import type { Random } from '../random.js';
import { hasControls } from '../text.js';

export const DEFAULT_EXPIRY_YEAR = 2021;
const LONGEST_NAME = 5000;
const SUFFIX = /^([js]r\.?|ii|iii|iv)$/i;

export interface Licence {
  /** Seven digits. It is text, because leading zeros count. */
  number: string;
  lastName: string;
  firstNames: string;
  born: CalendarDate;
  expires: CalendarDate;
}

/** A driver's licence that expires on its holder's birthday in `expiryYear`. */
export function issueLicence(
  fullName: string,
  born: CalendarDate,
  random: Random,
  expiryYear: number = DEFAULT_EXPIRY_YEAR,
): Licence {
  const name = splitName(fullName);
  const expires = expiryDate(born, expiryYear);
  const number = String(random.between(0, 9_999_999)).padStart(7, '0');
  return { number, ...name, born, expires };
}

/** The last word is the last name, unless a comma puts that first, as in "Mullen, Anthony". */
export function splitName(fullName: string): Pick<Licence, 'lastName' | 'firstNames'> {
  if (fullName.length > LONGEST_NAME) {
    throw badValue(fullName, `is too long for a name: use at most ${LONGEST_NAME} characters`);
  }
  const words = fullName.trim().split(/\s+/).map(capitalize);
  if (words.some((word) => !/\p{L}/u.test(word) || hasControls(word))) {
    throw badValue(fullName, 'is not a name: give a first and a last name, in letters');
  }
  if (words.length < 2) throw badValue(fullName, 'is one name: give a first and a last name');
  const suffix = words.length > 2 && SUFFIX.test(words[words.length - 1]) ? words.splice(-1) : [];
  const comma = words.slice(0, -1).findLastIndex((word) => word.endsWith(','));
  const last = comma === -1 ? words.splice(-1) : words.splice(0, comma + 1);
  const join = (parts: string[]): string => parts.join(' ').replaceAll(',', '');
  return { lastName: join([...last, ...suffix]), firstNames: join(words) };
}

export function expiryDate(born: CalendarDate, expiryYear: number): CalendarDate {
  const year = parseYear(expiryYear);
  if (!isRealDate(born)) throw badValue(isoDate(born), 'is not a day of the calendar');
  if (born.year > year) {
    throw badValue(isoDate(born), `is after the expiry in ${year}: check the year, or --expires`);
  }
  // Someone born on 29 February has no birthday in most years.
  return { year, month: born.month, day: Math.min(born.day, daysInMonth(year, born.month)) };
}

function capitalize(word: string): string {
  return word.toLowerCase().replace(/^./u, (first) => first.toUpperCase());
}
