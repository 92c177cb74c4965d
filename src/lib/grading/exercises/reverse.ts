import { reverseText } from '../../exercises/reverse.js';
import {
  ABSENT,
  doubt,
  type Finding,
  likelyCause,
  RIGHT,
  SEVERAL,
  wrong,
} from '../answers/finding.js';
import { quiz } from '../marking/quiz.js';
import { wordsIn } from '../talking/text.js';
import { oneLine } from '../talking/shapes.js';
import { drawWord } from './words.js';

export const rubric = quiz<string>({
  topic: /revers|backward/i,
  easy: ['python', 'garden'],
  traps: ['ox', 'banana', 'Monkey'],
  draw: drawWord,
  // A program that asks for one word may refuse these.
  optional: ['quick brown fox', 'go 2 bed!'],
  shapes: oneLine,
  answer: reverseText,
  read,
});

function read(text: string, input: string): Finding {
  const expected = reverseText(input);
  const has = (phrase: string, within = text): boolean =>
    new RegExp(`(?<![a-z])${phrase}(?![a-z])`, 'i').exec(within)?.[0] === phrase;
  const letters = (phrase: string): string => [...phrase.toLowerCase()].sort().join('');
  const words = wordsIn(text);
  const anagrams = new Set(words.filter((word) => letters(word) === letters(input)));
  anagrams.delete(input.toLowerCase());
  if (anagrams.size > 1 && anagrams.has(expected.toLowerCase())) return SEVERAL;

  const isSpeltOut = ` ${words.join(' ')} `.includes(
    ` ${[...wordsIn(expected).join('')].join(' ')} `,
  );
  const withoutEcho = text.split(input).join(' ');
  if (has(expected, withoutEcho) || isSpeltOut) return RIGHT;
  if (has(expected.toLowerCase(), withoutEcho.toLowerCase()))
    return doubt('reverses the text but changes its case');

  const inputWords = input.split(' ');
  const isPhrase = inputWords.length > 1;
  const cause = likelyCause(
    [
      /reversed object|reverseiterator/.test(text),
      "reversed() gives an iterator: join it with ''.join()",
    ],
    [
      isPhrase && has(inputWords.toReversed().join(' ')),
      'the words are reversed, not the characters',
    ],
    [
      isPhrase && has(inputWords.map(reverseText).join(' ')),
      'each word is reversed, but not their order',
    ],
    [has(expected.slice(0, -1)), 'the loop stops before index 0, so the first character is lost'],
    [has(expected.slice(1)), 'the loop starts one short, so the last character is lost'],
    [
      /\bNone\b/.test(text),
      'None is printed: list.reverse(), or a function without return, gives it',
    ],
  );
  const isJumble = (word: string): boolean =>
    word.length === input.length && word !== input && [...word].every((one) => input.includes(one));
  if (cause !== undefined || anagrams.size > 0 || words.some(isJumble)) return wrong(cause);
  const isUnchanged =
    !isPhrase &&
    (words.length === 1 || /revers|backward/i.test(text)) &&
    has(input) &&
    !/palindrome/i.test(text);
  return isUnchanged ? wrong('the text is printed as it came') : ABSENT;
}
