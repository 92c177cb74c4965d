import { LINE_FEED } from '../encoding.js';
import type { Shortcut } from '../lines.js';
import type { SummaryFilter } from '../summaries.js';
import { SUMMARY_CLUE } from '../summary-labels.js';
import type { Layout } from '../table-top.js';

const [QUOTE, SPACE, MINUS, POINT, ZERO, LETTER_A, LETTER_Z] = Buffer.from('" -.0az');

/**
 * Offers the column's cell to `takesCell` in a row that leaves no doubt: it has as many cells as the
 * header, quotes only around whole cells, a name, and no word of a summary. Papa splits all other rows.
 */
export function cellShortcut(
  { delimiter, width, index }: Layout,
  { nameIndex, tally }: SummaryFilter,
  takesCell: Shortcut,
): Shortcut {
  const cut = delimiter.charCodeAt(0);
  const clueFrom = clueFinder();
  return (bytes, start, end) => {
    let cellStart = 0;
    let cellEnd = 0;
    let count = 0;
    // Only the first cell with a letter can name a summary.
    let labelEnd = end;
    for (let at = start; at <= end; at++, count++) {
      const isQuoted = bytes[at] === QUOTE;
      const from = isQuoted ? ++at : at;
      const stop = isQuoted ? QUOTE : cut;
      for (let byte; (byte = bytes[at]) !== stop && byte !== QUOTE && byte !== LINE_FEED;) at++;
      if (at < labelEnd && isLetter(bytes[from])) labelEnd = at;
      if (count === nameIndex && isBlank(bytes, from, at)) return false;
      if (count === index) {
        cellStart = from;
        cellEnd = at;
      }
      if (isQuoted && at++ === end) return false;
      if (at < end && bytes[at] !== cut) return false;
    }
    if (count !== width || cellStart === cellEnd || clueFrom(bytes, start) < labelEnd) return false;
    if (!takesCell(bytes, cellStart, cellEnd)) return false;
    const value = valueAt(bytes, cellStart, cellEnd);
    tally.add(value, value);
    return true;
  };
}

function isLetter(byte: number): boolean {
  const lowerCase = byte | SPACE;
  return lowerCase >= LETTER_A && lowerCase <= LETTER_Z;
}

function isBlank(bytes: Buffer, start: number, end: number): boolean {
  while (start < end && bytes[start] === SPACE) start++;
  return start === end;
}

function valueAt(bytes: Buffer, start: number, end: number): number {
  const isNegative = bytes[start] === MINUS;
  let digits = 0;
  let scale = 0;
  for (let at = isNegative ? start + 1 : start; at < end; at++) {
    const digit = bytes[at] - ZERO;
    if (digit >= 0 && digit <= 9) {
      digits = 10 * digits + digit;
      scale *= 10;
    } else if (bytes[at] === POINT) scale = 1;
    else return Number(bytes.toString('latin1', start, end));
  }
  return (isNegative ? -digits : digits) / (scale || 1);
}

/** Where the next word of a summary is. One search serves all the rows before it. */
function clueFinder(): (bytes: Buffer, from: number) => number {
  // The bytes are searched as Latin-1, which is far quicker than decoding them.
  const clue = new RegExp(Buffer.from(SUMMARY_CLUE).toString('latin1'), 'gi');
  let searched: Buffer | undefined;
  let text = '';
  let found = -1;
  return (bytes, from) => {
    if (bytes !== searched) {
      searched = bytes;
      text = bytes.toString('latin1');
      found = -1;
    }
    if (found < from) {
      clue.lastIndex = from;
      found = clue.exec(text)?.index ?? bytes.length;
    }
    return found;
  };
}
