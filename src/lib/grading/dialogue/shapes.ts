/** The ways in which programs want the same case typed. */
import { doubt, type Finding } from '../core/finding.js';
import type { Ask } from '../core/run.js';
import { type Facts, spellingIn } from './facts.js';
import { ASKS, NUMBER_WORDS, STOP_WORDS } from './phrases.js';
import { questionOf, stopWordsIn } from './prompts.js';
import type { Line } from './speaker.js';
import { isNumber, itemsIn, tellingWords } from './text.js';

export interface Shape {
  lines(stdin: string[]): Line[];
  /** Changes a case into one that this shape can carry. */
  fit?(stdin: string[]): string[];
  /** For a program that asks for nothing: its source, with the case written into it. */
  source?(stdin: string[]): string;
  /** Why a program that is right in this shape is still for a person to judge. */
  doubt?: Finding;
}

type Arrangement = (items: string[]) => Line[];

const [FEWEST_ITEMS, MOST_ITEMS] = [3, 20];
export const AS_WRITTEN: Shape = { lines: (stdin) => stdin };

/** The shapes of an exercise, told from its cases and from the `prompts` of its solution. */
export function shapesOf(
  cases: string[][],
  prompts: string[],
  hasWordLists: boolean,
  facts: Facts,
): Shape[] {
  const [first] = cases;
  if (cases.every(({ length }) => length === 1)) {
    const items = itemsIn(first[0]);
    const isList = items.length > 1 && (hasWordLists || items.every(isNumber));
    const separator = first[0].includes(',') ? ',' : ' ';
    return isList
      ? listShapes(
          ([line]) => itemsIn(line),
          facts,
          (all) => [all.join(separator)],
        )
      : [AS_WRITTEN];
  }
  const afterCount = (stdin: string[]): string[] => stdin.slice(1).flatMap(itemsIn);
  if (cases.every((stdin) => stdin[0] === String(afterCount(stdin).length))) {
    return [AS_WRITTEN, ...listShapes(afterCount, facts)];
  }
  if (cases.some(({ length }) => length !== first.length)) {
    return [AS_WRITTEN, ...listShapes((stdin) => stdin.slice(0, -1), facts)];
  }
  return [
    { lines: (stdin) => asAsked(stdin, prompts) },
    ...[' ', ','].map((separator) => ({ lines: (stdin: string[]) => [stdin.join(separator)] })),
    {
      lines: (stdin) => asAsked(stdin.toReversed(), prompts.toReversed()),
      doubt: doubt('opposite-order'),
    },
  ];
}

/** A program may ask for the height first, where the solution starts with the width. */
function asAsked(lines: string[], prompts: string[]): Line[] {
  const words = prompts.map(tellingWords);
  const left = lines.map((line, index) => ({
    line,
    own: (words[index] ?? []).filter(
      (word) => words.flat().filter((one) => one === word).length === 1,
    ),
  }));
  const next = (ask: Ask): string => {
    const asked = tellingWords(questionOf(ask));
    const named = left.filter(({ own }) => own.some((word) => asked.includes(word)));
    return left.splice(named.length === 1 ? left.indexOf(named[0]) : 0, 1)[0]?.line ?? '';
  };
  return lines.map(() => next);
}

/** The likeliest for this program first. Only with `caseOf` can a list be cut to a fixed size. */
function listShapes(
  itemsOf: (stdin: string[]) => string[],
  facts: Facts,
  caseOf?: (items: string[]) => string[],
): Shape[] {
  const joined =
    (separator: string): Arrangement =>
    (items) => [items.join(separator)];
  const eachOnALine: Arrangement = (items) => items;
  const counted =
    (rest: Arrangement): Arrangement =>
    (items) => [String(items.length), ...rest(items)];
  const until =
    (end: string | null): Arrangement =>
    (items) => [...items, end];
  const shapeOf = (arrange: Arrangement): Shape => ({ lines: (stdin) => arrange(itemsOf(stdin)) });
  const ofSize =
    (arrange: Arrangement) =>
    (size: number): Shape[] => {
      const resized = (items: string[]): string[] =>
        Array.from({ length: size }, (_, index) => items[index % items.length]);
      return caseOf
        ? [{ ...shapeOf(arrange), fit: (stdin) => caseOf(resized(itemsOf(stdin))) }]
        : [];
    };

  const wording = facts.strings.join('\n');
  const [spaces, commas] = [joined(' '), joined(',')];
  const wantsCommas = facts.strings.some((text) => ASKS.forCommas.test(text));
  const onOneLine = wantsCommas ? [commas, joined(', '), spaces] : [spaces, commas, joined(', ')];
  const ends = new Set([
    ...stopWordsIn(wording),
    spellingIn(facts, STOP_WORDS) ?? 'done',
    '',
    null,
  ]);
  const open: Arrangement[] = [
    ...onOneLine,
    (items) => [`[${items.join(', ')}]`],
    // A program that reads until a stop word would take a count for one more item, so this is first.
    ...[...ends].map(until),
    ...[eachOnALine, ...onOneLine.slice(0, 2)].map(counted),
    eachOnALine,
    joined(';'),
  ];
  const promised = [...wording.matchAll(ASKS.forSoMany)].map(
    ([, word]) => Number(word) || NUMBER_WORDS.indexOf(word.toLowerCase()),
  );
  // It may ask one by one, with range(5), range(1, 6) or five inputs.
  const possible = [...facts.numbers, facts.inputs].flatMap((number) => [number, number - 1]);
  return [
    ...open.map(shapeOf),
    ...listSizes([...promised, ...possible]).flatMap(ofSize(eachOnALine)),
    // Only on its own word: a program that always divides by 5 must not be given only five.
    ...listSizes(promised).flatMap(ofSize(onOneLine[0])),
  ];
}

function listSizes(numbers: number[]): number[] {
  return [...new Set(numbers.filter(Number.isInteger))].filter(
    (size) => size >= FEWEST_ITEMS && size <= MOST_ITEMS,
  );
}
