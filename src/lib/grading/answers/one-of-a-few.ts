/** A text that is one of a few, such as a letter grade. */
import { RIGHT } from '../core/finding.js';
import { SAYS } from '../dialogue/phrases.js';
import { soundsLikeRefusal } from '../dialogue/text.js';
import { ECHO, hasRival, withoutEcho } from './echo.js';
import { inUsualPlace } from './frame.js';
import { type Printed, type Reader, type Sample, wholePhrase } from './reader.js';
import { DISAGREES, SEVERAL, UNREADABLE, wrongClaim } from './reading.js';

export function oneOfAFew(
  keyOf: (example: Printed) => string,
  keys: string[],
): Omit<Reader, 'keyOf'> {
  // Longer ones first, so that "very cold" is not also "cold".
  const known = [...new Set(keys)].sort((a, b) => b.length - a.length);
  const anyKnown = new RegExp(known.map(formOf).join('|'), 'gmu');
  const named = (found: string): string =>
    known.find((key) => key.toLowerCase() === found.toLowerCase()) ?? found;
  const knownIn = (text: string): string[] => [...new Set(text.match(anyKnown)?.map(named))];

  const count = (text: string, answer: string): number =>
    text.match(anyKnown)?.filter((found) => named(found) === answer).length ?? 0;
  const keyIn = (sample: Sample): string => keyOf(sample.expected);

  return {
    read(sample, easy) {
      const key = keyIn(sample);
      const rest = withoutEcho({
        ...sample,
        input: sample.input.filter((line) => line !== key),
      });
      const texts = easy.map(withoutEcho);
      const least = (answer: string): number =>
        Math.min(...texts.map((text) => count(text, answer)));
      // A table of all the answers is printed for every case, and the one that is meant once more.
      const hasTable =
        easy.length > 1 &&
        easy.every((one, index) => count(texts[index], keyIn(one)) > least(keyIn(one)));
      const given = knownIn(rest).filter(
        (answer) => !hasTable || count(rest, answer) > least(answer),
      );
      const places = easy.map((one, index) => ({
        text: texts[index],
        isKey: (found: string) => named(found) === keyIn(one),
      }));
      // "Grade C, and 6 points from a B" has its answer where the easy cases had theirs.
      const placed = inUsualPlace(anyKnown, rest, places).map(named);
      const usual = given.filter((answer) => placed.includes(answer));
      const claims = usual.length > 0 ? usual : given;
      if (claims.length === 0) return UNREADABLE;
      if (!claims.includes(key)) return wrongClaim(claims.join());
      if (claims.length === 1) return RIGHT;
      const lines = rest.split('\n');
      const isBare = !/\p{L}/u.test(rest.replace(anyKnown, ECHO));
      const line = lines.find((one) => one.includes(key)) ?? '';
      return isBare || usual.length > 1 || hasRival(lines, line, key, /\p{L}/u)
        ? DISAGREES
        : SEVERAL;
    },

    givesAnswer: (printed) =>
      withoutEcho(printed)
        .split('\n')
        .some(
          (line) => !soundsLikeRefusal(line) && !SAYS.limit.test(line) && knownIn(line).length > 0,
        ),
  };
}

/** In any case, but a grade of A is no article, and has no + or - after it. */
function formOf(key: string): string {
  if (key.length > 1)
    return `(?<!not )(?:${[key, key.toLowerCase(), key.toUpperCase(), capitalised(key), key.replace(/\S+/g, capitalised)].map(wholePhrase).join('|')})`;
  const isArticle = String.raw`(?<=(?:^|[.!] )A) \p{Ll}{3}`;
  return String.raw`(?<!°|not )(?:${wholePhrase(key)}(?!\+|-(?!\S)|${isArticle})|${wholePhrase(key.toLowerCase())}(?=[.!]?$))`;
}

function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}
