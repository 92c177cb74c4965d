/** A text that is made from the input, such as its reverse. */
import { doubt, RIGHT } from '../core/finding.js';
import type { Plan } from '../exercise/plan.js';
import { soundsLikeRefusal, wordsIn } from '../dialogue/text.js';
import { hasRival, isOnlyEcho, withoutEcho } from './echo.js';
import { common, findWhole, type Printed, type Reader } from './reader.js';
import { DISAGREES, type Reading, SEVERAL, UNCHANGED, UNREADABLE, wrongClaim } from './reading.js';

export function madeText(
  keyOf: (example: Printed) => string,
  about: RegExp,
  { capitals }: Plan,
): Omit<Reader, 'keyOf'> {
  return {
    read(sample, easy) {
      const key = keyOf(sample.expected);
      const typed = sample.input.join(' ');
      const rest = key.includes(typed) ? sample.text : withoutEcho(sample);
      // "ython-pay" is how some write "ythonpay".
      const joined = rest.replace(/(?<=\p{L})-(?=\p{L})/gu, '');
      const chatter = common(easy.map((one) => wordsIn(withoutEcho(one)))).add(typed.toLowerCase());
      const attempts = wordsIn(joined).filter((word) => !chatter.has(word) && resembles(word, key));
      const found = findWhole(`${rest}\n${joined}`, key, 'i').map(([one]) => one);
      if (found.length === 0) {
        const otherwise = isOnlyEcho(rest, about) ? UNCHANGED : UNREADABLE;
        return (
          inPieces(rest, key) ??
          (attempts.length > 0 ? wrongClaim(attempts[attempts.length - 1]) : otherwise)
        );
      }
      if (capitals === 'kept' && !found.includes(key)) {
        const isAboutCase = key.toLowerCase() === typed.toLowerCase();
        return isAboutCase ? wrongClaim(found[0]) : doubt('other-case');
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
        .some((word) => resembles(word, printed.input.join(''))),
  };
}

/** Spelt out a letter at a time is right. Any other spacing is for a person. */
function inPieces(text: string, key: string): Reading | undefined {
  const spaced = ` ${wordsIn(text).join(' ')} `;
  const letters = [...wordsIn(key).join('')];
  if (spaced.includes(` ${letters.join(' ')} `)) return RIGHT;
  const hasLetters = new RegExp(` ${letters.join(' ?')} `).test(spaced);
  return hasLetters ? doubt('other-spacing') : undefined;
}

/** Whether a word is made of nearly the same letters. */
function resembles(word: string, key: string): boolean {
  const letters = [...key.toLowerCase()];
  if (word.length > 2 * letters.length + 3 || word.length < letters.length - 2) return false;
  const shared = letters.filter((letter) => word.includes(letter)).length;
  const foreign = [...word].filter((letter) => !letters.includes(letter)).length;
  return shared >= Math.max(letters.length - 2, 2) && foreign <= 2;
}
