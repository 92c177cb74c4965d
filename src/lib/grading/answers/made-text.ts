/** A text that is made from the input, such as its reverse. */
import type { Plan } from '../exercise/plan.js';
import { soundsLikeRefusal, wordsIn } from '../dialogue/text.js';
import { hasRival, isOnlyEcho, withoutEcho } from './echo.js';
import {
  ABSENT,
  DISAGREES,
  doubt,
  type Finding,
  RIGHT,
  SEVERAL,
  UNCHANGED,
  wrongClaim,
} from './finding.js';
import { common, patternOf, type Printed, type Reader, wholePhrase } from './reader.js';

export function madeText(
  keyOf: (model: Printed) => string,
  about: RegExp,
  { capitals }: Plan,
): Omit<Reader, 'keyOf'> {
  return {
    read(sample, easy) {
      const key = keyOf({ ...sample, text: sample.model });
      const input = sample.question.join(' ');
      const rest = key.includes(input) ? sample.text : withoutEcho(sample);
      // "ython-pay" is how some write "ythonpay".
      const joined = rest.replace(/(?<=\p{L})-(?=\p{L})/gu, '');
      const chatter = common(easy.map((one) => wordsIn(withoutEcho(one)))).add(input.toLowerCase());
      const attempts = wordsIn(joined).filter((word) => !chatter.has(word) && resembles(word, key));
      const found = `${rest}\n${joined}`.match(patternOf(wholePhrase(key), 'giu'));
      if (found === null) {
        const otherwise = isOnlyEcho(rest, about) ? UNCHANGED : ABSENT;
        return (
          inPieces(rest, key) ??
          (attempts.length > 0 ? wrongClaim(attempts[attempts.length - 1]) : otherwise)
        );
      }
      if (capitals === 'kept' && !found.includes(key)) {
        const isAboutCase = key.toLowerCase() === input.toLowerCase();
        return isAboutCase ? wrongClaim(found[0]) : doubt('has the right letters in another case');
      }
      const lines = rest.split('\n');
      if (hasRival(lines, lines.findLast((line) => line.includes(key)) ?? '', key, about))
        return DISAGREES;
      // What comes before the answer may be steps towards it.
      return attempts.slice(-1).every((word) => wordsIn(key).includes(word)) ? RIGHT : SEVERAL;
    },

    givesAnswer: (printed) =>
      withoutEcho(printed)
        .split('\n')
        .filter((line) => !soundsLikeRefusal(line))
        .flatMap(wordsIn)
        .some((word) => resembles(word, printed.question.join(''))),
  };
}

/** Spelt out a letter at a time is right. Any other spacing is for a person. */
function inPieces(text: string, key: string): Finding | undefined {
  const spaced = ` ${wordsIn(text).join(' ')} `;
  const letters = [...wordsIn(key).join('')];
  if (spaced.includes(` ${letters.join(' ')} `)) return RIGHT;
  const hasLetters = new RegExp(` ${letters.join(' ?')} `).test(spaced);
  return hasLetters ? doubt('has the right letters, with other spaces or punctuation') : undefined;
}

/** Whether a word is made of nearly the same letters. */
function resembles(word: string, key: string): boolean {
  const letters = [...key.toLowerCase()];
  if (word.length > 2 * letters.length + 3 || word.length < letters.length - 2) return false;
  const shared = letters.filter((letter) => word.includes(letter)).length;
  const foreign = [...word].filter((letter) => !letters.includes(letter)).length;
  return shared >= Math.max(letters.length - 2, 2) && foreign <= 2;
}
