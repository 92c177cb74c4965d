import { badValue } from '../errors.js';
import { characters } from '../unicode.js';

// \p{L} is a letter of any script and \p{M} an accent. Some scripts also spell with joiners.
const NOT_A_WORD = /^\P{L}|[^\p{L}\p{M}\p{Join_Control}]/u;
const WORD_START = /\p{L}/u;
export const WORD_END = /[^\p{L}\p{M}\p{Join_Control}'’]|['’](?!\p{L})|$/u;

/** Moves a word's first letter to its end and adds "ay", all in lower case. */
export function pigLatin(word: string): string {
  if (word === '' || NOT_A_WORD.test(word)) throw badValue(word, 'is not a word: use letters only');
  return translate(word);
}

/** Translates each word of running text, such as "don't", and keeps everything between them. */
export function pigLatinText(text: string): string {
  // One pattern for a whole word would be shorter, but overflows the stack on a huge one.
  let translated = '';
  let rest = text;
  for (let start; (start = rest.search(WORD_START)) !== -1;) {
    const end = start + rest.slice(start).search(WORD_END);
    translated += rest.slice(0, start) + translate(rest.slice(start, end));
    rest = rest.slice(end);
  }
  return translated + rest;
}

function translate(word: string): string {
  const lower = word.toLowerCase();
  const [first] = characters(lower);
  return `${lower.slice(first.length)}${first}ay`;
}
