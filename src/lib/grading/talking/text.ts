/** A program's output as plain lines, words and numbers. */
import { stripVTControlCharacters } from 'node:util';

/** No answer is on a longer line, and patterns stay quick on whatever a program prints. */
const LONGEST_LINE = 1000;
const NUMBER = /(?:(?<![\w:>=.-])-)?(?<![A-Za-z_\d.])(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?/g;
const REFUSAL =
  /\b(invalid|error|sorry|cannot|can ?'?t|must|only|undefined|not (an? )?(valid|defined|allowed|possible|word|number|exist)|does ?n[o']t (exist|have|work)|no factorial|negative|positive|greater than|try again|please (enter|use|type|give))\b/i;

/** The lines that hold something, trimmed and without colours. */
export function plainLines(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => stripVTControlCharacters(line.trim().slice(0, LONGEST_LINE)).trim())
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
  return REFUSAL.test(text);
}

/** Whether a number is `value`, rounded or cut off at the last place that is printed. */
export function isAtItsPrecision(printed: string, value: number): boolean {
  const places = /\.(\d+)$/.exec(printed)?.[1].length ?? 0;
  const step = 10 ** -places;
  const noise = Math.abs(value) * 1e-12;
  const shortfall = value - Number(printed);
  const isCutOff = places > 0 && shortfall > 0 && shortfall < step - noise;
  return Math.abs(shortfall) <= step / 2 + noise || isCutOff;
}

export function areEqual<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
