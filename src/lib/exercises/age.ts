import { parseYear } from '../calendar.js';
import { badValue } from '../errors.js';

export const DEFAULT_TARGET_YEAR = 2035;
const OLDEST_AGE = 150;

export interface Ages {
  birthYear: number;
  year: number;
  age: number;
  targetYear: number;
  /** Null if the target year is before the birth. */
  targetAge: number | null;
}

/** The age reached in `year`, and the age reached in `targetYear`. */
export function calculateAges(
  birthYear: number,
  year: number,
  targetYear: number = DEFAULT_TARGET_YEAR,
): Ages {
  [birthYear, year, targetYear].forEach(parseYear);
  const age = year - birthYear;
  if (age < 0) throw badValue(birthYear, `is still to come: use a birth year up to ${year}`);
  if (age > OLDEST_AGE) {
    const earliest = year - OLDEST_AGE;
    throw badValue(birthYear, `is over ${OLDEST_AGE} years ago: use a birth year from ${earliest}`);
  }
  const targetAge = targetYear < birthYear ? null : targetYear - birthYear;
  return { birthYear, year, age, targetYear, targetAge };
}
