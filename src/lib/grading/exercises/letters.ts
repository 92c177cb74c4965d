import { countLetters } from '../../exercises/letters.js';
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
import { numbersIn } from '../talking/text.js';
import { oneLine } from '../talking/shapes.js';
import { drawWord } from './words.js';

const TALLY =
  /(?<![\p{L}'’])['"]?\p{L}['"]?(?: *[:=,>-]+ *| +(?:(?:appears|occurs|occurred|is|was)\D{0,12})?)\d+|\d+ ['"]?\p{L}['"]?(?:'?s)?$/gmu;
const BESIDE_LETTERS = [
  /(\d+) +(?:\w+ )?letters?\b(?! *[:=]? *\d)/gi,
  /\b(?:letters?|alphabets?)\b[^\d\n]*\n?(\d+)/gi,
  /(\d+) +char/gi,
];
const COUNTS_KINDS = /vowel|consonant|upper|lower|capital/i;

export const rubric = quiz<string>({
  topic: /letter|count/i,
  easy: ['python', 'marmalade'],
  traps: ['ox', 'Mississippi', 'Abcdefghijklmnopqrstuvwxyz'],
  draw: drawWord,
  optional: ['quick brown fox', 'Python 3.2'],
  shapes: oneLine,
  answer: (text) => String(countLetters(text).letters),
  read,
});

function read(output: string, input: string): Finding {
  const { letters, each } = countLetters(input);
  const text = output.replace(new RegExp(input.replace('.', '\\.'), 'gi'), 'the text');
  if ((text.match(TALLY) ?? []).length >= Math.min(each.size, 3)) {
    return doubt('tallies each letter, which the title of the exercise may also mean');
  }
  const labelled = BESIDE_LETTERS.map((pattern) =>
    [...text.matchAll(pattern)].map(([, number]) => number),
  );
  const claims = (labelled.find((numbers) => numbers.length > 0) ?? numbersIn(text)).map(Number);
  if (claims.length === 0) return ABSENT;
  // A running count ends on the total.
  const isRunningCount = claims.every((claim, index) => claim === Math.min(index + 1, letters));
  if (claims.at(-1) === letters && isRunningCount) return RIGHT;
  if (claims.every((claim) => claim === letters)) return RIGHT;
  if (COUNTS_KINDS.test(text)) {
    const total = /total\D*(\d+)/i.exec(text)?.[1];
    return Number(total) === letters
      ? RIGHT
      : doubt('counts kinds of letters, such as vowels or capitals');
  }
  if (claims.includes(letters)) return SEVERAL;

  const claim = claims[claims.length - 1];
  if (/\P{L}/u.test(input) && claim > letters && claim <= input.length) {
    return doubt('is right on plain words but counts spaces, digits or punctuation too');
  }
  return wrong(
    likelyCause(
      [claim === each.size, 'a letter that repeats is counted only once'],
      [claim === input.replace(/[^a-z]/g, '').length, 'capital letters are not counted'],
      [claim === input.split(' ').length, 'it counts words, not letters'],
      [Math.abs(claim - letters) === 1, 'the count is off by one'],
    ),
  );
}
