/** The exercise has only a title, so other readings of it are for a person to judge. */
import { countLetters } from '../../../exercises/letters.js';
import { withoutEcho } from '../../answers/echo.js';
import { doubt, RIGHT } from '../../answers/finding.js';
import type { Code } from '../../engine/quiz.js';
import { wordsIn } from '../../dialogue/text.js';
import { drawWord } from './words.js';

const COUNTS_KINDS = /vowel|consonant|upper|lower|capital/i;
const ASKS_FOR_WORD = /\b(word|name|palabra|palavra|parola|mot|wort)\b(?! or)/i;
const ASKS_FOR_MORE = /sentence|phrase|text|string|words|line/i;

export const letters: Code = {
  topic: /letter|count/i,
  rule: ([text]) => String(countLetters(text).letters),
  draw: (random) => [drawWord(random)],

  read(sample, shared, { prompts, strings }) {
    const [input] = sample.question;
    const { letters, each } = countLetters(input);
    const text = withoutEcho(sample);
    const finding = shared(sample);
    if (finding === RIGHT || Number(/total\D{0,40}(\d+)/i.exec(text)?.[1]) === letters)
      return RIGHT;
    const listed = new Set(wordsIn(text).filter((word) => each.has(word)));
    if (listed.size >= Math.min(each.size, 3)) {
      return doubt('tallies each letter, which the title of the exercise may also mean');
    }
    if (COUNTS_KINDS.test(text))
      return doubt('counts kinds of letters, such as vowels or capitals');
    const claim = finding.kind === 'wrong' ? Number(finding.claim) : NaN;
    if (!(/\P{L}/u.test(input) && claim > letters && claim <= input.length)) return finding;
    const wantsWord = (prompts.length > 0 ? prompts : strings.slice(0, 1)).some(
      (one) => ASKS_FOR_WORD.test(one) && !ASKS_FOR_MORE.test(one),
    );
    return wantsWord
      ? RIGHT
      : doubt('is right on plain words but counts spaces, digits or punctuation too');
  },
};
