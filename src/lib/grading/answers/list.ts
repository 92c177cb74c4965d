/** An answer that is a list of numbers or words: in brackets, along a line or down a column. */
import { RIGHT } from '../core/finding.js';
import {
  isNumber,
  itemsIn,
  numbersIn,
  soundsLikeRefusal,
  tellingWords,
  wordsIn,
} from '../dialogue/text.js';
import { SAYS } from '../dialogue/phrases.js';
import { ECHO, withoutEcho } from './echo.js';
import { isSameNumber } from './precision.js';
import { lastNumbersIn, listsIn } from './printed-lists.js';
import { type Kind, type Printed, type Sample } from './reader.js';
import { type Reading, SEVERAL, UNCHANGED, UNREADABLE, wrongClaim } from './reading.js';

/** A list with one long item, or with a comma for an item, was not split as we meant. */
const UNSPLIT = /['"]\W?\d+[ ,;]{1,3}\d[^'"\n]{0,200}['"]|'[ ,]'/;
const EMPTY = /\[\]|set\(\)|:$/;
/** A shorter list can lie inside another by chance. */
const SHORTEST_STRETCH = 3;

export const list: Kind = (plan, examples) => {
  // A word that comes as often in every output is chatter.
  const outputs = examples.map(({ text }) => wordsIn(text));
  const varies = (word: string): boolean =>
    new Set(outputs.map((words) => words.filter((one) => one === word).length)).size > 1;
  const hasNumbers = examples.some(({ text }) =>
    listsIn(text, isNumber).some(({ length }) => length > 1),
  );
  // Among numbers, a word is an item only if it stands between them, as Fizz does.
  const wordsOf = ({ text }: Printed): string[] =>
    hasNumbers ? text.split(/[\n:]/).flatMap(wordsAmongNumbers) : tellingWords(text);
  const vocabulary = new Set([...new Set(examples.flatMap(wordsOf))].filter(varies));

  function listsOf(printed: Printed, text: string): string[][] {
    const typed = new Set(hasNumbers ? [] : wordsIn(printed.input.join(' ')));
    return listsIn(text, (item) => isNumber(item) || typed.has(item) || vocabulary.has(item));
  }

  function isSame(a: string[], b: string[]): boolean {
    if (a.length !== b.length) return false;
    const [mine, theirs] = [a, b].map(inOrder);
    return mine.every((item, index) => isSameItem(item, theirs[index]));
  }

  function inOrder(items: string[]): string[] {
    if (plan.order === 'fixed') return items;
    return items.toSorted((a, b) => Number(a) - Number(b) || a.localeCompare(b));
  }

  /** One number is no echo here: 12 is among its own divisors. */
  function withoutInput(printed: Printed): string {
    return withoutEcho({
      ...printed,
      input: printed.input.filter((line) => itemsIn(line).length > 1),
    });
  }

  function keyIn(example: Printed): string[] {
    const rest = withoutInput(example);
    // The answer may be the input itself, if that is what the output ends with.
    const text = new RegExp(`${ECHO}[\\]}'".]{0,3}$`).test(rest) ? example.text : rest;
    const last = listsOf(example, text).reduce((a, b) => (b.length >= a.length ? b : a), []);
    const isEcho = example.input.includes(last.join()) && numbersIn(text).length === 1;
    return isEcho && (EMPTY.test(text) || SAYS.nothing.test(text)) ? [] : last;
  }

  function read(sample: Sample): Reading {
    const key = keyIn(sample.expected);
    const typed = itemsIn(sample.input.join(' ').toLowerCase());
    if (UNSPLIT.test(sample.text)) return UNREADABLE;
    const rest = withoutInput(sample);
    const isEcho = (items: string[]): boolean => sample.input.includes(items.join());
    const lists = listsOf(sample, rest).filter((items) => !isEcho(items) || isSame(items, key));
    const mayBeEcho = key.length === typed.length && key.every((item) => typed.includes(item));
    const readings = [...(mayBeEcho ? listsOf(sample, sample.text) : lists), lastNumbersIn(rest)];
    const isGiven = key.length > 0 && readings.some((items) => isSame(items, key));
    const overshoot = lists.findLast(
      (items) =>
        plan.order === 'fixed' && overshoots(items, key) && !isSame(items, [...typed, ...key]),
    );
    if (overshoot !== undefined) return { ...wrongClaim(overshoot.join()), isFaint: isGiven };
    if (isGiven) return RIGHT;
    if (overshoots(lastNumbersIn(rest), key)) return SEVERAL;
    // "0 found" is an empty list too.
    if (lists.every((items) => items.join() === '0') && key.length === 0) return RIGHT;
    if (lists.length > 0) return likeliestClaim(lists.map(inOrder), key, typed);
    if (rest.includes(ECHO) && isSame(typed, key)) return RIGHT;
    if (EMPTY.test(rest)) return { ...wrongClaim('[]'), isFaint: true };
    return rest.includes(ECHO) ? UNCHANGED : UNREADABLE;
  }

  return {
    read,
    keyOf: (example) => `[${keyIn(example).join()}]`,
    keepsRepeats: true,
    givesAnswer: (printed) =>
      !soundsLikeRefusal(printed.text) && listsOf(printed, withoutEcho(printed)).length > 0,
  };
};

function isSameItem(claim: string, key: string): boolean {
  return claim === key || (isNumber(claim) && isNumber(key) && isSameNumber(claim, key));
}

/** Whether a list is the right one with an item or two more, before or after it. */
function overshoots(items: string[], key: string[]): boolean {
  const extra = items.length - key.length;
  if (key.length < SHORTEST_STRETCH || extra < 1 || extra > 2) return false;
  return `,${items.join()},`.includes(`,${key.join()},`);
}

/** The list that is most like the right one, and the later of two that are as like it. */
function likeliestClaim(lists: string[][], key: string[], typed: string[]): Reading {
  const known = new Set([...key, ...typed]);
  const share = (items: string[]): number =>
    items.filter((item) => known.has(item)).length / items.length;
  const likeness = (items: string[]): number =>
    share(items) - Math.abs(1 - items.length / Math.max(key.length, 1)) / 4;
  const claim = lists.reduce((a, b) => (likeness(a) > likeness(b) ? a : b));
  const isLike = claim.length > 1 && (share(claim) > 1 / 2 || claim.length === key.length);
  const isOfInput = typed.length > 1 && share(claim) === 1;
  return { ...wrongClaim(claim.join()), isFaint: !isLike && !isOfInput };
}

/** As Fizz and Buzz are: alone on a line, or in one that is mostly numbers. */
function wordsAmongNumbers(line: string): string[] {
  const items = itemsIn(line);
  return items.length === 1 || 2 * items.filter((item) => /\d/.test(item)).length >= items.length
    ? tellingWords(line)
    : [];
}
