/** The exercise has only a title, so other readings of it are for a person to judge. */
import { countLetters } from '../../../exercises/letters.js';
import { withoutEcho } from '../../answers/echo.js';
import { doubt, isRight, RIGHT } from '../../core/finding.js';
import type { Hooks } from '../../engine/answer-key.js';
import { wordsIn } from '../../dialogue/text.js';
import { drawWord } from './words.js';

const COUNTS_KINDS = /vowel|consonant|upper|lower|capital/i;
const ASKS_FOR_WORD = /\b(word|name|palabra|palavra|parola|mot|wort)\b(?! or)/i;
const ASKS_FOR_MORE = /sentence|phrase|text|string|words|line/i;

export const letters: Hooks = {
  topic: /letter|count/i,
  draw: (random) => [drawWord(random)],

  read(sample, usual, { prompts, strings }) {
    const [typed] = sample.input;
    const { letters, each } = countLetters(typed);
    const text = withoutEcho(sample);
    const reading = usual(sample);
    if (isRight(reading) || Number(/total\D{0,40}(\d+)/i.exec(text)?.[1]) === letters) return RIGHT;
    const listed = new Set(wordsIn(text).filter((word) => each.has(word)));
    if (listed.size >= Math.min(each.size, 3)) {
      return doubt('tallies-letters');
    }
    if (COUNTS_KINDS.test(text)) return doubt('counts-kinds');
    const claim = Number(reading.claim);
    if (!(/\P{L}/u.test(typed) && claim > letters && claim <= typed.length)) return reading;
    const wantsWord = (prompts.length > 0 ? prompts : strings.slice(0, 1)).some(
      (one) => ASKS_FOR_WORD.test(one) && !ASKS_FOR_MORE.test(one),
    );
    return wantsWord ? RIGHT : doubt('counts-characters');
  },
};
