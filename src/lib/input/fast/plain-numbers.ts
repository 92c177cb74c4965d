import type { Style } from '../marks.js';

const [ZERO, NINE, POINT, MINUS] = Buffer.from('09.-');
const GROUP_LENGTH = 3;

/** `styleOf` for a number that has no comma. */
export function plainStyle(bytes: Buffer, start: number, end: number): Style | undefined {
  const first = bytes[start] === MINUS ? start + 1 : start;
  let point = -1;
  let isAllDigits = true;
  for (let at = first; at < end; at++) {
    if (bytes[at] === POINT) point = at;
    else if (bytes[at] < ZERO || bytes[at] > NINE) isAllDigits = false;
  }
  if (point === -1) return undefined;
  const isInThrees =
    point > first && point - first <= GROUP_LENGTH && end - point - 1 === GROUP_LENGTH;
  return isAllDigits && isInThrees && bytes[first] !== ZERO ? '1.250' : '1.5';
}
