import { characters } from '../unicode.js';

/** The text backwards, by the characters that a reader sees: accents, flags and emoji stay whole. */
export function reverseText(text: string): string {
  return [...characters(text)].reverse().join('');
}
