/** An answer that is one number, among whatever other numbers a program prints. */
import { SAYS } from '../talking/phrases.js';
import {
  isNumber,
  itemsIn,
  numbersIn,
  soundsLikeRefusal,
  withoutThousands,
} from '../talking/text.js';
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
import { inUsualPlace } from './frame.js';
import { isSameNumber, nearMiss } from './precision.js';
import { anyOf, common, type Kind, namesOf, type Printed, type Sample } from './reader.js';

const NUMBER = String.raw`(?<![\w.])(-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)(?!\.?\d)`;
const OPERAND = String.raw`[\d.${ECHO}]+`;
/** As in "5 x 4 x 3" and "27 / 3". */
const WORKING = new RegExp(
  String.raw`(?<![\d.${ECHO}])${OPERAND}(?:\)? ?(?:[x*×/+÷]|\*\*|- ) ?\(?${OPERAND})+`,
  'g',
);
const AFTER_VERB = new RegExp(String.raw`(?:${SAYS.verb.source})\s{0,9}${NUMBER}`, 'gi');
const BEFORE_VERB = new RegExp(String.raw`${NUMBER} (?:is|was)\b`, 'gi');
/** More numbers than this, with the right one among them, are a table and not an answer. */
const MOST_EXTRAS = 4;

export const number: Kind = (plan, models) => {
  const names = anyOf(namesOf(plan, models));
  const about = new RegExp(names, 'iu');
  const beside = [
    // "9 yards", but not the 324 of "Inches: 324 Yards: 9".
    `${NUMBER}[ °]{0,2}(?:is )?(?:\\p{L}{1,12} )??${names}\\p{L}{0,2}(?![\\p{L}(]| ?[:=] ?-?\\d)`,
    `${names}[^\\d\\n]{0,40}?\\n?${NUMBER}`,
  ].map((source) => new RegExp(source, 'giu'));
  const claimsIn = (text: string, counts: (claim: string) => boolean): string[] =>
    beside.map((form) => matches(text, form).filter(counts)).find(({ length }) => length > 0) ?? [];

  const modelsConstants = constantsIn(models);
  function keyOf(model: Printed): string | undefined {
    const rest = restOf(model);
    const counts = (claim: string): boolean => !modelsConstants.has(claim);
    const varying = numbersIn(rest).filter(counts);
    const claims = [claimsIn(rest, counts), varying, statedIn(tidy(model.text)).slice(-1)];
    const [key, ...others] = new Set(claims.find(({ length }) => length > 0));
    return others.length === 0 ? key : undefined;
  }

  const keys = models.flatMap((model) => keyOf(model) ?? []);

  const keyIn = (sample: Sample): string => keyOf({ ...sample, text: sample.model }) ?? '';

  /** Where the answer is one of the inputs, only its place tells it from an echo. */
  function readByPlace(text: string, key: string, easy: Sample[]): Finding {
    const known = easy.map((one) => ({
      text: tidy(one.text),
      isKey: (claim: string) => isSameNumber(claim, keyIn(one)),
    }));
    const stated = statedIn(text);
    const placed = inUsualPlace(new RegExp(NUMBER, 'g'), text, known);
    const [usual, ...others] = new Set(placed.filter((claim) => stated.includes(claim)));
    if (usual !== undefined && others.length === 0)
      return isSameNumber(usual, key) ? RIGHT : wrongClaim(usual);
    const isRight = (claim?: string): boolean => claim !== undefined && isSameNumber(claim, key);
    if (!stated.some(isRight))
      return stated.length === 0 ? ABSENT : wrongClaim(stated[stated.length - 1]);
    return isRight(stated.at(-1)) || isRight(claimsIn(text, () => true).at(-1)) ? RIGHT : SEVERAL;
  }

  return {
    keyOf,

    read(sample, easy) {
      const key = keyIn(sample);
      const isRight = (claim: string): boolean => isSameNumber(claim, key, keys);
      const typed = sample.question.flatMap(itemsIn).filter(isNumber);
      const rest = restOf(sample);
      const constants = constantsIn(easy);
      const counts = (claim: string): boolean => isRight(claim) || !constants.has(claim);
      const printed = numbersIn(rest);
      const all = printed.some(counts) ? printed.filter(counts) : printed;
      if (typed.some(isRight) && !all.some(isRight))
        return readByPlace(tidy(sample.text), key, easy);
      if (all.length === 0 && key === '0' && SAYS.zero.test(rest)) return RIGHT;
      if (all.length === 0) return isOnlyEcho(rest, /^/) ? UNCHANGED : ABSENT;

      const near = claimsIn(rest, counts);
      const claims = near.length > 0 ? near : all;
      const last = claims[claims.length - 1];
      const found = claims.findLast(isRight);
      if (found === undefined) {
        if (all.some(isRight)) return SEVERAL;
        const miss = nearMiss(last, key);
        if (miss !== undefined) return doubt(miss);
        return soundsLikeRefusal(rest) ? ABSENT : wrongClaim(last);
      }
      const lines = rest.split('\n');
      const line = lines.findLast((one) => numbersIn(one).includes(found)) ?? '';
      if (hasRival(lines, line, found, about)) return DISAGREES;
      // A running total ends on the answer, and a few more facts may follow it.
      if (isRight(last)) return RIGHT;
      return new Set(all).size <= MOST_EXTRAS && !goesOn(lines, line) ? RIGHT : SEVERAL;
    },

    givesAnswer: (printed) =>
      printed.text
        .split('\n')
        .filter((line) => !soundsLikeRefusal(line) && !SAYS.limit.test(line))
        .map((text) => restOf({ ...printed, text }))
        .some((rest) => numbersIn(rest).length > 0 || isOnlyEcho(rest, about)),
  };
};

function matches(text: string, form: RegExp): string[] {
  return [...text.matchAll(form)].map(([, claim]) => claim);
}

function tidy(text: string): string {
  return withoutThousands(text).replace(SAYS.aside, '');
}

/** Without the echo, the working, and numbers that are about something else. */
export function restOf({ text, question }: Printed): string {
  return withoutEcho({ text: tidy(text), question }).replace(WORKING, ECHO);
}

/** The numbers that are printed for every case, as in "a yard is 3 feet". */
function constantsIn(answers: Printed[]): Set<string> {
  return common(answers.map((answer) => numbersIn(restOf(answer))));
}

/** The 7 of "the larger is 7" and of "7 is larger than 3", or else every number. */
function statedIn(text: string): string[] {
  const readings = [matches(text, AFTER_VERB), matches(text, BEFORE_VERB)];
  return readings.find(({ length }) => length > 0) ?? numbersIn(text);
}

/** Whether a later line is worded like this one, as when a running total goes one step too far. */
function goesOn(lines: string[], line: string): boolean {
  const wording = (text: string): string => text.replace(/[\d.]+|\uFFFC/g, '');
  const later = lines.slice(lines.lastIndexOf(line) + 1);
  return !/\p{L}/u.test(line) || later.some((other) => wording(other) === wording(line));
}
