/** An answer that is one number, among whatever other numbers a program prints. */
import { RIGHT } from '../core/finding.js';
import { SAYS } from '../dialogue/phrases.js';
import { isNumber, itemsIn, numbersIn, soundsLikeRefusal } from '../dialogue/text.js';
import { hasRival, isOnlyEcho } from './echo.js';
import { inUsualPlace } from './frame.js';
import { isSameNumber, nearMiss, rounding } from './precision.js';
import { constantsIn, goesOn, matches, NUMBER, restOf, statedIn, tidy } from './printed-numbers.js';
import { anyOf, type Kind, namesOf, type Printed, type Sample } from './reader.js';
import { DISAGREES, type Reading, SEVERAL, UNCHANGED, UNREADABLE, wrongClaim } from './reading.js';

/** More numbers than this, with the right one among them, are a table and not an answer. */
const MOST_EXTRAS = 4;

export const number: Kind = (plan, examples) => {
  const names = anyOf(namesOf(plan, examples));
  const about = new RegExp(names, 'iu');
  const beside = [
    // "9 yards", but not the 324 of "Inches: 324 Yards: 9".
    `${NUMBER}[ °]{0,2}(?:is )?(?:\\p{L}{1,12} )??${names}\\p{L}{0,2}(?![\\p{L}(]| ?[:=] ?-?\\d)`,
    `${names}[^\\d\\n]{0,40}?\\n?${NUMBER}`,
  ].map((source) => new RegExp(source, 'giu'));
  const claimsIn = (text: string, counts: (claim: string) => boolean): string[] =>
    beside.map((form) => matches(text, form).filter(counts)).find(({ length }) => length > 0) ?? [];

  const exampleConstants = constantsIn(examples);
  function keyOf(example: Printed): string | undefined {
    const rest = restOf(example);
    const counts = (claim: string): boolean => !exampleConstants.has(claim);
    const varying = numbersIn(rest).filter(counts);
    const claims = [claimsIn(rest, counts), varying, statedIn(tidy(example.text)).slice(-1)];
    const [key, ...others] = new Set(claims.find(({ length }) => length > 0));
    return others.length === 0 ? key : undefined;
  }

  const keys = examples.flatMap((example) => keyOf(example) ?? []);

  const keyIn = (sample: Sample): string => keyOf(sample.expected) ?? '';

  /** Where the answer is one of the inputs, only its place tells it from an echo. */
  function readByPlace(text: string, key: string, easy: Sample[]): Reading {
    const known = easy.map((one) => ({
      text: tidy(one.text),
      isKey: (claim: string) => isSameNumber(claim, keyIn(one)),
    }));
    const stated = statedIn(text);
    const placed = inUsualPlace(new RegExp(NUMBER, 'g'), text, known);
    const [usual, ...others] = new Set(placed.filter((claim) => stated.includes(claim)));
    if (usual !== undefined && others.length === 0)
      return isSameNumber(usual, key) ? RIGHT : wrongClaim(usual);
    const isKey = (claim?: string): boolean => claim !== undefined && isSameNumber(claim, key);
    if (!stated.some(isKey))
      return stated.length === 0 ? UNREADABLE : wrongClaim(stated[stated.length - 1]);
    return isKey(stated.at(-1)) || isKey(claimsIn(text, () => true).at(-1)) ? RIGHT : SEVERAL;
  }

  return {
    keyOf,

    read(sample, easy) {
      const key = keyIn(sample);
      const isKey = (claim: string): boolean => isSameNumber(claim, key, keys);
      const typed = sample.input.flatMap(itemsIn).filter(isNumber);
      const rest = restOf(sample);
      const constants = constantsIn(easy);
      const printed = numbersIn(rest);
      // In a table that is printed for every case, the right number is no answer.
      const isInTable = (claim: string): boolean =>
        constants.size > MOST_EXTRAS && printed.indexOf(claim) === printed.lastIndexOf(claim);
      const varies = (claim: string): boolean =>
        !constants.has(claim) || (isKey(claim) && !isInTable(claim));
      const counts = printed.some(varies) ? varies : () => true;
      const all = printed.filter(counts);
      if (typed.some(isKey) && !all.some(isKey)) return readByPlace(tidy(sample.text), key, easy);
      if (all.length === 0 && key === '0' && SAYS.zero.test(rest)) return RIGHT;
      if (all.length === 0) return isOnlyEcho(rest, /^/) ? UNCHANGED : UNREADABLE;

      const near = claimsIn(rest, counts);
      const claims = near.length > 0 ? near : all;
      const last = claims[claims.length - 1];
      const found = claims.findLast(isKey);
      if (found === undefined) {
        if (printed.some(isKey)) return SEVERAL;
        const miss = nearMiss(last, key);
        if (miss !== undefined) return miss;
        return soundsLikeRefusal(rest) ? UNREADABLE : wrongClaim(last);
      }
      const lines = rest.split('\n');
      const line = lines.findLast((one) => numbersIn(one).includes(found)) ?? '';
      if (hasRival(lines, line, found, about)) return DISAGREES;
      // A running total ends on the answer, and a few more facts may follow it.
      const isLast = isKey(last) || (new Set(all).size <= MOST_EXTRAS && !goesOn(lines, line));
      return isLast ? (rounding(found, [key]) ?? RIGHT) : SEVERAL;
    },

    givesAnswer: (printed) =>
      printed.text
        .split('\n')
        .filter((line) => !soundsLikeRefusal(line) && !SAYS.limit.test(line))
        .map((text) => restOf({ ...printed, text }))
        .some((rest) => numbersIn(rest).length > 0 || isOnlyEcho(rest, about)),
  };
};
