/** Commas and points in numbers: 1,500 can be two numbers, fifteen hundred, or one and a half. */

export const COMMA_READINGS = ['separator', 'thousands', 'decimal'] as const;
export type CommaReading = (typeof COMMA_READINGS)[number];

/** What the two marks mean in an input. */
export interface Marks {
  comma: CommaReading;
  point: 'thousands' | 'decimal';
}

export const PLAIN_MARKS: Marks = { comma: 'separator', point: 'decimal' };

// The first that fits is a word's style. Repeats are bounded, or a huge word would overflow the stack.
const STYLES = [
  ['1.250', /^[-+−]?[1-9]\d{0,2}\.\d{3}$/],
  ['1.250.000', /^[-+−]?[1-9]\d{0,2}(\.\d{3}){2,1700}$/],
  ['1.250,5', /^[-+−]?[1-9]\d{0,2}(\.\d{3}){1,1700},\d+(e[-+−]?\d+)?$/i],
  ['1,250', /^[-+−]?[1-9]\d{0,2},\d{3}$/],
  ['1,250.5', /^[-+−]?[1-9]\d{0,2}(,\d{3}){1,1700}(\.\d*)?$/],
  ['1,5', /^[^,.]*\d,\d[^,.]*$/],
  ['1,2,3', /\d,\d/],
  ['1.5', /\./],
] as const;

/** A way to use the marks, named by an example. `1,250.5` also stands for 1,250,000. */
export type Style = (typeof STYLES)[number][0];

export function styleOf(word: string): Style | undefined {
  if (!word.includes(',') && !word.includes('.')) return undefined;
  return STYLES.find(([, pattern]) => pattern.test(word))?.[0];
}

/** One number as the parser takes it. A word that does not fit the marks is left for it to refuse. */
export function withoutMarks(word: string, { comma, point }: Marks): string {
  if (comma === 'separator') return word;
  switch (styleOf(word)) {
    case '1.250':
    case '1.250.000':
      return point === 'thousands' ? word.replaceAll('.', '') : word;
    case '1,250.5':
      return comma === 'thousands' ? word.replaceAll(',', '') : word;
    case '1,250':
      return word.replace(',', comma === 'thousands' ? '' : '.');
    case '1,5':
    case '1.250,5':
      return comma === 'decimal' ? word.replaceAll('.', '').replace(',', '.') : word;
    default:
      return word;
  }
}

/** The pieces between a word's commas, one by one: a word can be a whole line of millions. */
export function forEachPiece(word: string, visit: (piece: string) => void): void {
  for (let start = 0; start <= word.length;) {
    const comma = word.indexOf(',', start);
    const end = comma === -1 ? word.length : comma;
    if (end > start) visit(word.slice(start, end));
    start = end + 1;
  }
}
