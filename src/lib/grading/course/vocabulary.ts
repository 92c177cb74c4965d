/** Which words in the solution's lines are its own wording, and which are values. */
import { withoutEcho } from '../answers/echo.js';
import { common, type Printed } from '../answers/reader.js';
import type { Models } from '../engine/models.js';
import type { Model } from '../exercise/exercise.js';
import type { Line } from './printed-lines.js';

export interface Vocabulary {
  /** The words in its strings. Any other word that it prints is a value, as a number is. */
  spoken: Set<string>;
  /** The wording of each line of each example. */
  known: Set<string>;
  /** The wordings that every example has, and that so tell nothing about a case. */
  labels: Set<string>;
}

export const NO_WORDING: Vocabulary = { spoken: new Set(), known: new Set(), labels: new Set() };

const STRING_OR_COMMENT = /("""|'''|"|')[^]*?\1|#.*/g;
/** An escape, or a field of an f-string. */
const NO_WORDS = /\\[nt]|\{[^{}"'\n]*\}/g;

export async function vocabularyOf(
  solution: Model,
  models: Models,
  examples: Line[][],
): Promise<Vocabulary> {
  const spoken = new Set(
    await models.remember([solution.file, 'words'], () => spokenIn(solution.text)),
  );
  const isSpoken = (word: string): boolean => spoken.has(word.toLowerCase());
  const wordings = examples.map((lines) => lines.map(({ text }) => wordingOf(text, isSpoken)));
  return { spoken, known: new Set(wordings.flat()), labels: common(wordings) };
}

function spokenIn(source: string): string[] {
  const found = source.replace(NO_WORDS, ' ').match(STRING_OR_COMMENT) ?? [];
  const strings = found.filter((text) => !text.startsWith('#'));
  return [...new Set(wordsOf(strings.join(' ').toLowerCase()))].sort();
}

export function isMessage(printed: Printed, { spoken }: Vocabulary): boolean {
  const text = withoutEcho(printed).toLowerCase();
  return /^\D*\p{L}\D*$/u.test(text) && wordsOf(text).every((word) => spoken.has(word));
}

/** A row of a drawing, such as OOO, is none. */
export function isProse(text: string, { spoken }: Vocabulary): boolean {
  return wordsOf(text.toLowerCase()).some((word) => spoken.has(word) && new Set(word).size > 1);
}

export function wordingOf(text: string, isWording: (word: string) => boolean = () => true): string {
  return wordsOf(text).filter(isWording).join(' ').toLowerCase();
}

export function wordsOf(text: string): string[] {
  return text.match(/\p{L}+/gu) ?? [];
}
