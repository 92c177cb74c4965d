import type { Style } from '../marks.js';

const [ZERO, NINE, POINT, MINUS] = Buffer.from('09.-');
const LETTER_E = 0x65;

/** `styleOf` for a number with no comma: '1' if it has no point either, undefined for any other text. */
export function plainStyle(bytes: Buffer, start: number, end: number): Style | '1' | undefined {
  const first = bytes[start] === MINUS ? start + 1 : start;
  let point = -1;
  let isAllDigits = true;
  for (let at = first; at < end; at++) {
    const byte = bytes[at];
    if (byte >= ZERO && byte <= NINE) continue;
    if (byte === POINT && point === -1) point = at;
    else if (byte === LETTER_E || byte === MINUS) isAllDigits = false;
    else return undefined;
  }
  if (point === -1) return '1';
  const mayGroup = isAllDigits && end - point === 4 && point > first && point - first <= 3;
  return mayGroup && bytes[first] !== ZERO ? '1.250' : '1.5';
}
