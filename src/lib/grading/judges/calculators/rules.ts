/** The exercises that a shared kind of answer reads: little more than a rule and a random case. */
import * as averages from '../../../exercises/average.js';
import * as duplicates from '../../../exercises/dedupe.js';
import * as factorials from '../../../exercises/factorial.js';
import * as translation from '../../../exercises/pig-latin.js';
import { isPrime } from '../../../exercises/prime.js';
import { reverseText } from '../../../exercises/reverse.js';
import { ABSENT, RIGHT } from '../../answers/finding.js';
import type { Code } from '../../engine/quiz.js';
import { itemsIn, soundsLikeRefusal } from '../../dialogue/text.js';
import { drawWord } from './words.js';

/** A translation, by any rule, of the non-words in exercise.yaml. The last is of an empty line. */
const TRANSLATED = /(bc|123|821|214|r@?g|@g|gfr)\S{0,9}ay\b|(^|: |is )-?[wy]?ay\W{0,9}$/im;

export const pigLatin: Code = {
  topic: /pig|pyg|transl|conver/i,
  rule: ([word]) => translation.pigLatin(word),
  draw: (random) => [drawWord(random)],
  givesAnswer: ({ text }) => TRANSLATED.test(text),
};

export const reverse: Code = {
  topic: /revers|backward/i,
  rule: ([text]) => reverseText(text),
  draw: (random) => [drawWord(random)],
};

export const factorial: Code = {
  topic: /factorial|calculat|comput/i,
  rule: ([n]) => String(factorials.factorial(Number(n))),
  draw: (random) => [String(random.between(3, 60))],
};

export const prime: Code = {
  topic: /check|test|is .*prime|prime or/i,
  rule: ([n]) => `${n} is ${isPrime(Number(n)) ? 'prime' : 'not prime'}`,
  draw: (random) => [String(2 * random.between(15, 999) + 1)],
  read(sample, shared) {
    const finding = shared(sample);
    // To turn away a number below 2 is to say that it is no prime.
    const isTurnedAway = Number(sample.question[0]) < 2 && soundsLikeRefusal(sample.text);
    return finding === ABSENT && isTurnedAway ? RIGHT : finding;
  },
};

export const dedupe: Code = {
  topic: /duplicat|remove|unique|enter|list/i,
  rule: ([line]) => duplicates.dedupe(itemsIn(line)).join(' '),
  draw(random) {
    const lowest = random.between(21, 90);
    const item = (): number => lowest + random.between(0, 6);
    return [Array.from({ length: random.between(6, 12) }, item).join(' ')];
  },
};

export const average: Code = {
  rule([line]) {
    const { mean, median, modes } = averages.average(itemsIn(line));
    return `mean: ${mean}\nmedian: ${median}\nmode: ${modes.join(' ') || 'none'}`;
  },
  draw(random) {
    const numbers = Array.from({ length: random.between(4, 8) }, () => random.between(11, 99));
    return [[...numbers, numbers[1]].join(' ')];
  },
};
