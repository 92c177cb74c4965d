/** Far more inputs than the grader tries, chosen without it, to tell whether two programs differ. */
import { rollDice } from '../../src/lib/dice.js';
import { drawSecret } from '../../src/lib/exercises/mastermind.js';
import { pick, seededRandom } from '../../src/lib/random.js';

const random = seededRandom(2027);

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function times(count: number, make: () => string[]): string[][] {
  return Array.from({ length: count }, make);
}

function numbers(values: number[]): string[][] {
  return values.map((value) => [String(value)]);
}

function word(length = random.between(2, 12)): string {
  const letters = range(1, length).map(() => pick([...'abcdefghijklmnopqrstuvwxyz'], random));
  return letters.join('');
}

function words(): string[][] {
  const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);
  return [...times(40, () => [word()]), ...times(15, () => [capitalised(word())]), ['a'], ['I']];
}

function lists(): string[][] {
  return times(100, () => {
    const lowest = random.between(11, 80);
    return [
      range(1, random.between(3, 10))
        .map(() => lowest + random.between(0, 9))
        .join(' '),
    ];
  });
}

function twoDigits(low: number, high: number): string {
  return String(random.between(low, high)).padStart(2, '0');
}

export const WIDE_CASES: Partial<Record<string, string[][]>> = {
  prime: numbers([...range(0, 130), 169, 289, 323, 361, 529, 841, 961, 7919, 9409]),
  factorial: numbers(range(0, 30)),
  'feet-to-yards': numbers([...range(0, 40), 99, 100, 1000, 5280]),
  age: numbers(range(1945, 2010)),
  'pig-latin': words(),
  reverse: words(),
  letters: words(),
  dedupe: lists(),
  average: lists(),
  yatzee: times(400, () => ['1', rollDice(5, random).join(' ')]),
  mastermind: times(60, () => [
    `${drawSecret(random)} 3`,
    range(1, 3)
      .map(() => drawSecret(random))
      .join(' '),
  ]),
  dmv: times(100, () => [
    [word(), word().toUpperCase(), word()].join(' '),
    [twoDigits(1, 12), twoDigits(1, 28), twoDigits(50, 99)].join('/'),
  ]),
};
