import { badValue } from '../errors.js';
import { characters } from '../unicode.js';

// \p{L} is a letter of any script and \p{M} an accent. Some scripts also spell with joiners.
const NOT_A_WORD = /^\P{L}|[^\p{L}\p{M}\p{Join_Control}]/u;
const WORD_IN_TEXT = /\p{L}(?:[\p{L}\p{M}\p{Join_Control}]|['’](?=\p{L}))*/gu;

/** Moves a word's first letter to its end and adds "ay", all in lower case. */
export function pigLatin(word: string): string {
  if (word === '' || NOT_A_WORD.test(word)) throw badValue(word, 'is not a word: use letters only');
  return translate(word);
}

/** Translates each word of running text, such as "don't", and keeps everything between them. */
export function pigLatinText(text: string): string {
  return text.replace(WORD_IN_TEXT, translate);
}

function translate(word: string): string {
  const lower = word.toLowerCase();
  const [first] = characters(lower);
  return `${lower.slice(first.length)}${first}ay`;
}
