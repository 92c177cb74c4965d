/** Two ages that programs seldom name alike, and a current year that may be typed in. */
import { calculateAges } from '../../../exercises/age.js';
import { ABSENT, RIGHT, SEVERAL, wrong, wrongClaim } from '../../answers/finding.js';
import type { Settings } from '../../exercise/settings.js';
import type { Code } from '../../engine/quiz.js';
import { numbersIn } from '../../dialogue/text.js';

const ASKS_THIS_YEAR = /^(?!.*(born|birth)).*((current|present|this) year|year is it)/i;
const EARLIEST_COURSE = 2005;
const MOST_NUMBERS = 8;

export function age({ year: targetYear }: Settings): Code {
  const thisYear = new Date().getFullYear();
  return {
    topic: /age|calculat/i,
    replyTo: (question) => (ASKS_THIS_YEAR.test(question) ? String(thisYear) : undefined),
    draw: (random) => [String(random.between(1940, 2004))],

    rule([born]) {
      const { age, targetAge } = calculateAges(Number(born), thisYear, targetYear);
      const verb = targetYear < thisYear ? 'were' : 'will be';
      return `You are ${age} now and ${verb} ${targetAge} in ${targetYear}.`;
    },

    read({ question, text }, _, { numbers, strings }) {
      const born = Number(question[0]);
      const ages = [thisYear - born, targetYear - born];
      const claims = new Set(
        numbersIn(text)
          .map(Number)
          .filter((number) => Math.abs(number) < 1000),
      );
      const [hasAge, hasTarget] = ages.map((one) => claims.has(one));
      if (hasAge && hasTarget) return claims.size > MOST_NUMBERS ? SEVERAL : RIGHT;
      if (claims.size === 0) return ABSENT;

      const others = [...claims].filter((claim) => !ages.includes(claim));
      const written = [...numbers, ...strings.map(Number)];
      const assumed = others
        .map((claim) => born + claim)
        .find((year) => year >= EARLIEST_COURSE && year < thisYear && written.includes(year));
      if (!hasAge && assumed !== undefined) {
        return wrong(
          `the current year is hard-coded as ${assumed}: take it from datetime.date.today()`,
        );
      }
      const which = hasAge ? `in ${targetYear}` : 'now';
      if (others.length > 0) return wrongClaim(String(others[0]), `gives a wrong age ${which}`);
      return wrong('the exercise asks for both ages', `does not give the age ${which}`);
    },

    finish({ facts, remarks }) {
      if (!facts.numbers.includes(thisYear) || thisYear === targetYear) return;
      remarks.add(`has the current year hard-coded as ${thisYear}, so it will be wrong next year`);
    },
  };
}
