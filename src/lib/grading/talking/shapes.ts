/** The ways in which programs want the same case typed. */
import { roughFacts, spellingIn } from './facts.js';
import { stopWordsIn } from './prompts.js';

export interface Shape<Case> {
  lines(question: Case): (string | null)[];
  /** Changes a case into one that this shape can carry. */
  fit?(question: Case): Case;
}

export function oneLine<Case extends string | number>(): Shape<Case>[] {
  return [{ lines: (question) => [String(question)] }];
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
const PROMISED_SIZE =
  /\b(\d+|three|four|five|six|seven|eight|nine|ten) (\w+ )?(numbers|items|values|integers|scores|grades|words|elements)/gi;
const USUAL_STOP_WORDS = ['done', 'stop', 'quit', 'q', 'end', 'exit', 'x'];
const [FEWEST_ITEMS, MOST_ITEMS] = [3, 20];

/** The shapes of a list, the likeliest for this source first. */
export function listShapes<Item>(source: string): Shape<Item[]>[] {
  type Lines = (items: Item[]) => (string | null)[];
  const joined =
    (separator: string): Lines =>
    (items) => [items.join(separator)];
  const eachOnALine: Lines = (items) => items.map(String);
  const counted =
    (rest: Lines): Lines =>
    (items) => [String(items.length), ...rest(items)];
  const until =
    (end: string | null): Lines =>
    (items) => [...eachOnALine(items), end];
  const ofSize =
    (lines: Lines) =>
    (size: number): Shape<Item[]> => ({
      lines,
      fit: (items) => Array.from({ length: size }, (_, index) => items[index % items.length]),
    });

  const [spaces, commas] = [joined(' '), joined(',')];
  const wantsCommas = /split\(\s*['"],|\bcomma/i.test(source);
  const onOneLine = wantsCommas ? [commas, joined(', '), spaces] : [spaces, commas, joined(', ')];
  const stopWord = spellingIn(roughFacts(source), USUAL_STOP_WORDS) ?? 'done';
  const ends = new Set([...stopWordsIn(source), stopWord, '', null]);
  const open: Lines[] = [
    ...onOneLine,
    (items) => [`[${items.join(', ')}]`],
    // A program that reads until a stop word would take a count for one more item, so this is first.
    ...[...ends].map(until),
    ...[eachOnALine, ...onOneLine.slice(0, 2)].map(counted),
    eachOnALine,
    joined(';'),
  ];
  return [
    ...open.map((lines) => ({ lines })),
    ...possibleSizes(source).map(ofSize(eachOnALine)),
    // Only on its own word: a program that always divides by 5 must not be given only five.
    ...promisedSizes(source).map(ofSize(onOneLine[0])),
  ];
}

function promisedSizes(source: string): number[] {
  const words = [...source.matchAll(PROMISED_SIZE)].map(([, word]) => word.toLowerCase());
  return listSizes(words.map((word) => Number(word) || NUMBER_WORDS.indexOf(word)));
}

/** How many items a program might ask for one by one: by `range(5)`, `range(1, 6)` or five `input`s. */
function possibleSizes(source: string): number[] {
  const numbers = (source.match(/\b\d\d?\b/g) ?? []).map(Number);
  const inputs = source.split('input(').length - 1;
  const guesses = [...numbers, inputs].flatMap((number) => [number, number - 1]);
  return listSizes([...promisedSizes(source), ...guesses]);
}

function listSizes(numbers: number[]): number[] {
  return [...new Set(numbers)].filter((size) => size >= FEWEST_ITEMS && size <= MOST_ITEMS);
}
