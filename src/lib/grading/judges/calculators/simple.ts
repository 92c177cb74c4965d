/** The exercises that a shared kind of answer reads: little more than a random case. */
import { isUnreadable } from '../../answers/reading.js';
import { isRight, RIGHT, wrong } from '../../core/finding.js';
import { soundsLikeRefusal } from '../../dialogue/text.js';
import type { Hooks } from '../../engine/answer-key.js';
import { drawWord } from './words.js';

/** A translation, by any rule, of the non-words in exercise.yaml. The last is of an empty line. */
const TRANSLATED = /(bc|123|821|214|r@?g|@g|gfr)\S{0,9}ay\b|(^|: |is )-?[wy]?ay\W{0,9}$/im;

const FACTORIAL_OF = /(?<!\d)(\d{1,99})(?:(?<=factorial of \d+)|!) ?(?:is|=):? ?(\d+)\.?$/im;

export const pigLatin: Hooks = {
  topic: /pig|pyg|transl|conver/i,
  draw: (random) => [drawWord(random)],
  givesAnswer: ({ text }) => TRANSLATED.test(text),
};

export const reverse: Hooks = {
  topic: /revers|backward/i,
  draw: (random) => [drawWord(random)],
};

export const factorial: Hooks = {
  topic: /factorial|calculat|comput/i,
  draw: (random) => [String(random.between(3, 60))],
  read(sample, usual) {
    const reading = usual(sample);
    const [, of, is] = FACTORIAL_OF.exec(sample.text) ?? [];
    const isSwapped = is === sample.input[0] && Number(of) > Number(is);
    return isRight(reading) && isSwapped ? wrong('numbers-swapped') : reading;
  },
};

export const prime: Hooks = {
  topic: /check|test|is .*prime|prime or/i,
  draw: (random) => [String(2 * random.between(15, 999) + 1)],
  read(sample, usual) {
    const reading = usual(sample);
    // To turn away a number below 2 is to say that it is no prime.
    const isTurnedAway = Number(sample.input[0]) < 2 && soundsLikeRefusal(sample.text);
    return isUnreadable(reading) && isTurnedAway ? RIGHT : reading;
  },
};

export const dedupe: Hooks = {
  topic: /duplicat|remove|unique|enter|list/i,
  draw(random) {
    const lowest = random.between(21, 90);
    const item = (): number => lowest + random.between(0, 6);
    return [Array.from({ length: random.between(6, 12) }, item).join(' ')];
  },
};

export const average: Hooks = {
  draw(random) {
    const numbers = Array.from({ length: random.between(4, 8) }, () => random.between(11, 99));
    return [[...numbers, numbers[1]].join(' ')];
  },
};
