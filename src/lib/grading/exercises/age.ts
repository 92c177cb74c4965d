import { calculateAges, DEFAULT_TARGET_YEAR } from '../../exercises/age.js';
import { ABSENT, type Finding, RIGHT, SEVERAL, wrong } from '../answers/finding.js';
import { quiz } from '../marking/quiz.js';
import type { Rubric } from '../marking/rubric.js';
import { numbersIn } from '../talking/text.js';
import { oneLine } from '../talking/shapes.js';

const ASKS_THIS_YEAR = /(current|present|this) year|year is it/i;
const EARLIEST_COURSE = 2005;
const MOST_NUMBERS = 8;

const thisYear = (): number => new Date().getFullYear();

const ages = quiz<number>({
  topic: /age|calculat/i,
  replyTo: (question) =>
    ASKS_THIS_YEAR.test(question) && !/born|birth/i.test(question) ? String(thisYear()) : undefined,
  easy: [1990, 1957],
  traps: [2000, 1999],
  draw: (random) => random.between(1940, 2004),
  shapes: oneLine,
  answer: (birthYear) => {
    const { age, targetAge, targetYear, year } = calculateAges(birthYear, thisYear());
    const verb = targetYear < year ? 'were' : 'will be';
    return `You are ${age} now and ${verb} ${targetAge} in ${targetYear}.`;
  },
  read,
});

export const rubric: Rubric = {
  ...ages,
  async examine(session) {
    await ages.examine(session);
    if (
      new RegExp(String.raw`= *${thisYear()}\b|\b${thisYear()} *-`).test(
        session.source.replace(/#.*/g, ''),
      )
    ) {
      session.remarks.add(
        `has the current year hard-coded as ${thisYear()}, so it will be wrong next year`,
      );
    }
  },
};

function read(text: string, birthYear: number, source: string): Finding {
  const { age, targetAge, year } = calculateAges(birthYear, thisYear());
  const claims = numbersIn(text)
    .map(Number)
    .filter((number) => Math.abs(number) < 1000);
  const others = claims.filter((claim) => claim !== age && claim !== targetAge);
  const [hasAge, hasTarget] = [claims.includes(age), claims.includes(targetAge ?? NaN)];
  if (hasAge && hasTarget) return new Set(claims).size > MOST_NUMBERS ? SEVERAL : RIGHT;
  if (claims.length === 0) return ABSENT;

  const assumed = others
    .map((claim) => birthYear + claim)
    .find((other) => other >= EARLIEST_COURSE && other < year && source.includes(String(other)));
  if (!hasAge && assumed !== undefined) {
    return wrong(
      `the current year is hard-coded as ${assumed}: take it from datetime.date.today()`,
    );
  }
  const which = hasAge ? `in ${DEFAULT_TARGET_YEAR}` : 'now';
  if (others.length === 0)
    return wrong('the exercise asks for both ages', `does not give the age ${which}`);
  return wrong(
    others[0] < 0 ? 'the subtraction is the wrong way round' : undefined,
    `gives a wrong age ${which}`,
  );
}
