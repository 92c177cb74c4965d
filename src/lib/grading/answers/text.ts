/** An answer in words: one of a few, such as a grade, or one made from the input, such as its reverse. */
import { SAYS } from '../talking/phrases.js';
import { soundsLikeRefusal, wordsIn } from '../talking/text.js';
import { ECHO, hasRival, isOnlyEcho, withoutEcho } from './echo.js';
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
import { between, frameOf } from './frame.js';
import { anyOf, common, escaped, type Kind, namesOf, type Printed } from './reader.js';
import type { Sample } from './reader.js';

export const text: Kind = (plan, models) => {
  const about = new RegExp(anyOf(namesOf(plan, models)), 'iu');
  const modelFrame = frameOf(models);
  const keyOf = (model: Printed): string => between(model, modelFrame) ?? model.text;
  const keys = models.map(keyOf);
  const known = [...new Set(keys)].sort((a, b) => b.length - a.length);
  const hasTextInput = models.some(({ question }) => /\p{L}/u.test(question.join('')));
  const isOneOfAFew = known.length < keys.length || !hasTextInput;

  /** The known answers that are given, where "very cold" is not also "cold". */
  function knownIn(printed: string): string[] {
    let rest = printed;
    return known.filter((answer) => {
      const before = rest;
      rest = rest.replace(phrase(answer), ECHO);
      return rest !== before;
    });
  }

  function readKnown(sample: Sample, key: string, easy: Sample[]): Finding {
    const rest = withoutEcho({
      ...sample,
      question: sample.question.filter((line) => line !== key),
    });
    const constants = common(easy.map((one) => knownIn(withoutEcho(one))));
    const given = knownIn(rest);
    const varying = given.filter((answer) => !constants.has(answer));
    // Beside a table of all the answers, the one that is meant stands where it did before.
    const claims = varying.length > 0 ? varying : knownIn(between(sample, frameOf(easy)) ?? rest);
    if (claims.length === 0) return ABSENT;
    if (!claims.includes(key)) return wrongClaim(claims.join());
    if (claims.length === 1) return RIGHT;
    const line = rest.split('\n').find((one) => one.includes(key)) ?? '';
    const isBare = rest.split('\n').every((one) => knownIn(one).join('').length === one.length);
    return isBare || hasRival(rest.split('\n'), line, key, /\p{L}/u) ? DISAGREES : SEVERAL;
  }

  function readMade(sample: Sample, key: string, easy: Sample[]): Finding {
    const input = sample.question.join(' ');
    const rest = key.includes(input) ? sample.text : withoutEcho(sample);
    const chatter = common(easy.map((one) => wordsIn(withoutEcho(one))));
    const attempts = wordsIn(joined(rest)).filter(
      (word) => !chatter.has(word) && word !== input.toLowerCase() && resembles(word, key),
    );
    const found = [rest, joined(rest)].flatMap((one) => one.match(phrase(key)) ?? []);
    if (found.length === 0) {
      const spaced = ` ${wordsIn(rest).join(' ')} `;
      const letters = [...wordsIn(key).join('')];
      if (spaced.includes(` ${letters.join(' ')} `)) return RIGHT;
      if (new RegExp(` ${letters.join(' ?')} `).test(spaced)) {
        return doubt('has the right letters, with other spaces or punctuation');
      }
      if (attempts.length > 0) return wrongClaim(attempts.join(' '));
      return isOnlyEcho(rest, about) ? UNCHANGED : ABSENT;
    }
    if (plan.capitals === 'kept' && !found.includes(key)) {
      const isAboutCase = key.toLowerCase() === input.toLowerCase();
      return isAboutCase ? wrongClaim(found[0]) : doubt('has the right letters in another case');
    }
    const lines = rest.split('\n');
    const line = lines.findLast((one) => one.includes(key)) ?? '';
    if (hasRival(lines, line, key, about)) return DISAGREES;
    // What comes before the answer may be steps towards it.
    return attempts.length === 0 || wordsIn(key).includes(attempts[attempts.length - 1])
      ? RIGHT
      : SEVERAL;
  }

  return {
    keyOf: (model) => keyOf(model) || undefined,
    keepsRepeats: keys.some((key) => key.includes('\n')),

    read(sample, easy) {
      const key = keyOf({ ...sample, text: sample.model });
      if (wordsIn(key).length === 0) return readDrawing(sample, key);
      const finding = (isOneOfAFew ? readKnown : readMade)(sample, key, easy);
      if (finding !== ABSENT || soundsLikeRefusal(sample.text)) return finding;
      const claim = between(sample, frameOf(easy));
      // In a program's own words, an answer may be a synonym.
      const isComparable = claim && (!isOneOfAFew || claim.length <= known[0].length + 1);
      return isComparable ? { ...wrongClaim(claim), isFaint: true } : ABSENT;
    },

    givesAnswer(printed) {
      const lines = withoutEcho(printed)
        .split('\n')
        .filter((line) => !soundsLikeRefusal(line));
      const claims = lines.filter((line) => !SAYS.limit.test(line)).join('\n');
      if (isOneOfAFew) return knownIn(claims).length > 0;
      return wordsIn(claims).some((word) => resembles(word, printed.question.join('')));
    },
  };
};

/** The words as a whole, in any case. One capital letter is no article, and has no + or - after it. */
function phrase(words: string): RegExp {
  const body = escaped(words).replace(/\s+/g, '\\s{1,9}');
  const end =
    words.length === 1
      ? '(?![\\p{L}\\d+]|-(?!\\S)|(?<=(?:^|[.!] )A) \\p{Ll}{3})'
      : '(?![\\p{L}\\d])';
  return new RegExp(
    `(?<![\\p{L}\\d°]|\\p{L}['’]|not )${body}${end}`,
    words.length === 1 ? 'gmu' : 'giu',
  );
}

/** "ython-pay" is how some write "ythonpay". */
function joined(printed: string): string {
  return printed.replace(/(?<=\p{L})-(?=\p{L})/gu, '');
}

/** Whether a word is made of nearly the same letters. */
function resembles(word: string, key: string): boolean {
  const letters = [...key.toLowerCase()];
  if (word.length > 2 * letters.length + 3 || word.length < letters.length - 2) return false;
  const shared = letters.filter((letter) => word.includes(letter)).length;
  const foreign = [...word].filter((letter) => !letters.includes(letter)).length;
  return shared >= Math.max(letters.length - 2, 2) && foreign <= 2;
}

/** A triangle of stars. Spaces are not compared. */
function readDrawing(sample: Sample, key: string): Finding {
  const rows = (drawing: string): string[] => drawing.replace(/ /g, '').split('\n');
  const drawn = rows(sample.text).filter(
    (row) => row !== '' && [...row].every((mark) => key.includes(mark)),
  );
  if (drawn.length === 0) return ABSENT;
  return drawn.join() === rows(key).join() ? RIGHT : wrongClaim(drawn.join());
}
