/** When two printed numbers are the same number. */
import { doubt } from '../core/finding.js';
import { type Reading, wrongClaim } from './reading.js';

/** As near as 0.333333 is to a third, and 3.14159 to pi. */
const AS_GOOD_AS_EXACT = 2e-6;
/** As near as 3.14 is to pi, which 0.333 is not to a third. */
const NEARLY = 6e-4;
const FLOAT_NOISE = 1e-9;
const DIGITS_OF_A_FLOAT = 15;

function placesOf(number: string): number {
  return number.includes('e') ? DIGITS_OF_A_FLOAT : (number.split('.')[1]?.length ?? 0);
}

/** Whether `printed` is `value`, rounded or cut off at its last place. */
function isShortFor(printed: string, value: number): boolean {
  const step = 10 ** -placesOf(printed);
  const noise = Math.abs(value) * 1e-12;
  const shortfall = (value - Number(printed)) * (value < 0 ? -1 : 1);
  const isCutOff = step < 1 && shortfall > 0 && shortfall < step - noise;
  return Math.abs(shortfall) <= step / 2 + noise || isCutOff;
}

function isWithin(share: number, claim: string, key: string): boolean {
  return placesOf(claim) > 0 && Math.abs(Number(claim) / Number(key) - 1) < share;
}

/** `keys` are all the right answers. If each is whole or a half, to drop the half is no rounding. */
export function isSameNumber(claim: string, key: string, keys: string[] = []): boolean {
  if (!isExact(key) && !Number.isFinite(Number(claim))) return false;
  const areHalves = keys.length > 0 && keys.every((one) => Number.isInteger(2 * Number(one)));
  if (areHalves && Math.abs(Number(claim) - Number(key)) === 0.5) return false;
  const whole = (number: string): string => number.replace(/\.0{1,20}$/, '');
  if (isExact(key)) return whole(claim) === key;
  // The solution may have rounded, and the student not.
  const isKeyShort = placesOf(key) > 0 && isShortFor(key, Number(claim));
  return isShortFor(claim, Number(key)) || isKeyShort || isWithin(AS_GOOD_AS_EXACT, claim, key);
}

/** For a number that is not the same, but may still be right. */
export function nearMiss(claim: string, key: string): Reading | undefined {
  if (isExact(key)) return undefined;
  return isWithin(NEARLY, claim, key) ? doubt('near-miss', { claim, key }) : undefined;
}

/** For a claim that is the same as a key only because it has no decimals. Nothing rounds to a bare 0. */
export function rounding(claim: string, keys: string[]): Reading | undefined {
  const isWhole = (key: string): boolean => Math.abs(Number(key) - Number(claim)) < FLOAT_NOISE;
  if (placesOf(claim) > 0 || keys.some(isWhole)) return undefined;
  return Number(claim) === 0
    ? wrongClaim(claim)
    : { ...doubt('rounded', { claim, key: keys[0] }), claim };
}

/** A whole number that is too long for a float must have every digit. */
function isExact(key: string): boolean {
  return placesOf(key) === 0 && key.length > DIGITS_OF_A_FLOAT;
}
