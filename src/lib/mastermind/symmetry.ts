/** Renaming the digits and reordering the places changes no hint, so many guesses are alike. */
import { CODE_LENGTH } from '../exercises/mastermind.js';
import { absentDigits, arrangements, type Code, CODE_TEXTS, codeOf, DIGITS } from './codes.js';

type Relabelling = (code: Code) => Code;

const PLACE_ORDERS = arrangements(DIGITS.slice(0, CODE_LENGTH), CODE_LENGTH).map((order) =>
  [...order].map(Number),
);

/** The relabellings that turn each code of `from` into that of `to`: one per order of places. */
export function relabellings(from: readonly Code[], to: readonly Code[]): Relabelling[] {
  const target = to.map((code) => CODE_TEXTS[code]).join('');
  return PLACE_ORDERS.flatMap((order) => {
    const reordered = (code: Code): string[] => order.map((place) => CODE_TEXTS[code][place]);
    const source = from.flatMap(reordered);
    // The nth digit to appear on one side can only become the nth to appear on the other.
    const oldNames = [...new Set([...source, ...DIGITS])];
    const newNames = [...new Set([...target, ...DIGITS])];
    const renamed = (digits: string[]): string =>
      digits.map((digit) => newNames[oldNames.indexOf(digit)]).join('');
    return renamed(source) === target ? [(code: Code) => codeOf(renamed(reordered(code)))] : [];
  });
}

const inOrderCache = new Map<string, Code[]>();

/** The codes that take the digits of each group in order: of 789, a 7 first and then an 8. */
function codesInOrder(groups: string[]): Code[] {
  const key = groups.join();
  let codes = inOrderCache.get(key);
  if (codes === undefined) {
    const takesInOrder = (text: string, group: string): boolean =>
      group.startsWith([...text].filter((digit) => group.includes(digit)).join(''));
    const texts = CODE_TEXTS.filter((text) => groups.every((group) => takesInOrder(text, group)));
    inOrderCache.set(key, (codes = texts.map(codeOf)));
  }
  return codes;
}

/** Leaves out the guesses that only swap digits that are all ruled out, or all untried. */
export function usefulGuesses(secrets: readonly Code[], played: readonly Code[]): Code[] {
  const absent = absentDigits(secrets);
  const tried = played.map((code) => CODE_TEXTS[code]).join('');
  const untried = DIGITS.filter((digit) => !tried.includes(digit) && !absent.includes(digit));
  return codesInOrder([absent.join(''), untried.join('')]);
}
