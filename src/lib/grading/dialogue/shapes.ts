/** The ways in which programs want the same case typed. */
import type { Ask } from '../core/run.js';
import type { Case } from '../exercise/plan.js';
import { type Facts, spellingIn } from './facts.js';
import { ASKS, NUMBER_WORDS, STOP_WORDS } from './phrases.js';
import { questionOf, stopWordsIn } from './prompts.js';
import type { Line } from './speaker.js';
import { isNumber, itemsIn, tellingWords } from './text.js';

export interface Shape {
  lines(question: Case): Line[];
  /** Changes a case into one that this shape can carry. */
  fit?(question: Case): Case;
  /** For a program that asks for nothing: its source, with the case written into it. */
  source?(question: Case): string;
  /** Why a program that is right in this shape is still for a person to judge. */
  doubt?: string;
}

type Layout = (items: string[]) => Line[];

const [FEWEST_ITEMS, MOST_ITEMS] = [3, 20];
export const AS_WRITTEN: Shape = { lines: (question) => question };

/** The shapes of an exercise, told from its cases and from the `prompts` of its solution. */
export function shapesOf(
  cases: Case[],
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
  const afterCount = (question: Case): string[] => question.slice(1).flatMap(itemsIn);
  if (cases.every((question) => question[0] === String(afterCount(question).length))) {
    return [AS_WRITTEN, ...listShapes(afterCount, facts)];
  }
  if (cases.some(({ length }) => length !== first.length)) {
    return [AS_WRITTEN, ...listShapes((question) => question.slice(0, -1), facts)];
  }
  return [
    { lines: (question) => asAsked(question, prompts) },
    ...[' ', ','].map((separator) => ({ lines: (question: Case) => [question.join(separator)] })),
    {
      lines: (question) => asAsked(question.toReversed(), prompts.toReversed()),
      doubt: 'is right only if its inputs are typed in the opposite order',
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
  itemsOf: (question: Case) => string[],
  facts: Facts,
  caseOf?: (items: string[]) => Case,
): Shape[] {
  const joined =
    (separator: string): Layout =>
    (items) => [items.join(separator)];
  const eachOnALine: Layout = (items) => items;
  const counted =
    (rest: Layout): Layout =>
    (items) => [String(items.length), ...rest(items)];
  const until =
    (end: string | null): Layout =>
    (items) => [...items, end];
  const shapeOf = (layout: Layout): Shape => ({ lines: (question) => layout(itemsOf(question)) });
  const ofSize =
    (layout: Layout) =>
    (size: number): Shape[] => {
      const resized = (items: string[]): string[] =>
        Array.from({ length: size }, (_, index) => items[index % items.length]);
      return caseOf
        ? [{ ...shapeOf(layout), fit: (question) => caseOf(resized(itemsOf(question))) }]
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
  const open: Layout[] = [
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
