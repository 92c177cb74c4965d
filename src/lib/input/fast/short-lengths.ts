import { SIGNIFICANT_DIGITS } from '../../numbers.js';

// As it would be printed: no sign, and no zero at either end that could be left out.
const SHORT_LENGTH = /^(?=.{1,12}$)[1-9]\d*(\.\d*[1-9])?$/;

export function isShortLength(text: string): boolean {
  return SHORT_LENGTH.test(text);
}

/** The rule `feetToYards` for a short length. A third ends in nothing, in 333 or in 667. */
export function shortFeetToYards(feet: string): string {
  const point = feet.indexOf('.');
  const units = Number(feet.replace('.', ''));
  const whole = String(Math.floor(units / 3)).replace(/^0/, '');
  const remainder = units % 3;
  const digits =
    remainder === 0
      ? whole
      : whole.padEnd(SIGNIFICANT_DIGITS - 1, remainder === 1 ? '3' : '6') +
        (remainder === 1 ? '3' : '7');
  const wholeLength = whole.length - (point === -1 ? 0 : feet.length - point - 1);
  if (wholeLength === digits.length) return digits;
  return `${digits.slice(0, wholeLength) || '0'}.${digits.slice(wholeLength)}`;
}
