import { dedupe } from '../../exercises/dedupe.js';
import { ABSENT, type Finding, likelyCause, RIGHT, wrong } from '../answers/finding.js';
import { quiz } from '../marking/quiz.js';
import { areEqual, numbersIn } from '../talking/text.js';
import { listShapes } from '../talking/shapes.js';

/** Items are at least this, so that a count or a position is never taken for one. */
const SMALLEST_ITEM = 21;

export const rubric = quiz<number[]>({
  topic: /duplicat|remove|unique|enter|list/i,
  easy: [
    [42, 27, 42, 35, 27, 42],
    [58, 71, 71, 64, 93, 86, 58],
  ],
  traps: [
    [31, 31],
    [45, 23, 67],
    [55, 55, 55, 55],
    [34, 34, 34, 78, 78, 78, 78, 26],
    [123, 23, 231, 31, 23, 99],
  ],
  draw: (random) => {
    const lowest = random.between(SMALLEST_ITEM, 90);
    return Array.from({ length: random.between(6, 12) }, () => lowest + random.between(0, 6));
  },
  shapes: listShapes,
  answer: (items) => dedupe(items).join(' '),
  read,
});

function read(text: string, items: number[]): Finding {
  const sorted = (list: number[]): number[] => list.toSorted((a, b) => a - b);
  const isLike = (a: number[], b: number[]): boolean => areEqual(sorted(a), sorted(b));
  const repeats = items.filter((item, index) => items.indexOf(item) !== index);
  const once = items.filter((item) => !repeats.includes(item));
  const isRepeats = (list: number[]): boolean => isLike(dedupe(list), dedupe(repeats));

  // A list of one long item, or of single characters, shows that the input was not split as we meant.
  if (/['"]\W?\d+[ ,;]+\d+[^'"]*['"]|'[ ,]'/.test(text)) return ABSENT;
  const lists = listsIn(text);
  if (lists.length === 0 && /\bNone\b/.test(text)) {
    return wrong('a function without return, or a list method such as sort(), gives None');
  }
  if (lists.length === 0 && isEmptyList(text, items)) return wrong('every item is removed');
  if (lists.length === 0 || lists.flat().some((item) => !items.includes(item))) return ABSENT;
  // Programs also show the list that they were given, and what they took out of it.
  const results = lists.filter((list) => !isLike(list, items));
  const isExpected = (list: number[]): boolean => isLike(list, dedupe(items));
  const claim =
    results.findLast((list) => isExpected(list) || !isRepeats(list)) ?? results.at(-1) ?? items;
  if (isExpected(claim)) return RIGHT;
  return wrong(
    likelyCause(
      [isLike(claim, once), 'every copy of a repeated item is dropped, where one should stay'],
      [isLike(claim, items), 'nothing is removed'],
      [
        dedupe(claim).length < claim.length,
        'some repeats stay: removing from a list while looping over it skips items, and repeats need not be neighbours',
      ],
      [isRepeats(claim), 'it prints the duplicates, not the list without them'],
    ),
  );
}

/** `[]`, or a label with nothing after it. Only for one repeated item is that a likely mistake. */
function isEmptyList(text: string, items: number[]): boolean {
  return dedupe(items).length === 1 && /\[\]|set\(\)|:$/.test(text);
}

/** Each list that is printed: in brackets, along a line, or down a run of lines. */
function listsIn(text: string): number[][] {
  const lists: number[][] = [];
  let column: { frame: string; items: number[] } | undefined;
  for (const piece of text.split(/\n|(?<=[\]}])|(?<=\d)(?=[.,;]? +\p{L}{2}.*\d)(?!,? and \d)/u)) {
    const items = numbersIn(piece)
      .map(Number)
      .filter((number) => number >= SMALLEST_ITEM);
    const frame = piece.replace(/[\d\s]/g, '');
    if (items.length !== 1 || /[[{]/.test(piece)) {
      if (items.length > 0) lists.push(items);
      column = undefined;
    } else if (column?.frame === frame) {
      column.items.push(...items);
    } else {
      column = { frame, items };
      lists.push(items);
    }
  }
  return lists;
}
