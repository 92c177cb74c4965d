/** Numbers as people type them, kept exact: 0.1 is one tenth, not the nearest double. */
import Big from 'big.js';
import { badValue, type InputError } from './errors.js';
import { withCommas } from './text.js';

export const MAX_DIGITS = 5000;
export const SIGNIFICANT_DIGITS = 15;

const NUMBER = /^[-+−]?(\d+(\.\d*)?|\.\d+)(e[-+−]?\d+)?$/i;
const GROUPING_UNDERSCORE = /(?<=\d)_(?=\d)/g;

export function isNumber(text: string): boolean {
  return text.length <= 2 * MAX_DIGITS && NUMBER.test(text.replace(GROUPING_UNDERSCORE, ''));
}

export function parseNumber(value: string | number | bigint): Big {
  const text = String(value).trim();
  if (!isNumber(text)) {
    if (text.length > MAX_DIGITS && !/[^\d._+-]/.test(text)) throw tooLong(text);
    throw badValue(text, 'is not a number: use digits, such as 12 or -3.5');
  }
  const number = new Big(text.replace(/^\+|[_−]/g, (mark) => (mark === '−' ? '-' : '')));
  const wholeDigits = Math.max(number.e + 1, 0);
  if (wholeDigits + decimalPlaces(number) > MAX_DIGITS) throw tooLong(text);
  return number;
}

function tooLong(text: string): InputError {
  return badValue(text, `is too long: a number has at most ${withCommas(MAX_DIGITS)} digits`);
}

export function parseWhole(value: string | number | bigint): bigint {
  const number = parseNumber(value);
  if (decimalPlaces(number) > 0) throw badValue(value, 'is a fraction: use a whole number');
  return BigInt(number.toFixed());
}

/** Reads a whole number in a range. `what` names it in the error: "a die", "a door". */
export function parseWholeBetween(
  value: string | number,
  low: number,
  high: number,
  what: string,
): number {
  const text = String(value).trim();
  if (isNumber(text)) {
    const number = parseNumber(text);
    if (decimalPlaces(number) === 0 && number.gte(low) && number.lte(high)) {
      return Number(number.toFixed());
    }
  }
  throw badValue(text, `is not ${what}: use ${withCommas(low)} to ${withCommas(high)}`);
}

function decimalPlaces(number: Big): number {
  return Math.max(number.c.length - number.e - 1, 0);
}

// A constructor of its own, because the places of a division are a setting of the constructor.
const Quotient = Big();
Quotient.RM = Big.roundHalfUp;

/**
 * A quotient in plain notation, rounded once: to `decimals` places if given, and otherwise to 15
 * significant digits or to a whole number, whichever keeps more.
 */
export function divide(dividend: Big, divisor: number, decimals?: number): string {
  Quotient.DP =
    decimals === undefined
      ? Math.max(SIGNIFICANT_DIGITS - 1 - leadingExponent(dividend, divisor), 0)
      : parseWholeBetween(decimals, 0, MAX_DIGITS, 'a number of decimal places');
  return new Quotient(dividend).div(divisor).toFixed(decimals);
}

/** The power of ten of a quotient's first digit: 2 for 1000 / 3. */
function leadingExponent(dividend: Big, divisor: number): number {
  const estimate = dividend.e - new Big(divisor).e;
  return dividend.abs().lt(`${divisor}e${estimate}`) ? estimate - 1 : estimate;
}
