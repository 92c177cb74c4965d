import { isPrime } from '../../exercises/prime.js';
import { ABSENT, type Finding, likelyCause, RIGHT, wrong } from '../marking/finding.js';
import { quiz } from '../marking/quiz.js';
import { numbersIn, soundsLikeRefusal } from '../reading/text.js';
import { oneLine } from '../talking/shapes.js';

/** Talk about primes that says nothing of n. */
const NO_CLAIM =
  /\b(if|whether|checking|testing|next|nearest|closest|previous|primes|prime (factor|check|test)\w*|prime numbers (are|have|must|can|start)|(?<!is |not )a prime (number )?(is|has|must|can))\b/i;
const DENIALS = [
  /(\bnot|n['’]?t|\bneither|\bnor)\W*((a|an|to|be|as|really|actually|considered|technically)\W+)*prime/i,
  /\b(no |non\W?)prime|prime\W+(number\W+)?(false|no)\b|number is not\W*$/i,
  /(?<!not |not a |n't |n't a |nor )composite/i,
];
const SAYS_PRIME = /\bprime\b/i;
const BARE_ANSWER =
  /(?:^|[:=>] *|\d,? +(?:is )?)(?:(yes|true|yep)|no|false|nope)\b(?! (?:div|fact|other|number))/im;

export const rubric = quiz<number>({
  topic: /check|test|is .*prime|prime or/i,
  easy: [13, 20],
  traps: [0, 1, 2, 3, 4, 9, 25, 97, 121, 221, 1009],
  draw: (random) => 2 * random.between(15, 999) + 1,
  optional: [-7],
  shapes: oneLine,
  answer: (n) => `${n} is ${isPrime(n) ? 'prime' : 'not prime'}`,
  read,
});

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
      [
        Number.isInteger(Math.sqrt(n)),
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
