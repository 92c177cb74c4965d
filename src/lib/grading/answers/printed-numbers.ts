/** Tells the numbers in a text that may be its answer from those that are not. */
import { SAYS } from '../dialogue/phrases.js';
import { numbersIn, withoutThousands } from '../dialogue/text.js';
import { ECHO, withoutEcho } from './echo.js';
import { common, type Printed } from './reader.js';

export const NUMBER = String.raw`(?<![\w.])(-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)(?!\.?\d)`;
const OPERAND = String.raw`[\d.${ECHO}]+`;
/** As in "5 x 4 x 3" and "27 / 3". */
const WORKING = new RegExp(
  String.raw`(?<![\d.${ECHO}])${OPERAND}(?:\)? ?(?:[x*×/+÷]|\*\*|- ) ?\(?${OPERAND})+`,
  'g',
);
const AFTER_VERB = new RegExp(String.raw`(?:${SAYS.verb.source})\s{0,9}${NUMBER}`, 'gi');
const BEFORE_VERB = new RegExp(String.raw`${NUMBER} (?:is|was)\b`, 'gi');

export function matches(text: string, form: RegExp): string[] {
  return [...text.matchAll(form)].map(([, claim]) => claim);
}

export function tidy(text: string): string {
  return withoutThousands(text).replace(SAYS.aside, '');
}

/** Without the echo, the working, and numbers that are about something else. */
export function restOf({ text, input }: Printed): string {
  return withoutEcho({ text: tidy(text), input }).replace(WORKING, ECHO);
}

/** The numbers that are printed for every case, as in "a yard is 3 feet". */
export function constantsIn(answers: Printed[]): Set<string> {
  return common(answers.map((answer) => numbersIn(restOf(answer))));
}

/** The 7 of "the larger is 7" and of "7 is larger than 3", or else every number. */
export function statedIn(text: string): string[] {
  const readings = [matches(text, AFTER_VERB), matches(text, BEFORE_VERB)];
  return readings.find(({ length }) => length > 0) ?? numbersIn(text);
}

/** Whether a later line is worded like this one, as when a running total goes one step too far. */
export function goesOn(lines: string[], line: string): boolean {
  const wording = (text: string): string => text.replace(/[\d.]+|\uFFFC/g, '');
  const later = lines.slice(lines.lastIndexOf(line) + 1);
  return !/\p{L}/u.test(line) || later.some((other) => wording(other) === wording(line));
}
