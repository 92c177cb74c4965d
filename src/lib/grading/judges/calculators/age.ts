/** Two ages that programs seldom name alike, and a current year that may be typed in. */
import type { Printed } from '../../answers/reader.js';
import { SEVERAL, UNREADABLE, wrongClaim } from '../../answers/reading.js';
import { remark, RIGHT, wrong } from '../../core/finding.js';
import { numbersIn } from '../../dialogue/text.js';
import type { Hooks } from '../../engine/answer-key.js';
import type { Settings } from '../../exercise/settings.js';

const ASKS_THIS_YEAR = /^(?!.*(born|birth)).*((current|present|this) year|year is it)/i;
const SAYS_NOW = /\b(now|current(ly)?|present|today|this year|you are|you're)\b/i;
const END_OF_CLAUSE = /[\n.,;!]|\b(?:and|but)\b/;
const EARLIEST_COURSE = 2005;
const MOST_NUMBERS = 8;

export function age({ year: targetYear }: Settings): Hooks {
  return {
    topic: /age|calculat/i,
    draw: (random) => [String(random.between(1940, 2004))],
    replyTo: (question, _, example) =>
      ASKS_THIS_YEAR.test(question) ? String(thisYearIn(example)) : undefined,

    read({ input, text, expected }, _, { numbers, strings }) {
      const [born, thisYear] = [Number(input[0]), thisYearIn(expected)];
      const ages = [thisYear - born, targetYear - born];
      const claims = new Set(numbersOf(text).filter((number) => Math.abs(number) < 1000));
      const [hasAge, hasTarget] = ages.map((one) => claims.has(one));
      if (hasAge && hasTarget) {
        if (claims.size > MOST_NUMBERS) return SEVERAL;
        return areSwapped(text, ages, targetYear) ? wrong('ages-swapped') : RIGHT;
      }
      if (claims.size === 0) return UNREADABLE;

      const others = [...claims].filter((claim) => !ages.includes(claim));
      const written = [...numbers, ...strings.map(Number)];
      const year = others
        .map((claim) => born + claim)
        .find((one) => one >= EARLIEST_COURSE && one < thisYear && written.includes(one));
      if (!hasAge && year !== undefined)
        return wrong('wrong-answer', {}, { code: 'old-year', detail: { year } });
      const when = hasAge ? `in ${targetYear}` : 'now';
      if (others.length === 0) return wrong('missing-age', { when });
      return wrongClaim(String(others[0]), 'wrong-age', { when });
    },

    finish([{ expected }], { numbers }) {
      const year = thisYearIn(expected);
      const isTypedIn = numbers.includes(year) && year !== targetYear;
      return isTypedIn ? [{ finding: remark('year-typed-in', { year }) }] : [];
    },
  };
}

function numbersOf(text: string): number[] {
  return numbersIn(text).map(Number);
}

/** The solution reads the clock, and prints the age now first. */
function thisYearIn({ input, text }: Printed): number {
  return Number(input[0]) + numbersOf(text)[0];
}

/** Whether the age now stands only beside the other year, and the other age beside "now". */
function areSwapped(text: string, [now, then]: number[], targetYear: number): boolean {
  const holds = (clause: string, number: number): boolean => numbersOf(clause).includes(number);
  const clauses = text.split(END_OF_CLAUSE);
  const isThen = (clause: string): boolean => holds(clause, targetYear);
  return (
    clauses.some((one) => isThen(one) && holds(one, now) && !holds(one, then)) &&
    clauses.some((one) => !isThen(one) && holds(one, then) && SAYS_NOW.test(one))
  );
}
