import { dedupe } from '../../exercises/dedupe.js';
import { isPrime } from '../../exercises/prime.js';
import {
  ABSENT,
  type Finding,
  likelyCause,
  RIGHT,
  wrong,
  WRONG_ANSWER,
} from '../answers/finding.js';
import { quiz } from '../marking/quiz.js';
import type { Mark } from '../marking/result.js';
import type { Rubric } from '../marking/rubric.js';
import { numbersIn, soundsLikeRefusal } from '../talking/text.js';
import { oneLine } from '../talking/shapes.js';

/** Talk about primes that says nothing of n. */
const NO_CLAIM =
  /\b(if|whether|checking|testing|next|nearest|closest|previous|primes|prime (factor|check|test)\w*|prime numbers (are|have|must|can|start)|(?<!is |not )a prime (number )?(is|has|must|can))\b/i;
const DENIALS = [
  /(\bnot|n['’]?t|\bneither|\bnor)\W*((a|an|to|be|as|really|actually|considered|technically)\W+)*prime/i,
  /\b(no |non\W?)prime|number is not\W*$/i,
  // "Prime: no" is a denial, and "prime, no doubt" is none.
  /prime\W+(number\W+)?(false|no)\b(?! (?!it\b|this\b|that\b|the\b)[a-z])/i,
  /(?<!not |not a |n't |n't a |nor )composite/i,
];
const SAYS_PRIME = /\bprime\b/i;
const BARE_ANSWER =
  /(?:^|[:=>] *|\d,? +(?:is )?)(?:(yes|true|yep)|no|false|nope)\b(?! (?:div|fact|other|number))/im;

const verdicts = quiz<number>({
  topic: /check|test|is .*prime|prime or/i,
  easy: [13, 20],
  traps: [0, 1, 2, 3, 4, 9, 25, 97, 121, 221, 561, 1009, 2209],
  draw: (random) => 2 * random.between(15, 999) + 1,
  optional: [-7],
  shapes: oneLine,
  answer: (n) => `${n} is ${isPrime(n) ? 'prime' : 'not prime'}`,
  read,
});

export const rubric: Rubric = {
  ...verdicts,
  async examine(session) {
    await verdicts.examine(session);
    if (isMisread(session.marks))
      session.doubtFailures('tells primes from other numbers, in words that the grader misreads');
  },
};

/** Whether it has one wording for primes and another for the rest, though we read them as the same. */
function isMisread(marks: Mark[]): boolean {
  const wording = ({ got: came }: Mark): string =>
    dedupe(came.replace(/\d+/g, '').split('\n')).join();
  const [primes, others] = [false, true].map((denied) =>
    marks.filter(({ expected }) => expected.includes('not') === denied),
  );
  const primeWordings = primes.map(wording);
  const isRight = ({ verdict }: Mark): boolean => verdict === 'pass';
  const isWrong = ({ problem }: Mark): boolean => problem === WRONG_ANSWER;
  return (
    others.every((mark) => !primeWordings.includes(wording(mark))) &&
    ((primes.every(isRight) && others.every(isWrong)) ||
      (primes.every(isWrong) && others.every(isRight)))
  );
}

function read(text: string, n: number): Finding {
  const claims = new Set(claimsIn(text, n));
  if (claims.size === 2) {
    const cause =
      'a verdict is printed inside the loop, or again after it: decide first, then print once';
    return wrong(cause, 'prints every possible answer, both prime and not prime');
  }
  // To turn away a number below 2 is to say that it is no prime.
  if (claims.size === 0) return n < 2 && soundsLikeRefusal(text) ? RIGHT : ABSENT;
  if (claims.has(isPrime(n))) return RIGHT;
  return wrong(
    likelyCause(
      [n < 2, 'numbers below 2 are not prime, and the loop never runs for them'],
      [n === 2, '2 is prime: it is the one even prime'],
      [
        isPrime(n),
        'the divisors tried include 1 or the number itself, or the test is the wrong way round',
      ],
      [n === 4, 'the loop stops before the square root, which must be tried too'],
      [
        n === 9 || n === 25,
        'the loop stops before the square root, or decides after its first divisor',
      ],
      [n % 2 === 1, 'only the first few divisors are tried'],
    ),
  );
}

/** For each statement about n, whether it calls n prime. */
function claimsIn(text: string, n: number): boolean[] {
  const claims = text
    .replace(/\?\s*(?=(yes|no|true|false)\b)/gi, ': ')
    .split(/\n|(?<=[.!?])\s+|\.{3}|\b(?:because|since|but|so)\b/i)
    .filter((clause) => !clause.trim().endsWith('?') && !NO_CLAIM.test(clause))
    .filter((clause) => isAbout(clause, n))
    .flatMap((clause) =>
      DENIALS.some((denial) => denial.test(clause))
        ? [false]
        : SAYS_PRIME.test(clause)
          ? [true]
          : [],
    );
  if (claims.length > 0) return claims;
  const bare = [...text.matchAll(new RegExp(BARE_ANSWER, 'gim'))];
  return bare.map(([, yes]) => yes !== undefined);
}

/** A list of all the primes up to n has claims about other numbers too. */
function isAbout(clause: string, n: number): boolean {
  const isOnlyAnother = /^\W*\d+ is\b/.test(clause) && !numbersIn(clause).map(Number).includes(n);
  const isFarewell = /thank|welcome|bye|program/i.test(clause) && !/\bis\b/i.test(clause);
  return !isOnlyAnother && !isFarewell;
}
