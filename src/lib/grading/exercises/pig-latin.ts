import { pigLatin } from '../../exercises/pig-latin.js';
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

/** Each with the look of a translation of it, by any rule. */
const NOT_WORDS: Record<string, RegExp> = {
  abc123: /(bc|123)\S*ay\b/i,
  4821: /(821|214)\S*ay\b/i,
  'fr@g': /(r@?g|@g|gfr)\S*ay\b/i,
  '': /(^|: |is )-?[wy]?ay\W*$/im,
};
const ORDINARY_WORD = /^(ay|yay|hay|(ok|pl|repl|displ|tod|s|d|w|aw|anyw|m|st|hoor|hurr|arr)ay)$/;

export const rubric = quiz<string>({
  topic: /pig|pyg|transl|conver/i,
  easy: ['python', 'garden'],
  traps: ['apple', 'Monkey', 'string', 'be', 'level'],
  draw: drawWord,
  invalid: { cases: Object.keys(NOT_WORDS), expected: 'a refusal: this is not a word' },
  shapes: oneLine,
  answer: pigLatin,
  read: (text, word) => (word in NOT_WORDS ? readRefusal(text, word) : read(text, word)),
});

function read(text: string, word: string): Finding {
  const lower = word.toLowerCase();
  const expected = pigLatin(word);
  // "ython-pay" is how some write it.
  const words = wordsIn(text.replace(/(?<=\p{L})-(?=\p{L}*ay\b)/giu, ''));
  const stem = lower.slice(1, 5);
  const claims = [...new Set(words)].filter(
    (claim) => claim.endsWith('ay') && !ORDINARY_WORD.test(claim) && isMadeFrom(claim, lower),
  );
  if (words.includes(expected)) {
    // Many add to the end of the word, print that, and only then cut the first letter off.
    const isStep = (claim: string): boolean =>
      claim === lower[0] + expected && claims.at(-1) === expected;
    return claims.every((claim) => claim === expected || isStep(claim)) ? RIGHT : SEVERAL;
  }
  const inPieces = new RegExp(`\\b${[...expected].join(' ?')}\\b`);
  if (inPieces.test(words.join(' '))) return doubt('prints the translation in pieces');

  const claim =
    claims.at(-1) ??
    words.find((other) => other !== lower && stem.length > 3 && other.includes(stem));
  if (claim === undefined) return ABSENT;
  const consonants = /^[^aeiou]*/.exec(lower)?.[0] ?? '';
  return wrong(
    likelyCause(
      [
        consonants === '' && claim.startsWith(lower),
        'a vowel at the start gets a rule of its own, but here every first letter moves',
      ],
      [claim.startsWith(lower), 'the first letter is not removed from the front'],
      [
        claim === `${lower.slice(consonants.length)}${consonants}ay`,
        'all the opening consonants are moved, but here only the first letter is',
      ],
      [
        claim === `${lower.replaceAll(lower[0], '')}${lower[0]}ay`,
        'replace() or strip() removes other copies of the first letter too: use word[1:]',
      ],
      [claim === `${lower.slice(1)}ay`, 'the first letter is dropped, not moved to the end'],
      [!claim.endsWith('ay'), '"ay" is not added at the end'],
    ),
  );
}

function isMadeFrom(claim: string, word: string): boolean {
  const shared = [...word].filter((letter) => claim.includes(letter));
  return shared.length >= Math.max(word.length - 2, 1) && claim.length <= 2 * word.length + 3;
}

function readRefusal(text: string, input: string): Finding {
  if (input !== '' && text === input)
    return doubt('prints back what is not a word, without a refusal');
  if (!NOT_WORDS[input].test(text)) return RIGHT;
  const cause = 'the word is not checked first, as isalpha() would do';
  return wrong(cause, 'translates what is not a word');
}
