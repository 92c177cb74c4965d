/** A program's output as plain lines, words and numbers. */
import { withoutColours } from '../core/output.js';
import { SAYS, SMALL_WORDS } from './phrases.js';

/** Cutting lines here keeps patterns quick, whatever a program prints. */
const LONGEST_LINE = 1000;
const NUMBER = /(?:(?<![\w:>=.-])-)?(?<![A-Za-z_\d.])(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?/g;

/** The lines that hold something, trimmed and without colours. */
export function plainLines(text: string, longest = LONGEST_LINE): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => withoutColours(line.trim().slice(0, longest)).trim())
    .filter((line) => line !== '');
}

/** The numbers as they are written. Digits inside a name, as in `float64`, are none. */
export function numbersIn(text: string): string[] {
  return text.replace(/\.{2,}/g, ' ').match(NUMBER) ?? [];
}

export function withoutThousands(text: string): string {
  return text.replace(/(?<=\d)[,_](?=\d{3}(?!\d))/g, '');
}

export function wordsIn(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

export function soundsLikeRefusal(text: string): boolean {
  return SAYS.refusal.test(text);
}

export function areEqual<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** The items of a list that is typed on one line. */
export function itemsIn(line: string): string[] {
  return line.split(/[\s,[\]]+/).filter((item) => item !== '');
}

export function isNumber(item: string): boolean {
  return /^-?(\d+(\.\d*)?|\.\d+)$/.test(item);
}

export function tellingWords(text: string): string[] {
  return wordsIn(text).filter((word) => !SMALL_WORDS.has(word) && !/\d/.test(word));
}
