import { factorial } from '../../exercises/factorial.js';
import { ABSENT, type Finding, likelyCause, RIGHT, SEVERAL, wrong } from '../answers/finding.js';
import { quiz } from '../marking/quiz.js';
import { numbersIn, soundsLikeRefusal, withoutThousands } from '../talking/text.js';
import { oneLine } from '../talking/shapes.js';

const LABEL = /factorial|!\s*(=|is)|answer|result/i;
const ASIDE = /[\d.e-]+ (digits?|(trailing )?zeroe?s|(milli)?seconds?|secs?|ms|steps?)\b/gi;
const NAMES_LIMIT = /\b(enter|least|above|more|less|below|than|between|or)\b|[<>]=? ?\d/i;

export const rubric = quiz<number>({
  topic: /factorial|calculat|comput/i,
  easy: [5, 7],
  // A double holds every digit up to 22!.
  traps: [0, 1, 2, 13, 25],
  draw: (random) => random.between(3, 60),
  invalid: {
    cases: [-3],
    expected: 'no value: a negative number has no factorial',
    mayCrash: true,
  },
  shapes: oneLine,
  answer: (n) => String(factorial(n)),
  read: (text, n) =>
    n < 0 ? readRefusal(text, n) : read(withoutThousands(text).replace(ASIDE, ''), n),
});

function read(text: string, n: number): Finding {
  const expected = factorial(n);
  if (n === 0 && soundsLikeRefusal(text) && !/(is|=|:) *1\b/.test(text)) {
    return wrong('0! is defined: it is 1', 'refuses 0');
  }
  const numbers = claimsIn(text, n).map((number) => number.replace(/\.0+$/, ''));
  const claim = numbers.at(-1);
  if (claim === undefined) {
    // For 1 and 2, the answer looks like an echo.
    if (numbersIn(text).includes(String(expected))) return RIGHT;
    return /\bNone\b/.test(text)
      ? wrong('the function does not return a value for this input')
      : ABSENT;
  }
  if (claim === String(expected)) return RIGHT;
  if (soundsLikeRefusal(text)) return ABSENT;
  // A running product that goes one step too far has passed through the right answer.
  const isOneTooFar = n > 0 && claim === String(factorial(n + 1));
  if (n > 2 && numbers.includes(String(expected)) && !isOneTooFar) return SEVERAL;
  return wrong(
    likelyCause(
      [n === 0, '0! is 1: start the product at 1'],
      [claim === '0', 'the product starts at 0, or the loop does'],
      [
        n > 0 && claim === String(factorial(n - 1)),
        'the loop stops one short: range(1, n) leaves out n',
      ],
      [isOneTooFar, 'the loop goes one step too far'],
      [
        Math.abs(Number(claim) / Number(expected) - 1) < 1e-5,
        'floats lose digits: keep to whole numbers',
      ],
      [Number(claim) === (n * (n + 1)) / 2, 'it adds where it should multiply'],
    ),
  );
}

/** The numbers of the lines that speak of a result, or else of all, without the echo of n. */
function claimsIn(text: string, n: number): string[] {
  const echo = new RegExp(
    String.raw`(?<![\d.])${n}(\.0)? ?(!(?= *[=:i(e-])|factorial)|(\b(of|for|entered|typed|chose)( the)?( number)?:? *|factorial\()${n}(\.0)?(?![\d]|\.\d)`,
    'gi',
  );
  const lines = text
    .split('\n')
    .map((line) => ({ line, numbers: numbersIn(line.replace(echo, ' ')) }));
  const labelled = lines.findLastIndex(
    ({ line, numbers }) => LABEL.test(line) && numbers.length > 0,
  );
  const upToResult = labelled === -1 ? lines : lines.slice(0, labelled + 1);
  // "5! = 120 = 5 x 4 x 3 x 2 x 1" ends in its working.
  return upToResult.flatMap(({ line, numbers }) => {
    const withoutWorking = line.replace(echo, ' ').replace(/\d+( ?[x*×] ?\d+)+/g, ' ');
    return numbers.length > 1 ? numbersIn(withoutWorking) : numbers;
  });
}

function readRefusal(text: string, n: number): Finding {
  const echo = new RegExp(`(?<!(is|=) )${n}(?!\\d)|${n}(?!\\W*$)`, 'g');
  const claimsValue = (line: string): boolean =>
    numbersIn(line === String(n) ? '0' : line.replace(echo, 'n')).length > 0 &&
    !soundsLikeRefusal(line) &&
    !NAMES_LIMIT.test(line);
  if (!text.split('\n').some(claimsValue)) return RIGHT;
  const cause = 'a negative number has no factorial: check for one first';
  return wrong(cause, 'gives a value where there is none');
}
