/** Finds every list in a text, however it is laid out. */
import { numbersIn } from '../dialogue/text.js';

const PIECE =
  /(?<![\w:>=.-])-\d+(?:\.\d+)?|\d+\.\d+|\d+(?:st|nd|rd|th)\b|[\p{L}\d]+|\n|[[\]{}():=\uFFFC]/gu;
const ITEM_NUMBER = /^\d{1,4}[.)] /gm;
const JOINERS = ['\n', 'and', 'x'];
const MOST_COLUMNS = 4;

/** Items are in lower case. The lists overlap: three rows of five are also one list of fifteen. */
export function listsIn(text: string, isItem: (piece: string) => boolean): string[][] {
  const lines = text.toLowerCase().replace(ITEM_NUMBER, '').split('\n');
  const stretches = (part: string): string[][] => stretchesIn(part, isItem);
  const along = lines.flatMap(stretches);
  // A list goes on from line to line. One with words ends it, and may start the next after a colon.
  const bare = lines.map((line) => (isWorded(line, isItem) ? `:${line}:` : line));
  const headed = lines.map((line, index) =>
    isWorded(line.slice(line.lastIndexOf(':') + 1), isItem) ? bare[index] : line,
  );
  const across = [bare, headed].flatMap((some) => stretches(some.join('\n')));
  // An item on a line of its own is part of a column, and no list.
  const alone = new Set(across.filter(({ length }) => length === 1).flat());
  const rows = along.filter(([first, second]) => second !== undefined || alone.has(first));
  return [...rows, ...across, ...columnsIn(lines)];
}

function isWorded(line: string, isItem: (piece: string) => boolean): boolean {
  return (line.match(/\p{L}+/gu) ?? []).some((word) => !isItem(word));
}

/** Items that follow each other with only commas, spaces, "and" or a times sign between them. */
function stretchesIn(text: string, isItem: (piece: string) => boolean): string[][] {
  const stretches: string[][] = [[]];
  for (const [piece] of text.matchAll(PIECE)) {
    if (isItem(piece)) stretches[stretches.length - 1].push(piece);
    else if (!JOINERS.includes(piece) && stretches.at(-1)?.length) stretches.push([]);
  }
  return stretches.filter(({ length }) => length > 0);
}

/** In lines that are worded alike, as "Term 3: 2" and "7 x 3 = 21" are, each place is a list. */
function columnsIn(lines: string[]): string[][] {
  const tables = new Map<string, string[][]>();
  for (const line of lines) {
    const wording = line.replace(/(?<=\d)(st|nd|rd|th)\b|s\b|[^\p{L}]/gu, '');
    const row = numbersIn(line);
    if (row.length > 0) (tables.get(wording) ?? tables.set(wording, []).get(wording))?.push(row);
  }
  return [...tables.values()].flatMap((rows) => {
    const width = rows[0].length;
    const isTable =
      rows.length > 1 && width <= MOST_COLUMNS && rows.every(({ length }) => length === width);
    const columns = isTable ? rows[0].map((_, place) => rows.map((row) => row[place])) : [];
    return [...columns, ...numberedIn(rows.flat())];
  });
}

/** "1: 1, 2: 1, 3: 2" numbers its items along a line. */
function numberedIn(numbers: string[]): string[][] {
  const [places, items] = [0, 1].map((side) => numbers.filter((_, index) => index % 2 === side));
  const counts = places.every((place, index) => Number(place) === Number(places[0]) + index);
  return items.length > 2 && counts ? [items] : [];
}

/** For items that each have words of their own, as in "first: 1" and "second: 1". */
export function lastNumbersIn(text: string): string[] {
  return text.split('\n').flatMap((line) => numbersIn(line).slice(-1));
}
