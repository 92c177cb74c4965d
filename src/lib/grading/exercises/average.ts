import { average } from '../../exercises/average.js';
import {
  ABSENT,
  doubt,
  type Finding,
  likelyCause,
  RIGHT,
  SEVERAL,
  wrong,
} from '../answers/finding.js';
import { quiz } from '../marking/quiz.js';
import { labelledNumbers } from '../answers/labels.js';
import { isAtItsPrecision, numbersIn } from '../talking/text.js';
import { listShapes } from '../talking/shapes.js';

// With the usual misspellings.
const LABELS = {
  mean: /\bmean\b/i,
  average: /\b(av[ae]?r[aei]?g+e?|avg)\b/i,
  median: /\bmea?d(ia|ai|ie|ea|iu|a)[nm]e?\b/i,
  mode: /\bmode(s|\(s\))?(?!\w)|most (common|frequent)/i,
};

// The numbers are large enough that a mode is never mistaken for how often it occurs.
export const rubric = quiz<number[]>({
  topic: /mean|average|median|mode|calculat|enter/i,
  toursMenu: true,
  easy: [
    [14, 14, 14, 20, 31, 44, 59],
    [12, 23, 36, 48, 48],
  ],
  traps: [
    [9, 10, 200],
    [15, 15, 20, 41],
    [80, 17, 52, 17, 33],
    [100, 9, 25, 9, 60, 31],
    [12, 12, 30, 30, 47],
    [11, 11, 26, 45, 45, 45, 90],
    [18, 18, 18, 37, 62, 62],
    [70, 70, 35, 35, 35, 21, 21, 84],
  ],
  draw: (random) => {
    const numbers = Array.from({ length: random.between(4, 8) }, () => random.between(11, 99));
    return [...numbers, numbers[1]];
  },
  optional: [[12.5, 30.25, 12.5, 18]],
  shapes: listShapes,
  labels: /^\W*(the )?(mean|average|median|mode)/i,
  answer: (numbers) => {
    const { mean, median, modes } = average(numbers);
    return `mean: ${mean}\nmedian: ${median}\nmode: ${modes.join(' ') || 'none'}`;
  },
  read,
});

function read(text: string, numbers: number[], source: string): Finding {
  const echoes = [numbers, numbers.toSorted((a, b) => a - b)].map((list) =>
    list.join(String.raw`(\.0)?[\s,']+`),
  );
  const rest = text.replace(
    new RegExp(String.raw`(?<![\d.])(${echoes.join('|')})(\.0)?(?!\d)`, 'g'),
    'them',
  );
  const found = labelledNumbers(rest, LABELS);
  const unlabelled = numbersIn(rest);
  const isBare = Object.keys(found).length === 0 && unlabelled.length >= 3;
  const [mean, median, mode] = isBare
    ? [unlabelled.slice(0, 1), unlabelled.slice(1, 2), unlabelled.slice(2)]
    : [found.mean?.length ? found.mean : found.average, found.median, found.mode];
  const missing = (name: string): Finding =>
    source.toLowerCase().includes(name) || Object.keys(found).length === 0
      ? doubt(`gives no ${name} that the grader can read`)
      : wrong('the exercise asks for the mean, the median and the mode', `prints no ${name}`);

  const findings = [
    mean?.length ? readMean(mean, numbers) : missing('mean'),
    median?.length ? readMedian(median[0], numbers) : missing('median'),
    mode || average(numbers).modes.length === 0 ? readMode(mode ?? [], numbers) : missing('mode'),
  ];
  // With nothing right, the program may not have read the list as we meant it.
  const hasRight = findings.slice(0, 2).includes(RIGHT) || (mode?.length && findings[2] === RIGHT);
  if (!hasRight) return findings[0] === SEVERAL ? SEVERAL : ABSENT;
  const fault =
    findings.find(({ kind }) => kind === 'wrong') ?? findings.find((finding) => finding !== RIGHT);
  return fault?.kind === 'wrong' && isBare
    ? doubt('prints numbers without saying which is which')
    : (fault ?? RIGHT);
}

function readMean([claim, ...others]: string[], numbers: number[]): Finding {
  const mean = Number(average(numbers).mean);
  if (isAtItsPrecision(claim, mean)) return RIGHT;
  if (others.some((other) => isAtItsPrecision(other, mean))) return SEVERAL;
  if (Number(claim) === Math.ceil(mean)) return doubt('rounds the mean to a whole number');
  const cause = likelyCause([
    Number(claim) === Math.floor(mean),
    '// or int() drops the fraction: divide with /',
  ]);
  return wrong(cause, 'gives a wrong mean');
}

function readMedian(printed: string, numbers: number[]): Finding {
  const [claim, median] = [Number(printed), Number(average(numbers).median)];
  if (claim === median || (printed.includes('.') && isAtItsPrecision(printed, median)))
    return RIGHT;
  const middles = (list: number[]): number[] => {
    const [low, high] = [list[(list.length - 1) >> 1], list[list.length >> 1]];
    return [low, high, (low + high) / 2];
  };
  const cause = likelyCause(
    [
      middles(numbers.toSorted((a, b) => a - b)).includes(claim),
      'with an even count, the median is halfway between the two middle numbers',
    ],
    [claim === Math.floor(median), '// or int() drops the half: divide with /'],
    [middles(numbers).includes(claim), 'the numbers are not sorted first'],
    [
      middles(numbers.toSorted()).includes(claim),
      'the numbers are sorted as text, where 10 comes before 9',
    ],
  );
  return wrong(cause, 'gives a wrong median');
}

function readMode(printed: string[], numbers: number[]): Finding {
  const modes = average(numbers).modes.map(Number);
  if (modes.length === 0) return RIGHT;
  if (printed.length === 0 && modes.length > 1) return doubt('gives no mode when two numbers tie');
  if (printed.length === 0) return doubt('gives no mode that the grader can read');
  const claims = printed.map(Number).filter((number) => numbers.includes(number));
  if (claims.length > 0 && claims.every((claim) => modes.includes(claim))) return RIGHT;
  const count = numbers.filter((number) => number === modes[0]).length;
  const cause = likelyCause(
    [
      claims.length === 0 && Number(printed[0]) === count,
      'it prints how often the mode occurs, not the mode',
    ],
    [
      claims[0] === Math.max(...numbers),
      'it takes the largest number, not the one with the largest count',
    ],
  );
  return wrong(cause, 'gives a wrong mode');
}
